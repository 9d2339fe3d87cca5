import type { z } from "zod";
import { UserError } from "../../system/errors.ts";
import { parseJsonLine } from "../../system/data/json_line.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { findProgram, runProcess } from "../../system/process/process.ts";
import { withScratchFolder } from "../../system/files/scratch.ts";
import type { Agent, Assignment, Ending } from "../agent.ts";
import { NETWORK_VARIABLES, passedVariables, provenanceAt } from "../environment.ts";
import { recorded, type Recorder } from "../recorder.ts";

/** Follows one run's stream of JSON lines. */
export interface StreamReader<Event> {
  read(event: Event): void;
  /** Called once the process has gone. Undefined where the stream had no final event. */
  ending(stderr: string): Ending | undefined;
}

/** What differs between the agents' own command-line programs. */
export interface AgentCli<Event> extends Pick<Agent, "id" | "reads" | "writes" | "defaultModel"> {
  program: string;
  npmPackage: string;
  /** One of these must be set. */
  credentials: string[];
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
  let version: Promise<string> | undefined;

  function program(): string {
    const path = findProgram(cli.program);
    if (path) return path;
    throw new UserError(`The ${cli.id} agent needs "${cli.program}", which is not on PATH`, {
      hint: `Install it with: npm install -g ${cli.npmPackage}`,
    });
  }

  async function readVersion(): Promise<string> {
    return await withScratchFolder("version", async (home) => {
      const env = { ...passedVariables(["PATH"]), HOME: home, ...cli.ownVariables(home) };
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
    const { home, confine = (command) => command } = assignment;
    const reader = cli.reader(recorder, assignment);
    recorder.usage.toolCalls = 0;
    const { code, stderr } = await runProcess({
      command: confine([program(), ...cli.configure(assignment)]),
      cwd: assignment.workspace,
      env: {
        ...assignment.env,
        ...passedVariables(variables),
        HOME: home,
        ...cli.ownVariables(home),
      },
      input: assignment.prompt,
      signal: recorder.signal,
      ownsFolder: true,
      onLine(line) {
        const event = parseJsonLine(line, cli.events);
        if (event) reader.read(event);
      },
    });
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
    variables,
    async prepare() {
      program();
      if (!cli.credentials.some((name) => process.env[name])) {
        throw new UserError(
          `The ${cli.id} agent has no key: a trial's fresh HOME hides any saved login`,
          {
            hint: `Set one of: ${cli.credentials.join(", ")}. Calls to the model cost money.`,
          },
        );
      }
      return await (version ??= readVersion());
    },
    provenance: (settings) => provenanceAt(process.env[cli.baseUrl], settings),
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
