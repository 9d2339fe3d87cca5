import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { z } from "zod";
import { readJson } from "../../system/data/json.ts";
import { portablePath } from "../../system/files/paths.ts";
import { oneLine, plainText } from "../../system/text/plain_text.ts";
import { findProgram, type ProcessRequest, runProcess } from "../../system/process/process.ts";
import type { Grade, Result, ToolContext } from "../grader.ts";
import { unmeasured } from "../scoring.ts";
import { findInstalled } from "../../project/packages.ts";
import { findChromium } from "./requirements.ts";

const DEFAULT_SECONDS = 300;
const MOST_SECONDS = 24 * 60 * 60;
const MAX_LOG_CHARACTERS = 1_000_000;

export type Artifact = NonNullable<Grade["artifacts"]>[number];

export interface ToolRun {
  code: number | null;
  stdout: string;
  /** Both streams, as plain text with no path of this machine. */
  output: string;
  timedOut: boolean;
}

const manifestSchema = z.object({ bin: z.union([z.string(), z.record(z.string(), z.string())]) });

/** A large app's build can outlast the default. */
function toolSeconds(): number {
  const chosen = Number(process.env.DSX_TOOL_SECONDS);
  return chosen > 0 ? Math.min(chosen, MOST_SECONDS) : DEFAULT_SECONDS;
}

/** Run folders are shared, so they should not tell where the project happened to be. */
export function withoutLocation(text: string, folder: string): string {
  const modules = join(folder, "node_modules");
  const shared = existsSync(modules) ? text.replaceAll(realpathSync(modules), modules) : text;
  return [realpathSync(folder), folder].reduce((rest, path) => rest.replaceAll(path, "."), shared);
}

/** A path that a tool reported, from the project's root. */
export function projectPath(path: string, { folder }: ToolContext): string {
  return portablePath(path.startsWith(folder) ? folder : realpathSync(folder), path);
}

/** How a program of the project's is started: confined, and with only the tools' variables. */
export function processOf(
  context: ToolContext,
  command: string[],
): Pick<Required<ProcessRequest>, "command" | "cwd" | "env" | "signal"> {
  const chromium = findChromium();
  return {
    command: context.confine?.(command) ?? command,
    cwd: context.folder,
    env: {
      ...context.env,
      ...chromium && { DSX_CHROMIUM: chromium },
      PATH: [join(context.folder, "node_modules", ".bin"), context.env.PATH].join(delimiter),
      CI: "1",
      NO_COLOR: "1",
      NEXT_TELEMETRY_DISABLED: "1",
      NG_CLI_ANALYTICS: "false",
      NUXT_TELEMETRY_DISABLED: "1",
      STORYBOOK_DISABLE_TELEMETRY: "1",
    },
    signal: context.signal,
  };
}

export async function runCommand(context: ToolContext, command: string[]): Promise<ToolRun> {
  const { code, stdout, stderr, stopped } = await runProcess({
    ...processOf(context, command),
    seconds: toolSeconds(),
  });
  context.signal.throwIfAborted();
  const output = withoutLocation(plainText(`${stdout}\n${stderr}`.trim()), context.folder);
  return { code, stdout, output, timedOut: stopped === "timeout" };
}

/** Runs a package's own program directly: package.json's scripts are not to be trusted. */
export function runTool(
  context: ToolContext,
  name: string,
  [program, ...args]: string[],
): Promise<ToolRun> {
  const home = findInstalled(name, context.folder)!;
  const { bin } = manifestSchema.parse(readJson(join(home, "package.json")));
  const script = join(home, typeof bin === "string" ? bin : bin[program]);
  return runCommand(context, [findProgram("node")!, script, ...args]);
}

export function keep(context: ToolContext, path: string, content: string | Uint8Array): string {
  mkdirSync(dirname(join(context.artifacts, path)), { recursive: true });
  writeFileSync(join(context.artifacts, path), content);
  return path;
}

export function keepLog(context: ToolContext, path: string, label: string, text: string): Artifact {
  const cut = text.length > MAX_LOG_CHARACTERS ? "\n(The rest is cut.)" : "";
  const content = `${withoutLocation(text.slice(0, MAX_LOG_CHARACTERS), context.folder)}${cut}\n`;
  return { kind: "log", label, path: keep(context, path, content) };
}

/** The part of a tool's output that says what went wrong. */
export function causeIn({ output, code, timedOut }: ToolRun): string {
  if (timedOut) return `it was still running after ${toolSeconds()} seconds (DSX_TOOL_SECONDS)`;
  const lines = output.split("\n").filter((line) => line.trim() && !/^\s+at /.test(line));
  const first = lines.findIndex((line) => /error(?!.*during build)/i.test(line));
  // Rollup's own message need not call itself an error.
  const announced = lines.findIndex((line) => /error during build/.test(line)) + 1;
  const start = first >= 0 ? first : announced || -1;
  const cause = start < 0 ? lines.slice(-2) : lines.slice(start, start + 3);
  return oneLine(cause.join(" "), 300) || `it exited with ${code} and printed nothing`;
}

export function didNotRun(tool: string, run: ToolRun, artifacts: Artifact[]): Result {
  return { ...unmeasured(`${tool} did not run to its end: ${causeIn(run)}`), artifacts };
}
