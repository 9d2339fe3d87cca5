export const SHELLS = ["bash", "zsh", "fish"] as const;
export type Shell = (typeof SHELLS)[number];

/** What to offer for an argument: given words, the catalog's names, paths, or nothing. */
export type Values = string[] | "components" | "files" | "none";

export interface FlagOutline {
  /** The flag, with its dashes. */
  name: string;
  description: string;
  /** Undefined for a flag that takes no value. */
  values?: Values;
}

export interface CommandOutline {
  name: string;
  description: string;
  flags: FlagOutline[];
  operands: Values;
}

// Names come from a catalog, so only plain ones reach the shell, and they are never expanded.
const NAMES = "dsx list --all --names 2>/dev/null | grep -E '^[A-Za-z0-9_.-]+$'";

const singleQuoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

function bash(commands: CommandOutline[]): string {
  const offer = (values: Values): string => {
    if (values === "files") return "compopt -o filenames 2>/dev/null; kind=-f";
    if (values === "components") return `words=$(${NAMES})`;
    return `words=${singleQuoted(values === "none" ? "" : values.join(" "))}`;
  };
  const cases = commands.flatMap(({ name, flags, operands }) => [
    ...flags.flatMap((flag) =>
      flag.values ? `"${name} ${flag.name} "*) ${offer(flag.values)} ;;` : []
    ),
    `"${name} "*" -"*) ${offer(flags.map((flag) => flag.name))} ;;`,
    `"${name} "*) ${offer(operands)} ;;`,
  ]);
  return `_dsx() {
  local current=\${COMP_WORDS[COMP_CWORD]} words='' kind='' line
  if [ "$COMP_CWORD" -eq 1 ]; then
    ${offer([...commands.map(({ name }) => name), "--help", "--version"])}
  else
    case "\${COMP_WORDS[1]} \${COMP_WORDS[COMP_CWORD-1]} $current" in
      ${cases.join("\n      ")}
    esac
  fi
  COMPREPLY=()
  while IFS= read -r line; do COMPREPLY+=("$line"); done < <(compgen $kind -W "$words" -- "$current")
}
complete -F _dsx dsx`;
}

function zsh(commands: CommandOutline[]): string {
  const action = (values: Values): string =>
    Array.isArray(values)
      ? `(${values.join(" ")})`
      : { components: "_dsx_components", files: "_files", none: "()" }[values];
  const flagSpec = ({ name, description, values }: FlagOutline): string =>
    `${name}[${description.replace(/[[\]:\\]/g, "\\$&")}]${
      values ? `:value:${action(values)}` : ""
    }`;
  const cases = commands.map(({ name, flags, operands }) => {
    const specs = [...flags.map(flagSpec), `*:argument:${action(operands)}`].map(singleQuoted);
    return `${name}) _arguments ${specs.join(" \\\n      ")} ;;`;
  });
  return `#compdef dsx

_dsx_components() {
  compadd -- \${(f)"$(${NAMES})"}
}

_dsx() {
  if (( CURRENT == 2 )); then
    local -a offered=(
      ${
    commands.map(({ name, description }) => singleQuoted(`${name}:${description}`)).join("\n      ")
  }
    )
    _describe command offered
    return
  fi
  shift words
  (( CURRENT-- ))
  case $words[1] in
    ${cases.join("\n    ")}
  esac
}

if [[ $funcstack[1] == _dsx ]]; then _dsx "$@"; else compdef _dsx dsx; fi`;
}

function fish(commands: CommandOutline[]): string {
  const quoted = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
  const offer = (values: Values): string =>
    Array.isArray(values)
      ? `-f -a ${quoted(values.join(" "))}`
      : { components: "-f -a '(__dsx_components)'", files: "-F", none: "-f" }[values];
  const lines = commands.flatMap(({ name, description, flags, operands }) => {
    const within = `complete -c dsx -n '__dsx_in ${name}'`;
    return [
      `complete -c dsx -n __fish_use_subcommand -f -a ${name} -d ${quoted(description)}`,
      `${within} ${offer(operands)}`,
      ...flags.map((flag) =>
        `${within} -l ${flag.name.slice(2)} -d ${quoted(flag.description)}` +
        (flag.values ? ` -r ${offer(flag.values)}` : "")
      ),
    ];
  });
  return `function __dsx_components
    ${NAMES}
end

function __dsx_in
    set -l words (commandline -opc)
    test "$words[2]" = $argv[1]
end

${lines.join("\n")}`;
}

export function completionScript(shell: Shell, commands: CommandOutline[]): string {
  return { bash, zsh, fish }[shell](commands);
}
