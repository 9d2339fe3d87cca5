import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import type { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { timerMs } from "./deadline.ts";
import { messageOf, UserError } from "../errors.ts";
import { MEGABYTE } from "../limits.ts";
import { isFile } from "../files/paths.ts";
import { ProcessTree, TREE_VARIABLE } from "./process_tree.ts";

const GRACE_MS = 2000;
const CLEAN_UP_MS = 5000;
const KEPT_OUTPUT = 16 * MEGABYTE;

export interface ProcessRequest {
  command: string[];
  cwd: string;
  /** The child's whole environment. */
  env: Record<string, string>;
  input?: string;
  seconds?: number;
  signal?: AbortSignal;
  /** Seconds that a child which dsx stops is given to answer Ctrl-C, before it is terminated. */
  interruptSeconds?: number;
  /** Nothing else works in `cwd`, so a process left there is this one's. */
  ownsFolder?: boolean;
  onLine?(line: string): void;
  onErrorLine?(line: string): void;
  /** Given at once two more pipes, the child's descriptors 3 and 4. */
  onChannel?(toChild: Writable, fromChild: Readable): void;
}

export interface ProcessResult {
  /** Null where a signal ended it. */
  code: number | null;
  /** The last 16 MB of each. */
  stdout: string;
  stderr: string;
  /** Set where dsx ended it. */
  stopped?: "timeout" | "aborted";
}

const running = new Set<ProcessTree>();
process.on("exit", () => running.forEach((tree) => tree.signal("SIGKILL")));

export function findProgram(
  name: string,
  path: string = process.env.PATH ?? "",
): string | undefined {
  const endings = process.platform === "win32" ? [".exe", ".cmd", ""] : [""];
  const candidates = path.split(delimiter).filter(Boolean)
    .flatMap((folder) => endings.map((ending) => join(folder, name + ending)));
  return candidates.find((candidate) => {
    try {
      accessSync(candidate, constants.X_OK);
      return isFile(candidate);
    } catch {
      return false;
    }
  });
}

const CMD = ["cmd.exe", "/d", "/s", "/c"];

export function shellCommand(line: string, platform = process.platform): string[] {
  if (platform !== "win32") return ["/bin/sh", "-c", line];
  // cmd.exe writes a variable as %PORT%, and reads a slash in a program's path as a flag.
  const translated = line.replace(/\$(PORT\b|\{PORT\})/g, "%PORT%")
    .replace(/^[\w./-]+(?= |$)/, (program) => program.replaceAll("/", "\\"));
  return [...CMD, `"${translated}"`];
}

/** On Windows, cross-spawn starts npm's .cmd scripts, which Node refuses to, and quotes their arguments. */
export async function spawner(): Promise<typeof spawn> {
  return process.platform === "win32"
    ? (await import("cross-spawn")).default as typeof spawn
    : spawn;
}

/** Reads a pipe to its end, so that the child never blocks on it. Returns what was kept. */
function drain(stream: Readable, onLine?: (line: string) => void): () => string {
  let kept = "";
  let partial = "";
  stream.setEncoding("utf8").on("error", () => {}).on("data", (chunk: string) => {
    kept += chunk;
    if (kept.length > 2 * KEPT_OUTPUT) kept = kept.slice(-KEPT_OUTPUT);
    if (!onLine) return;
    const lines = chunk.split("\n");
    lines[0] = partial.length < KEPT_OUTPUT ? partial + lines[0] : partial;
    partial = lines.pop()!;
    lines.forEach((line) => onLine(line));
  });
  return () => {
    if (partial) onLine?.(partial);
    stream.destroy();
    return kept.slice(-KEPT_OUTPUT);
  };
}

/** Waits for `event`, but no longer than `ms`. */
async function within(ms: number, event: Promise<unknown>): Promise<void> {
  const patience = new AbortController();
  await Promise.race([event, sleep(ms, undefined, { signal: patience.signal }).catch(() => {})]);
  patience.abort();
}

async function endTree(tree: ProcessTree): Promise<void> {
  const started = performance.now();
  let alive = tree.signal("SIGTERM");
  while (alive && performance.now() - started < CLEAN_UP_MS) {
    await sleep(20);
    alive = performance.now() - started < GRACE_MS
      ? tree.members().length > 0
      : tree.signal("SIGKILL");
  }
}

/**
 * Runs a child to its end, its deadline or `signal`. When this resolves, nothing that it started
 * is left. For a server, keep the promise, watch `onLine`, then abort and await.
 */
export async function runProcess(request: ProcessRequest): Promise<ProcessResult> {
  if (request.signal?.aborted) return { code: null, stdout: "", stderr: "", stopped: "aborted" };
  const [program, ...args] = request.command;
  const mark = randomUUID();
  const start = process.platform === "win32" ? await spawner() : spawn;
  const child = start(program, args, {
    cwd: request.cwd,
    env: { ...request.env, [TREE_VARIABLE]: `${process.env[TREE_VARIABLE] ?? ""}${mark}` },
    detached: process.platform !== "win32",
    windowsHide: true,
    windowsVerbatimArguments: program === CMD[0],
    stdio: ["pipe", "pipe", "pipe", ...request.onChannel ? ["pipe", "pipe"] as const : []],
  });
  if (child.pid === undefined) {
    const cause = await new Promise((resolve) => child.once("error", resolve));
    throw new UserError(`Cannot start ${program}: ${messageOf(cause)}`, {
      hint: "Check that it is installed and on PATH.",
      cause,
    });
  }
  const tree = new ProcessTree(child.pid, mark, request.ownsFolder ? request.cwd : undefined);
  running.add(tree);
  request.onChannel?.(child.stdio[3] as Writable, child.stdio[4] as Readable);

  let finish!: (stopped: ProcessResult["stopped"]) => void;
  const finished = new Promise<ProcessResult["stopped"]>((resolve) => finish = resolve);
  let callbackFailure: { error: unknown } | undefined;
  const guarded = (callback?: (line: string) => void): typeof callback =>
    callback && ((line) => {
      try {
        if (!callbackFailure) callback(line);
      } catch (error) {
        callbackFailure = { error };
        finish("aborted");
      }
    });
  const stdout = drain(child.stdout, guarded(request.onLine));
  const stderr = drain(child.stderr, guarded(request.onErrorLine));
  // A child that never reads its input closes the pipe early.
  child.stdin.on("error", () => {}).end(request.input ?? "");

  const closed = new Promise((resolve) => child.once("close", resolve));
  const exited = new Promise((resolve) => child.once("exit", resolve));
  const abort = (): void => finish("aborted");
  child.once("exit", () => finish(undefined)).on("error", abort);
  request.signal?.addEventListener("abort", abort);
  const timer = request.seconds && setTimeout(() => finish("timeout"), timerMs(request.seconds));
  const watcher = setInterval(() => tree.members(), 1000);

  const stopped = await finished;
  clearTimeout(timer);
  clearInterval(watcher);
  request.signal?.removeEventListener("abort", abort);
  if (stopped && request.interruptSeconds && tree.interrupt()) {
    await within(timerMs(request.interruptSeconds), exited);
  }
  await endTree(tree);
  running.delete(tree);
  await within(GRACE_MS, closed);

  const result = { code: child.exitCode, stdout: stdout(), stderr: stderr(), stopped };
  if (callbackFailure) throw callbackFailure.error;
  return result;
}
