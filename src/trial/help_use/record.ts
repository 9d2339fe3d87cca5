import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { logLookup } from "../../lookups/lookup_log.ts";
import { messageOf, UserError } from "../../system/errors.ts";
import { LIMITS } from "../../system/limits.ts";
import { shellCommand, spawner } from "../../system/process/process.ts";
import { localShellWord } from "../../system/process/shell_word.ts";
import { McpCalls } from "./mcp_calls.ts";

export interface RecordOptions {
  /** The tool's name in the log. */
  name?: string;
  /** The first word is a shell line, and the rest are its arguments. */
  shell?: boolean;
  /** The program is an MCP server on stdio. */
  mcp?: boolean;
}

/**
 * Runs a program in dsx's place, with the same input and output, and logs what it was asked.
 * `input` is read only for an MCP server; any other program inherits it.
 */
export async function recordProgram(
  [first, ...args]: string[],
  { name = first, shell, mcp }: RecordOptions,
  { input, output }: { input?: Readable; output: Writable },
): Promise<number> {
  const [program, ...words] = shell
    ? shellCommand([first, ...args.map((arg) => localShellWord(arg))].join(" "))
    : [first, ...args];
  // A program that is built on dsx would otherwise log each call a second time.
  const { DSX_LOOKUP_LOG: _log, DSX_LOOKUP_SOURCE: _source, ...env } = process.env;
  const child = (await spawner())(program, words, {
    env,
    stdio: [input ? "pipe" : "inherit", "pipe", "inherit"],
    windowsVerbatimArguments: shell,
  });
  let text = "";
  if (input) {
    const calls = new McpCalls();
    createInterface(input).on("line", (line) => calls.fromClient(line));
    createInterface(child.stdout!).on("line", (line) => calls.fromServer(line));
    input.pipe(child.stdin!.on("error", () => {}));
  }
  child.stdout!.on("data", (chunk) => {
    if (!mcp && text.length < LIMITS.documentBytes) text += chunk;
    output.write(chunk);
  });
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => child.kill(signal));
  const code = await new Promise<number>((resolve, reject) => {
    child.on("close", (code) => resolve(code ?? 1)).on("error", (cause) => {
      const hint = "Check that it is installed and on PATH.";
      reject(new UserError(`Cannot start ${program}: ${messageOf(cause)}`, { hint, cause }));
    });
  }).finally(() => input?.destroy());
  if (!mcp) logLookup(name, args.join(" "), { text, failed: code !== 0 || undefined });
  return code;
}
