import type { z } from "zod";
import { UserError } from "../../system/errors.ts";
import { parseJsonLine } from "../../system/data/json_line.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { findProgram, runProcess } from "../../system/process/process.ts";
import { withScratchFolder } from "../../system/files/scratch.ts";
import type { Agent, AgentSettings, Assignment, Ending } from "../agent.ts";
import {
  homeVariables,
  NETWORK_VARIABLES,
  passedVariables,
  provenanceAt,
  variableOf,
} from "../environment.ts";
import { recorded, type Recorder } from "../recorder.ts";

const POLL_MS = 100;

/** Follows one run's stream of JSON lines. */
export interface StreamReader<Event> {
  read(event: Event): void;
  /** Records the usage that the CLI keeps off its stream. Called often, and before each event. */
  poll?(): void;
  /** Called once the process has gone. Undefined where the stream had no final event. */
  ending(stderr: string): Ending | undefined;
}

/** What differs between the agents' own command-line programs. */
export interface AgentCli<Event>
  extends Pick<Agent, "id" | "reads" | "writes" | "defaultModel" | "reportsCost"> {
  program: string;
  npmPackage: string;
  /** One of these must be set, or a cloud. The CLI uses the first that is. */
  credentials: string[];
  /** Clouds that take the place of a key, by the variable that turns each on. */
  clouds?: Record<string, { baseUrl: string; variables: string[] }>;
  /** Seconds to wait for its final event after Ctrl-C, where it sends one. */
  interruptSeconds?: number;
  baseUrl: string;
  otherVariables: string[];
  /** Variables that turn off its updates and telemetry, and say where it keeps its state. */
  ownVariables(home: string): Record<string, string>;
  /** Writes its config files under HOME, and gives its arguments. */
  configure(assignment: Assignment): string[];
  /** The events that matter. Any other line is passed over. */
  events: z.ZodType<Event>;
  reader(recorder: Recorder, assignment: Assignment): StreamReader<Event>;
}

export function cliAgent<Event>(cli: AgentCli<Event>): Agent {
  const variables = [...cli.credentials, cli.baseUrl, ...cli.otherVariables, ...NETWORK_VARIABLES];
  const clouds = Object.entries(cli.clouds ?? {})
    .map(([name, { baseUrl, variables }]) => ({
      name,
      baseUrl,
      all: [name, baseUrl, ...variables],
    }));
  let version: Promise<string> | undefined;

  const cloudOf = (settings: AgentSettings): (typeof clouds)[number] | undefined =>
    clouds.find(({ name }) => /^(1|true|yes|on)$/i.test(variableOf(name, settings) ?? ""));

  function credentials(settings: AgentSettings): string[] {
    const cloud = cloudOf(settings);
    return [
      ...cloud ? [cloud.name] : [],
      ...Object.keys(passedVariables(cli.credentials, settings)),
    ];
  }

  function program(): string {
    const path = findProgram(cli.program);
    if (path) return path;
    throw new UserError(`The ${cli.id} agent needs "${cli.program}", which is not on PATH`, {
      hint: `Install it with: npm install -g ${cli.npmPackage}`,
    });
  }

  async function readVersion(): Promise<string> {
    return await withScratchFolder("version", async (home) => {
      const env = {
        ...passedVariables(["PATH", "SystemRoot"]),
        ...homeVariables(home),
        ...cli.ownVariables(home),
      };
      const { stdout, stderr } = await runProcess({
        command: [program(), "--version"],
        cwd: home,
        env,
        seconds: 120,
      });
      const found = stdout.match(/\d+\.\d+\.\d+/)?.[0];
      if (found) return found;
      throw new UserError(
        `"${cli.program} --version" gave no version: ${oneLine(stdout + stderr, 200)}`,
        {
          hint: `Install it again with: npm install -g ${cli.npmPackage}`,
        },
      );
    });
  }

  async function work(assignment: Assignment, recorder: Recorder): Promise<Ending> {
    const { home, settings, confine = (command) => command } = assignment;
    const reader = cli.reader(recorder, assignment);
    recorder.usage.toolCalls = 0;
    const command = confine([program(), ...cli.configure(assignment)]);
    const polling = reader.poll && setInterval(reader.poll, POLL_MS);
    const { code, stderr } = await runProcess({
      command,
      cwd: assignment.workspace,
      env: {
        ...assignment.env,
        ...passedVariables([...variables, ...cloudOf(settings)?.all ?? []], settings),
        ...homeVariables(home),
        ...cli.ownVariables(home),
      },
      input: assignment.prompt,
      signal: recorder.signal,
      interruptSeconds: cli.interruptSeconds,
      ownsFolder: true,
      onLine(line) {
        const event = parseJsonLine(line, cli.events);
        if (!event) return;
        reader.poll?.();
        reader.read(event);
      },
    }).finally(() => clearInterval(polling));
    reader.poll?.();
    const reason = `${cli.program} exited ${code ?? "on a signal"} with no result: ${
      oneLine(stderr.slice(-400))
    }`;
    return reader.ending(stderr) ?? { status: "error", reason };
  }

  return {
    id: cli.id,
    reads: cli.reads,
    writes: cli.writes,
    defaultModel: cli.defaultModel,
    reportsCost: cli.reportsCost,
    variables: [...variables, ...clouds.flatMap(({ all }) => all)],
    credentials,
    async prepare(settings) {
      program();
      if (credentials(settings).length === 0) {
        const choices = [...cli.credentials, ...clouds.map(({ name }) => name)];
        throw new UserError(
          `The ${cli.id} agent has no key: a trial's fresh HOME hides any saved login`,
          {
            hint: `Set one of: ${choices.join(", ")}. Calls to the model cost money.`,
          },
        );
      }
      return await (version ??= readVersion());
    },
    provenance: (settings) =>
      provenanceAt(variableOf((cloudOf(settings) ?? cli).baseUrl, settings), settings),
    run: async (assignment) =>
      recorded(
        assignment,
        await (version ??= readVersion()),
        (recorder) => work(assignment, recorder),
      ),
  };
}

/** `[name, value]` where the value is set, else nothing. */
export function flag(name: string, value: string | number | undefined): string[] {
  return value === undefined ? [] : [name, String(value)];
}
