import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { globSync } from "tinyglobby";
import { loadCatalog } from "../../src/catalog/store.ts";
import { checkFiles } from "../../src/check/check.ts";
import type { Finding } from "../../src/check/finding.ts";
import { filesOnDisk } from "../../src/project/files.ts";
import { foldName } from "../../src/system/text/names.ts";
import type { Labelled } from "../first_contact/rounds.ts";
import { rejections } from "./checkers.ts";
import { type Dialect, mistakesIn, type Unit, unitsOf } from "./seeds.ts";

/** Model-labelled from an app's files, before dsx is run on it. */
export interface App extends Labelled {
  /** The folder of its code, where that is not `src` or `app`. */
  source?: string;
  /** Patterns for its design system: of tags that need no import, and of what others are imported from. */
  tags?: string;
  imports?: string;
  /** A pattern for the attributes that make an element of HTML one of its components. */
  attributes?: string;
  /** Patterns, each of which must match some `name: value` of the catalog's tokens. */
  tokens: string[];
}

export interface Result {
  files: number;
  elements: number;
  /** What fails the app, by criterion. */
  misses: Record<"elements" | "imports" | "tokens" | "falseErrors" | "seeds", string[]>;
  seeds: number;
}

const API_RULES = /^(unknown-(import|part|prop)|invalid-value|missing-prop)$/;

/** An Angular template belongs to the script beside it, so those are seeded in a copy of the whole app. */
const copyOf = (source: string): string => `${source}-seeded`;

const seededName = (path: string, source: string): string =>
  /\.(?:ts|html)$/.test(path)
    ? path.replace(source, copyOf(source))
    : posix.join(posix.dirname(path), `seeded-${posix.basename(path).replace("+", "")}`);

function systemTest(
  text: string,
  units: Unit[],
  { tags, imports, attributes }: App,
): (unit: Unit) => boolean {
  const isSystem = (unit: Unit): boolean =>
    !!imports && new RegExp(imports).test(/["'](.*)["']$/.exec(unit.text)![1]);
  const names = new Set(
    units.filter((one) => !one.tag && isSystem(one)).flatMap((one) =>
      one.text.match(/\b[A-Z]\w*/g) ?? []
    ),
  );
  const markup = Math.max(text.search(/^<template/m), 0);
  return (unit) =>
    unit.tag
      ? unit.start >= markup &&
        (names.has(unit.tag.split(".")[0]) || !!tags && new RegExp(tags).test(unit.tag) ||
          !!attributes &&
            unit.text.split(/[\s>]/).some((word) => new RegExp(attributes).test(word)))
      : isSystem(unit);
}

/** A file with a mistake in each tag of the system, and the kind of each by its unit's index. */
function seeded(
  text: string,
  app: App,
  dialect: Dialect,
): { text: string; kinds: Map<number, string> } {
  const units = unitsOf(text);
  const isSystem = systemTest(text, units, app);
  const kinds = new Map<number, string>();
  let result = text;
  for (const [index, unit] of [...units.entries()].reverse()) {
    const turn = index + text.length;
    const mistakes = !isSystem(unit)
      ? []
      : unit.tag
      ? mistakesIn(unit, turn, dialect)
      : dialect !== "angular" && turn % 3 === 0 && /^import \{/.test(unit.text)
      ? [["invented import", unit.text.replace("{", `{ Widget${index},`)]]
      : [];
    if (mistakes.length === 0) continue;
    const [kind, changed] = mistakes[turn % mistakes.length];
    kinds.set(index, kind);
    result = result.slice(0, unit.start) + changed + result.slice(unit.end);
  }
  return { text: result, kinds };
}

/** Names the unit that a place is in, as `file#index`. */
function unitNamer(
  texts: Map<string, string>,
): (place: { file: string; line: number; column: number }) => string {
  const units = new Map([...texts].map(([file, text]) => [file, unitsOf(text)]));
  return ({ file, line, column }) => {
    const before = texts.get(file)?.split("\n").slice(0, line - 1) ?? [];
    const offset = before.reduce((sum, { length }) => sum + length + 1, column - 1);
    return `${file}#${
      units.get(file)?.findIndex(({ start, end }) => start <= offset && offset < end)
    }`;
  };
}

/** Runs a bare `dsx index` in an installed copy of an app, and holds `check` to the framework's checker. */
export async function tryApp(app: App, root: string, binary: string): Promise<Result> {
  // An earlier catalog would choose the sources.
  rmSync(join(root, ".dsx/catalog.json"), { force: true });
  const { status, stderr } = spawnSync(binary, ["index"], { cwd: root, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const catalog = loadCatalog(join(root, ".dsx/catalog.json"));
  const own = new Set(catalog.components.map(({ file }) => file));
  const isAngular = existsSync(join(root, "node_modules/@angular/core"));
  const source = app.source ??
    (isAngular ? "src/app" : existsSync(join(root, "src")) ? "src" : "app");
  const isTemplate = (path: string): boolean =>
    path.endsWith(".ts")
      ? !path.includes(".spec.") && readFileSync(join(root, path), "utf8").includes("@Component(")
      : !isAngular || existsSync(join(root, path.replace(/\.html$/, ".ts")));
  const paths = globSync(`${source}/**/*.${isAngular ? "{html,ts}" : "{vue,svelte}"}`, {
    cwd: root,
  })
    .filter((path) => !own.has(path) && isTemplate(path)).sort();
  const dialect = isAngular ? "angular" : paths[0].endsWith(".vue") ? "vue" : "svelte";

  const texts = new Map(
    paths.map((path) => [path, readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n")]),
  );
  // A mistake in a template's syntax would stop the checker at a Vue file in JSX.
  const mutants = paths.filter((path) => dialect !== "vue" || /^<template/m.test(texts.get(path)!))
    .map((path) => ({ path, ...seeded(texts.get(path)!, app, dialect) }))
    .filter(({ kinds }) => kinds.size > 0);
  const added = new Map(mutants.map(({ path, text }) => [seededName(path, source), text]));
  const probe = `${source}/probe.seeded.ts`;
  const imports = catalog.components.map((
    { name, defaultExport, customElement, import: from },
    i,
  ) =>
    `${
      customElement ? "import" : `export { ${defaultExport ? "default" : name} as C${i} } from`
    } "${from.replace(/^\.\//, `${posix.relative(source, ".")}/`)}";`
  );
  added.set(probe, imports.join("\n"));
  if (isAngular) cpSync(join(root, source), join(root, copyOf(source)), { recursive: true });
  for (const [path, text] of added) writeFileSync(join(root, path), text);
  try {
    const all = [...paths, ...added.keys()];
    const { findings, facts } = await checkFiles({
      files: filesOnDisk(root),
      paths: all,
      catalog,
      keepFacts: true,
    });
    const unitAt = unitNamer(new Map([...texts, ...added]));
    // A Vue app's entry brings in the types of its global tags, and Angular's modules declare theirs.
    const setUp = globSync(
      isAngular ? `{${source},${copyOf(source)}}/**/*.module.ts` : `${source}/main.ts`,
      { cwd: root },
    ).sort();
    const errors = rejections(root, source, [...all, ...setUp], dialect);
    const rejected = new Set(errors.map(unitAt));
    const ofApi = findings.filter(({ rule }) => API_RULES.test(rule));
    const reported = new Set(ofApi.map(unitAt));
    const held = new Set(
      facts.flatMap(({ path: file, elements, locate }) =>
        elements.filter(({ target }) => target).map(({ start }) =>
          unitAt({ file, ...locate(start) })
        )
      ),
    );
    const elements = [...texts].flatMap(([path, text]) => {
      const units = unitsOf(text);
      const isSystem = systemTest(text, units, app);
      return units.flatMap((unit, i) =>
        unit.tag && isSystem(unit) ? { tag: unit.tag, id: `${path}#${i}` } : []
      );
    });
    const seeds = mutants.flatMap(({ path, text, kinds }) => {
      const units = unitsOf(text);
      return [...kinds].map(([i, kind]) => ({
        kind,
        unit: units[i],
        id: `${seededName(path, source)}#${i}`,
        before: `${path}#${i}`,
      }));
    }).filter(({ id, before }) => rejected.has(id) && !rejected.has(before));
    // A wrong value is reported where it is written, and the checker rejects the tag that gets it.
    const reachesRejected = (finding: Finding): boolean =>
      unitAt(finding).endsWith("#-1") &&
      unitsOf(texts.get(finding.file)!).some(({ tag }, i) =>
        tag && rejected.has(`${finding.file}#${i}`) &&
        foldName(finding.message).includes(foldName(tag))
      );
    const isFalse = (finding: Finding): boolean =>
      texts.has(finding.file) && finding.severity === "error" && !rejected.has(unitAt(finding)) &&
      !reachesRejected(finding);
    const tokens = catalog.tokens.map(({ name, value }) => `${name}: ${value}`);
    return {
      files: paths.length,
      elements: elements.length,
      seeds: seeds.length,
      misses: {
        elements: elements.filter(({ id }) => !held.has(id)).map(({ tag }) => tag),
        imports: errors.filter(({ file }) => file === probe).map(({ line }) => imports[line - 1]),
        tokens: app.tokens.filter((pattern) =>
          !tokens.some((one) => new RegExp(pattern, "i").test(one))
        ),
        falseErrors: ofApi.filter(isFalse).map(({ file, line, message }) =>
          `${file}:${line} ${message}`
        ),
        seeds: seeds.filter(({ id }) => !reported.has(id))
          .map(({ kind, unit }) => `${kind}: ${unit.text.replace(/\s+/g, " ")}`),
      },
    };
  } finally {
    for (const path of added.keys()) rmSync(join(root, path));
    if (isAngular) rmSync(join(root, copyOf(source)), { recursive: true });
  }
}
