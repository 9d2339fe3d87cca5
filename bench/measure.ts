import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname!, "..");
export const DSX = join(ROOT, "dist/dsx");

export interface Row {
  name: string;
  /** What was measured, with units: both sides of the ratio. */
  detail: string;
  value: number;
  unit: "×" | "MB" | "tokens" | "%";
  goal: { atLeast: number } | { atMost: number };
}

export interface Command {
  argv: string[];
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
  /** Exit codes that mean it did its job. */
  accept?: number[];
  /** Runs before each timed run, off the clock. */
  prepare?(): void;
}

export interface Timing {
  ms: number;
  /** Processor time, user and system, of one run. */
  cpuMs: number;
  peakMb: number;
}

/** A folder under .cache for peers and corpora, which are never committed. */
export function benchFolder(name: string): string {
  const folder = join(process.env.DSX_BENCH_DIR ?? join(ROOT, ".cache/bench"), name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** A project with `packages` installed, made once. */
export function installed(name: string, packages: string[]): string {
  const folder = benchFolder(name);
  const marker = join(folder, ".installed");
  if (existsSync(marker) && readFileSync(marker, "utf8") === packages.join(" ")) return folder;
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  execFileSync("npm", [
    "install",
    "--silent",
    "--ignore-scripts",
    "--legacy-peer-deps",
    ...packages,
  ], {
    cwd: folder,
    stdio: ["ignore", "ignore", "inherit"],
  });
  writeFileSync(marker, packages.join(" "));
  return folder;
}

function runOnce(command: Command, wrapper: string[] = []): { ms: number; stderr: string } {
  command.prepare?.();
  const [program, ...args] = [...wrapper, ...command.argv];
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, {
    cwd: command.cwd,
    env: { ...process.env, ...command.env },
    input: command.input,
    stdio: [command.input === undefined ? "ignore" : "pipe", "ignore", "pipe"],
    encoding: "utf8",
  });
  const ms = performance.now() - start;
  if (!(command.accept ?? [0]).includes(status ?? -1)) {
    throw new Error(`${command.argv.join(" ")} exited ${status}: ${error ?? stderr}`);
  }
  return { ms, stderr };
}

/** Median wall time of warmed-up processes, taking turns so that load hits all alike. Needs GNU time. */
export function timeSideBySide(commands: Command[], runs = 5): Timing[] {
  if (runs > 0) commands.forEach((command) => runOnce(command));
  const rounds = Array.from({ length: runs }, () => commands.map((command) => runOnce(command).ms));
  const peaks = commands.map((command) => {
    const { stderr } = runOnce(command, ["/usr/bin/time", "-f", "\n%M %U %S"]);
    return stderr.trim().split("\n").at(-1)!.split(" ").map(Number);
  });
  return peaks.map(([peakKb, user, system], i) => ({
    ms: rounds.map((round) => round[i]).sort((a, b) => a - b)[runs >> 1],
    cpuMs: (user + system) * 1000,
    peakMb: peakKb / 1024,
  }));
}

export const describe = ({ ms, peakMb }: Timing): string =>
  `${ms.toFixed(0)} ms, ${peakMb.toFixed(0)} MB`;
