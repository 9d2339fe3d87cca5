import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { foldersOnDisk } from "../project/folders.ts";
import { findInstalled } from "../project/packages.ts";
import { filesUnder, WHOLE_PACKAGE } from "../project/walk.ts";
import { lookUp } from "../model/lookup.ts";
import type { Component } from "../model/catalog.ts";
import { DEFAULT_LIMIT, findView } from "../lookups/views/find.ts";
import { showViews } from "../lookups/views/show.ts";
import { CLI_HINTS } from "../lookups/hint_format.ts";
import type { Searcher } from "../search/find.ts";
import { mean } from "../stats/summary.ts";
import { isInside } from "../system/files/paths.ts";
import { foldName } from "../system/text/names.ts";
import { readText } from "../system/files/read.ts";
import { remember } from "../system/collections/remember.ts";
import type { Intent } from "./intent_set.ts";
import type { EvalProject } from "./project.ts";

/** Mean tokens for an answerable intent. */
export interface LookupCost {
  tokenizer: string;
  find: number;
  /** Of its first golden component. */
  show: number;
  /** Reading that component's source in their place. Null where none was found. */
  source: number | null;
  /** How many intents the three means are of: those with a source at hand, if any have. */
  intents: number;
}

/** Gives a component's own file; for a package, the declarations and script named after it. */
function sourceFinder(root: string): (component: Component) => string[] {
  const packages = new Map<string, Map<string, string[]>>();
  function filesOf(id: string): Map<string, string[]> {
    const home = findInstalled(id, root);
    if (!home) return new Map();
    const isScript = (name: string): boolean => /\.(?:tsx?|m?js)$/.test(name);
    const paths = filesUnder(foldersOnDisk(home), ".", isScript, WHOLE_PACKAGE)
      .map((path) => join(home, path)).sort();
    return Map.groupBy(paths, (path) => foldName(basename(path).replace(/(\.d)?\.\w+$/, "")));
  }
  return ({ file, name, sources: [id] }) => {
    if (file) return [join(root, file)].filter((path) => isInside(root, path) && existsSync(path));
    if (!id) return [];
    const named = remember(packages, id, () => filesOf(id)).get(foldName(name)) ?? [];
    return [/\.d\.ts$/, /(?<!\.d)\.\w+$/].flatMap((kind) =>
      named.find((path) => kind.test(path)) ?? []
    );
  };
}

export async function lookupCost(
  intents: Intent[],
  project: EvalProject,
  searcher: Searcher,
): Promise<LookupCost | null> {
  const answerable = intents.filter(({ golden }) => golden.length > 0);
  if (answerable.length === 0) return null;
  const { countTokens, TOKENIZER } = await import("../system/text/token_count.ts");
  const { catalog, root } = project;
  const sourcesOf = sourceFinder(root);
  const reading = new Map<string, { show: number; source: number }>();
  for (const name of new Set(answerable.map(({ golden }) => golden[0]))) {
    const [shown] = await showViews(project, [name], {}, CLI_HINTS);
    const [found] = lookUp(catalog, name);
    const files = found ? sourcesOf(found.component) : [];
    const source = files.map((path) => readText(path)).join("");
    reading.set(name, { show: countTokens(shown.text), source: countTokens(source) });
  }
  const all = answerable.map(({ intent, golden }) => ({
    find: countTokens(
      findView(catalog, searcher, { intent, limit: DEFAULT_LIMIT }, CLI_HINTS).text,
    ),
    ...reading.get(golden[0])!,
  }));
  const withSource = all.filter(({ source }) => source > 0);
  const counted = withSource.length > 0 ? withSource : all;
  const meanOf = (part: "find" | "show" | "source"): number =>
    Math.round(mean(counted.map((cost) => cost[part])));
  return {
    tokenizer: TOKENIZER,
    find: meanOf("find"),
    show: meanOf("show"),
    source: meanOf("source") || null,
    intents: counted.length,
  };
}
