import type { Command } from "commander";
import { type RecordOptions, recordProgram } from "../trial/help_use/record.ts";
import { examples } from "./options.ts";

export function define(command: Command): void {
  command
    .description("Run a program and log its calls; dsx run puts this around a team's own help")
    .argument("<command...>", "the program and its arguments")
    .option("--name <name>", "the tool's name in the file that DSX_LOOKUP_LOG names")
    .option("--shell", "the first word is a shell line")
    .option("--mcp", "the program is an MCP server on stdio")
    .addHelpText("after", examples("dsx record -- echo hello"))
    .action(async (words: string[], options: RecordOptions) => {
      const streams = { input: options.mcp ? process.stdin : undefined, output: process.stdout };
      process.exitCode = await recordProgram(words, options, streams);
    });
}
