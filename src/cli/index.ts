import { join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { DEFAULT_CATALOG, locateCatalog, projectAround, projectRootOf } from "../project/locate.ts";
import type { Indexed } from "../catalog/changes/unchanged.ts";
import { writeAtomic } from "../system/files/atomic.ts";
import { UserError } from "../system/errors.ts";
import { isFile, isInside, portablePath } from "../system/files/paths.ts";
import { count, plainText } from "../system/text/plain_text.ts";
import { loadSettings } from "../project/settings.ts";
import { readText } from "../system/files/read.ts";
import { exitWith } from "./exit.ts";
import { chooseSources, enrich, type Enricher, index, staleness } from "../engine/index_job.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { print, printJson, warn } from "./output.ts";

interface Options extends Enricher {
  out?: string;
  catalog?: string;
  check?: boolean;
  enrich?: boolean;
  json?: boolean;
}

const MAX_WARNINGS = 20;

function summary({ components, tokens, guides, elements }: Indexed["counts"]): string {
  const others = Object.entries({ token: tokens, guide: guides, element: elements }).filter((
    [, n],
  ) => n > 0);
  return [
    ...components > 0 ? [count(components, "component")] : [],
    ...others.map(([noun, n]) => count(n, noun)),
  ].join(", ");
}

async function run(named: string[], options: Options): Promise<void> {
  const cwd = process.cwd();
  const settings = loadSettings();
  const project = projectAround(cwd);
  const isChosen = options.out ?? options.catalog ??
    (process.env.DSX_CATALOG || settings.sections.catalog);
  const path = isChosen
    ? locateCatalog(options.out ?? options.catalog, settings)!
    : join(project, DEFAULT_CATALOG);
  const home = projectRootOf(path);
  const root =
    path === resolve(home, DEFAULT_CATALOG) && (isInside(home, cwd) || isInside(cwd, home))
      ? home
      : project;
  const stored = isFile(path) ? readText(path) : undefined;
  const chosen = named.length > 0
    ? { sources: named, from: cwd }
    : await chooseSources({ root, settings, stored });

  if (chosen.sources.some((source) => resolve(chosen.from, source) === path)) {
    throw new UserError(`Cannot write the catalog to ${path}: that is one of its sources`, {
      hint: "Choose another path.",
    });
  }

  const { text, warnings, counts } = await index({ ...chosen, root, settings, stored }, (next) => {
    if (!options.check && next !== stored) writeAtomic(path, next);
  });
  if (options.enrich) {
    writeAtomic(path, await enrich(text, options, settings, warnings), { durable: true });
  }
  warnings.slice(0, MAX_WARNINGS).forEach(warn);
  if (warnings.length > MAX_WARNINGS) {
    warn(`and ${warnings.length - MAX_WARNINGS} more, which --json lists`);
  }

  const stale = options.check ? staleness(stored, text) : undefined;
  const shown = isInside(cwd, path) ? portablePath(cwd, path) : path;
  if (stale?.length) exitWith("findings");
  if (options.json) return printJson({ ...counts, warnings, stale });
  if (stale?.length) {
    return print(plainText(`${shown} is stale: ${stale.join("; ")}\nUpdate it with: dsx index`));
  }
  print(
    stale || stored === text && !options.enrich
      ? `${shown} is up to date: ${summary(counts)}`
      : `Indexed ${summary(counts)} into ${shown}\nSee them with: dsx list`,
  );
}

const SOURCES = `
A source is one of these, and its kind is detected. Several merge into one catalog.
  an installed package       its types, and the manifests, stories and docs that it ships
  a folder of source         with its stories and theme; or a shadcn components.json
  a Storybook manifest       the file, the build folder, or the site's URL
  another manifest           custom-elements.json, a shadcn registry, an ontology
  tokens                     a stylesheet, a Tailwind config, a DTCG file or resolver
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
