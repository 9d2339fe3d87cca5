import { type Command, InvalidArgumentError } from "commander";
import { serverInstructions } from "../lookups/instructions.ts";
import { exitWhenUnread } from "./exit.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples } from "./options.ts";
import { inform } from "./output.ts";

const DEFAULT_PORT = 7379;

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("Give a port from 0 to 65535.");
}

async function serve(flags: { catalog?: string; http?: boolean; port?: number }): Promise<void> {
  const engine = openEngine(flags, { staysOpen: true, confined: true });
  const service = { engine, instructions: serverInstructions((await engine.project()).catalog) };
  if (flags.http || flags.port !== undefined) {
    const { serveHttp } = await import("../mcp/http.ts");
    return inform(`Serving MCP at ${await serveHttp(service, flags.port ?? DEFAULT_PORT)}`);
  }
  if (process.stdin.isTTY) inform("Waiting for an MCP client on standard input. See: dsx setup");
  const { serveStdio } = await import("../mcp/server.ts");
  exitWhenUnread();
  await serveStdio(service);
}

export function define(command: Command): void {
  command
    .description("Serve list, find, show and check to an MCP client")
    .option("--http", "serve over HTTP on loopback, not over standard input and output")
    .option(
      "--port <n>",
      `the HTTP port; 0 picks a free one (default: ${DEFAULT_PORT})`,
      portNumber,
    )
    .addOption(catalogOption())
    .addHelpText("after", examples("dsx mcp", "dsx mcp --http --port 7400"))
    .action(serve);
}
