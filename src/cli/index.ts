import { type Command, Option } from "commander";
import { DEFAULT_CATALOG, projectRootOf } from "../project/locate.ts";
import type { IndexOutcome } from "../engine/index.ts";
import { isInside, portablePath } from "../system/files/paths.ts";
import { count, plainText } from "../system/text/plain_text.ts";
import { exitWith } from "./exit.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { inform, print, printJson, warn } from "./output.ts";

interface Options {
  agent: string;
  model?: string;
  command?: string;
  out?: string;
  catalog?: string;
  check?: boolean;
  enrich?: boolean;
  json?: boolean;
}

const MAX_WARNINGS = 20;

const NO_TOKENS = "Found no tokens. If the system has some, name its sources again with their " +
  "stylesheet, script or package: dsx index SOURCE... FILE";

function summary({ components, tokens, guides, elements }: IndexOutcome["counts"]): string {
  const others = Object.entries({ token: tokens, guide: guides, element: elements }).filter((
    [, n],
  ) => n > 0);
  return [
    ...components > 0 ? [count(components, "component")] : [],
    ...others.map(([noun, n]) => count(n, noun)),
  ].join(", ");
}

async function ask({ agent, model, command }: Options, prompt: string): Promise<string> {
  const { askModel } = await import("../agents/ask.ts");
  return askModel({ agent: command ? "command" : agent, model, command }, prompt);
}

async function run(sources: string[], options: Options): Promise<void> {
  const engine = openEngine(options);
  const outcome = await engine.index({
    sources,
    out: options.out,
    checkOnly: options.check,
    askModel: options.enrich ? (prompt) => ask(options, prompt) : undefined,
  });
  const shown = ({ path }: IndexOutcome): string =>
    isInside(engine.cwd, path) ? portablePath(engine.cwd, path) : path;
  const folderOf = ({ path }: IndexOutcome): string =>
    portablePath(engine.cwd, projectRootOf(path));
  const { counts, others } = outcome;
  const everywhere = (list: (one: IndexOutcome) => string[] | undefined): string[] => [
    ...list(outcome) ?? [],
    ...others.flatMap((one) => list(one)?.map((text) => `In ${folderOf(one)}: ${text}`) ?? []),
  ];
  const warnings = everywhere((one) => one.warnings);
  const stale = outcome.stale && everywhere((one) => one.stale);
  warnings.slice(0, MAX_WARNINGS).forEach(warn);
  if (warnings.length > MAX_WARNINGS) {
    warn(`and ${warnings.length - MAX_WARNINGS} more, which --json lists`);
  }
  // No warning, since a system may have no tokens, and scripts count the warnings.
  if (sources.length === 0 && outcome.written && counts.tokens === 0) inform(NO_TOKENS);

  if (stale?.length) exitWith("findings");
  if (options.json) {
    const apart = others.map((one) => ({ folder: folderOf(one), ...one.counts }));
    return printJson({ ...counts, warnings, stale, others: apart.length > 0 ? apart : undefined });
  }
  const all = [outcome, ...others];
  const lines = all.map((one) =>
    one.stale?.length
      ? `${shown(one)} is stale: ${one.stale.join("; ")}`
      : one.written
      ? `Indexed ${summary(one.counts)} into ${shown(one)}`
      : `${shown(one)} is up to date: ${summary(one.counts)}`
  );
  if (stale?.length) lines.push("Update it with: dsx index");
  else if (all.some(({ written }) => written)) lines.push("See them with: dsx list");
  print(plainText(lines.join("\n")));
}

const SOURCES = `
A source is one of these, and its kind is detected. Several merge into one catalog.
  an installed package       its types, and the manifests, stories and docs that it ships
  a folder of source         with its stories and theme; or a shadcn components.json
  docs, stories or llms.txt  a folder, a file, or the URL of an llms.txt
  a Storybook manifest       the file, the build folder, or the site's URL
  another manifest           custom-elements.json, a shadcn registry, an ontology
  tokens                     CSS, Sass, Less, a script, or a file or folder of JSON
With none, dsx takes those in dsx.json, or those of the last run, or works them out.
For a private URL, set DSX_AUTH_HEADER="Name: value". It goes to that site only.`;

export function define(command: Command): void {
  command.description("Build the catalog of a design system")
    .argument("[source...]", "a package, file, folder or URL")
    .option("--out <file>", `where to write it (default: ${DEFAULT_CATALOG})`)
    .addOption(catalogOption().hideHelp().conflicts("out"))
    .option("--check", "write nothing, and exit 1 if the catalog is stale")
    .addOption(
      new Option(
        "--enrich",
        "have a model write search phrases, once for each component (costs money)",
      ).conflicts("check"),
    )
    .option("--agent <id>", "who writes them", "anthropic")
    .option("--model <id>", "its model")
    .option("--command <line>", "or a shell line that reads a prompt and prints the reply")
    .addOption(jsonOption())
    .addHelpText("after", SOURCES)
    .addHelpText(
      "after",
      examples(
        "dsx index",
        "dsx index @primer/react",
        "dsx index src/ds tokens.json",
        "dsx index https://storybook.example.com",
        "dsx index --check",
      ),
    )
    .action(run);
}
