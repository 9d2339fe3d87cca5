import { Argument, type Command, type Option } from "commander";
import {
  type CommandOutline,
  completionScript,
  type Shell,
  SHELLS,
  type Values,
} from "./completion_scripts.ts";
import { examples } from "./options.ts";
import { print } from "./output.ts";
import { buildProgram } from "./program.ts";

const TAKE_COMPONENTS = ["show", "examples"];
const PATH_LIKE = /file|path|dir|folder|source|experiment/i;

function valuesOf({ flags, required, optional, argChoices }: Option): Values | undefined {
  if (!required && !optional) return undefined;
  return argChoices ?? (PATH_LIKE.test(flags.split(" ").at(-1)!) ? "files" : "none");
}

function operandsOf(command: Command): Values {
  const [first] = command.registeredArguments;
  if (TAKE_COMPONENTS.includes(command.name())) return "components";
  if (first && PATH_LIKE.test(first.name())) return "files";
  return first?.argChoices ??
    (command.commands.length > 0 ? command.commands.map((sub) => sub.name()) : "none");
}

function outline(command: Command): CommandOutline {
  return {
    name: command.name(),
    description: command.summary() || command.description().split("\n")[0],
    flags: command.createHelp().visibleOptions(command).flatMap((option) =>
      option.long
        ? [{ name: option.long, description: option.description, values: valuesOf(option) }]
        : []
    ),
    operands: operandsOf(command),
  };
}

export function define(command: Command): void {
  command
    .description("Print the completion script for a shell")
    .addArgument(new Argument("<shell>", "the shell").choices(SHELLS))
    .addHelpText(
      "after",
      examples(
        'eval "$(dsx completions bash)"    # in ~/.bashrc',
        'eval "$(dsx completions zsh)"     # in ~/.zshrc, after compinit',
        "dsx completions fish > ~/.config/fish/completions/dsx.fish",
      ),
    )
    .action(async (shell: Shell) => {
      print(completionScript(shell, (await buildProgram()).commands.map(outline)));
    });
}
