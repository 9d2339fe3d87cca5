import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { Agent, AgentSettings, Assignment } from "../../agents/agent.ts";
import { agentNamed, whyUnmetered } from "../../agents/agents.ts";
import { passedVariables } from "../../agents/environment.ts";
import { UserError } from "../../system/errors.ts";
import { fingerprint } from "../../system/hash.ts";
import { isFile } from "../../system/files/paths.ts";
import { secretValues } from "../../system/text/secrets.ts";
import { localShellWord } from "../../system/process/shell_word.ts";
import { readBytes } from "../../system/files/read.ts";
import type { AgentFile } from "../experiment/experiment_schema.ts";
import { isScript, Variables } from "../experiment/variables.ts";
import type { Layer } from "../files/layer.ts";

const DEFAULT_TIMEOUT = 600;
/** An interpreter with its flags, if there is one, then a path, which may be quoted. */
const SCRIPT_CALL =
  /^((?:[\w./-]+ +(?:run +)?(?:-[\w-]+ +)*)??)([\w./-]*[./][\w-]+|"[^"$`]+"|'[^']+')(?= |$)/;

/** An agent as an arm or a judge sets it up. */
export interface ConfiguredAgent {
  adapter: Agent;
  settings: AgentSettings;
  version: string;
  env: Record<string, string>;
  limits: Assignment["limits"];
  secrets: string[];
  /** Why the agent cannot run here. A dry run, or a run with nothing left to do, only warns. */
  setupError?: UserError;
  /**
   * A fingerprint of each thing that decides how it works. None holds a secret or a machine's
   * path.
   */
  parts: Record<string, string>;
}

/**
 * The command as it will run, and the content of its script. A script that is beside the
 * experiment and not in the template is run from there.
 */
export function locateScript(
  command: string,
  folder: string,
  template: Layer = new Map(),
): [command: string, content: string, path?: string] {
  const [, before, written] = command.match(SCRIPT_CALL) ?? [];
  const word = written?.replace(/^["']|["']$/g, "");
  if (!word || template.has(word.replace(/^\.\//, ""))) return [command, ""];
  const path = resolve(folder, word);
  if (!isFile(path)) return [command, ""];
  if (!isScript(path) && (before || !(statSync(path).mode & 0o100))) return [command, ""];
  const located = before + localShellWord(path) + command.slice(before.length + written.length);
  return [located, isScript(path) ? fingerprint(readBytes(path)) : "", path];
}

/** `knownVersion` is what an earlier run recorded, for when the agent is not at hand. */
export async function configureAgent(
  declared: AgentFile,
  folder: string,
  template: Layer,
  knownVersion = "unknown",
): Promise<ConfiguredAgent> {
  const adapter = agentNamed(declared.agent);
  const { model, effort, price, scripted, env = {} } = declared;
  const [command, script] = declared.command !== undefined
    ? locateScript(String(declared.command), folder, template)
    : [];
  const variables = new Variables();
  const written = Array.isArray(env)
    ? env.map((name) => [name, `\${${name}}`])
    : Object.entries(env);
  const values = Object.fromEntries(
    written.map(([name, value]) => [name, variables.expand(String(value), String(name))]),
  );
  const settings = { agent: adapter.id, model, effort, command, price, scripted, env: values };
  let version = knownVersion;
  let setupError = variables.missing();
  try {
    version = await adapter.prepare(settings);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    setupError = error;
  }
  const hint = declared.maxRoundCost && !adapter.external && whyUnmetered(settings);
  if (hint) {
    const subject = model ? `"${model}"` : `the model of ${adapter.id}`;
    setupError ??= new UserError(
      `Cannot keep to maxRoundCost: the price of ${subject} is unknown`,
      {
        hint,
      },
    );
  }
  const limits = {
    seconds: declared.timeout ?? DEFAULT_TIMEOUT,
    turns: declared.maxTurns,
    dollars: declared.maxRoundCost,
  };
  const parts = {
    agent: [adapter.id, declared.command, script, scripted],
    "agent's version": version,
    model: [model ?? adapter.defaultModel, effort],
    variables: [written, variables.identity()],
    limits,
  };
  return {
    adapter,
    settings,
    version,
    env: values,
    limits,
    secrets: [...variables.secrets, ...secretValues(passedVariables(adapter.variables))],
    setupError,
    parts: Object.fromEntries(
      Object.entries(parts).map(([name, part]) => [name, fingerprint(JSON.stringify(part))]),
    ),
  };
}

/** A warning where several credentials are set, since the user may mean another to pay. */
export function billingWarning({ adapter, settings }: ConfiguredAgent): string | undefined {
  const [used, ...unused] = adapter.credentials?.(settings) ?? [];
  if (unused.length === 0) return undefined;
  return `${adapter.id} will be billed through ${used}, not ${unused.join(" or ")}. ` +
    `To change that, unset ${used}.`;
}
