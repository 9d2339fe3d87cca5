import { Command, CommanderError } from "commander";
import { VERSION } from "../system/runtime/build.ts";
import { codeOf, fileError, messageOf, UserError } from "../system/errors.ts";
import { COMMANDS } from "./commands.ts";
import { exitWith } from "./exit.ts";
import { printError } from "./output.ts";

/** The whole command tree, or just the commands that these arguments need. */
export async function buildProgram(names = Object.keys(COMMANDS)): Promise<Command> {
  const program = new Command("dsx")
    .description(
      "Index a design system for coding agents, check their code, and measure what helps.",
    )
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride();
  for (const name of names) {
    const command = program.command(name).showHelpAfterError(`See: dsx ${name} --help`);
    (await COMMANDS[name]()).define(command);
  }
  return program.showHelpAfterError("See: dsx --help");
}

function reportFailure(thrown: unknown): void {
  // Commander has printed its own message, or the help that was asked for.
  if (thrown instanceof CommanderError) return exitWith(thrown.exitCode ? "couldNotRun" : "clean");
  const error = fileError("use", (thrown as { path?: string } | null)?.path ?? "a file", thrown);
  const faultHint = process.env.DSX_DEBUG
    ? (error as Error).stack ?? ""
    : "This is a fault in dsx. Run it with DSX_DEBUG=1 and report the output.";
  printError(messageOf(error), error instanceof UserError ? error.hint : faultHint);
  exitWith("couldNotRun");
}

/** Moves `--json` and `--catalog` from before the command to after it. Undefined with no command. */
function commandFirst(args: string[]): string[] | undefined {
  const at = args.findIndex((arg, i) =>
    !/^--(json$|catalog($|=))/.test(arg) && args[i - 1] !== "--catalog"
  );
  return at < 0 ? undefined : [args[at], ...args.toSpliced(at, 1)];
}

function commandsFor([first]: string[]): string[] | undefined {
  if (first === "--version" || first === "-V") return [];
  return Object.hasOwn(COMMANDS, first) ? [first] : undefined;
}

export async function main(given: string[]): Promise<void> {
  // When a reader such as `head` leaves, the work still ends with its files and its exit code.
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error) => {
    if (codeOf(error) === "EPIPE") return;
    reportFailure(fileError("write", "standard output", error));
    process.exit();
  });
  try {
    const args = commandFirst(given);
    if (!args) return await (await import("./overview.ts")).showOverview(given);
    const program = await buildProgram(commandsFor(args));
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    reportFailure(error);
  }
}
