import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { catalogOption, examples } from "./options.ts";
import { inform } from "./output.ts";

async function lsp({ catalog }: { catalog?: string }): Promise<void> {
  if (process.stdin.isTTY) inform("Waiting for an editor on standard input.");
  (await import("../lsp/server.ts")).serve(catalog && resolve(catalog));
}

export function define(command: Command): void {
  command
    .description("Serve findings, fixes and show to an editor")
    .addOption(catalogOption())
    // Editors add these by themselves.
    .addOption(new Option("--stdio").hideHelp())
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .addHelpText("after", examples("dsx lsp"))
    .action(lsp);
}
