import type { Project } from "../../check/project/project.ts";
import { indirectImports } from "../../check/rules/indirect_imports.ts";
import { moveImport } from "../../check/fixes/move_import.ts";
import type { FileFacts, ImportFact } from "../../model/facts.ts";
import { sameWord } from "../../search/guess/words.ts";
import { packageNameOf } from "../../system/text/names.ts";
import type { TextEdit } from "../../system/text/text_edits.ts";
import type { Change } from "./change.ts";
import type { Comparison } from "./comparison.ts";
import type { Hit } from "./hit.ts";

/** The change that breaks an import, by whatever path it reaches the system. */
function changeAt(
  { specifier, name }: Pick<ImportFact, "specifier" | "name">,
  file: string,
  comparison: Comparison,
  project: Project,
  seen = new Set<string>(),
): Change | undefined {
  const { imports, old } = comparison;
  const { modules, policy } = project;
  if (!specifier.startsWith(".") && old.specifiers.has(specifier)) {
    return imports.get(specifier)?.get(name) ?? imports.get(specifier)?.get("*");
  }
  const concerned = [...imports].filter(([, names]) => names.has(name));
  if (concerned.length === 0) return undefined;
  const places = modules.resolver.places(specifier, file);
  const target = modules.resolver.resolve(specifier, file);
  for (const [listed, names] of concerned) {
    const homes = modules.resolver.places(listed, "package.json");
    if (homes.some((home) => places.includes(home))) return names.get(name);
    const isLost = /^component-(?:removed|renamed)$/.test(names.get(name)!.kind);
    const isOwn = old.named(name).some((one) => one.file) &&
      (target ? [target] : places).some((place) => policy.inSystem(place));
    if (isLost && isOwn) return names.get(name);
  }
  // A barrel that names it is hit itself. One with `export *` passes the break on.
  const barrel = target && !seen.has(target) ? modules.script(target) : undefined;
  if (!barrel || barrel.exports.has(name) || /^(?:\*|default)$/.test(name)) return undefined;
  seen.add(target!);
  return barrel.starExports.values()
    .map((star) => changeAt({ specifier: star, name }, target!, comparison, project, seen))
    .find(Boolean);
}

/** Whether an import is of the system's package, and of something in it that was not compared. */
export function isUncompared(
  { specifier, name, target }: ImportFact,
  { old, notCompared }: Comparison,
): boolean {
  if (target) return notCompared.includes(target.component.name);
  const owner = packageNameOf(specifier);
  return !!owner && old.packages.has(owner) && !old.specifiers.has(specifier) && name !== "*";
}

const offsetsOf = (word: string, text: string): number[] =>
  [...text.matchAll(new RegExp(`(?<![\\w$-])${RegExp.escape(word)}(?![\\w$-])`, "g"))]
    .map(({ index }) => index);

/** Edits to every opening and closing tag of a name. Undefined where the file says it elsewhere too. */
export function renameTags(
  name: string,
  to: string,
  { text, elements }: FileFacts,
  besides?: number,
): TextEdit[] | undefined {
  // A template may spell the same tag in another way.
  if (elements.some(({ tag }) => tag !== name && sameWord(tag, name))) return undefined;
  const opening = new Set(elements.map(({ start }) => start));
  const offsets = offsetsOf(name, text);
  const isTag = (at: number): boolean => opening.has(at) || text.startsWith("</", at - 2);
  return offsets.every((at) => at === besides || isTag(at))
    ? offsets.map((start) => ({ start, end: start + name.length, text: to }))
    : undefined;
}

function renameImport(item: ImportFact, to: string, facts: FileFacts): TextEdit[] | undefined {
  const { name, local, start, end, statement } = item;
  if (!statement || name === "default" || to.includes(".")) return undefined;
  if (/^\s+as\s/.test(facts.text.slice(end, statement.end))) return [{ start, end, text: to }];
  const isExport = facts.text.startsWith("export", statement.start);
  const isFree = !isExport && offsetsOf(to, facts.text).length === 0;
  return isFree && renameTags(local, to, facts, start) ||
    [{ start, end, text: `${to} as ${local}` }];
}

/** `movesAlong` tells whether another name goes to the same module. */
function moveTo(
  item: ImportFact,
  home: string,
  { imports, text }: FileFacts,
  movesAlong: (other: ImportFact) => boolean,
): TextEdit[] | undefined {
  const { source, statement } = item;
  if (!source || !statement) return undefined;
  const fellows = imports.filter((other) => other.statement?.start === statement.start);
  if (fellows.every(movesAlong)) {
    return [{ start: source.start + 1, end: source.end - 1, text: home }];
  }
  // Taking a name out would take its comment along, or leave it beside another.
  if (/\/[/*]/.test(text.slice(statement.start, source.start))) return undefined;
  const edits = moveImport(item, home, text);
  const joined = imports.find(({ specifier, name, typeOnly, statement }) =>
    specifier === home && !typeOnly && !/^(?:\*|default)$/.test(name) && statement &&
    text.startsWith("import", statement.start)
  );
  if (!edits || !joined) return edits;
  const entry = item.name === item.local ? item.name : `${item.name} as ${item.local}`;
  return [edits[0], { start: joined.start, end: joined.start, text: `${entry}, ` }]
    .sort((a, b) => a.start - b.start);
}

/** The imports that a change breaks, each with its hit. */
export function brokenImports(
  facts: FileFacts,
  comparison: Comparison,
  project: Project,
): Map<ImportFact, Hit> {
  const { path } = facts;
  const broken = new Map<ImportFact, Hit>();
  for (const item of [...facts.imports, ...indirectImports(facts)]) {
    const change = changeAt(item, path, comparison, project);
    if (change) broken.set(item, { change, offset: item.start });
  }
  for (const [item, hit] of broken) {
    const { kind, to, certain } = hit.change;
    if (!certain || !to) continue;
    const movesAlong = (other: ImportFact): boolean => {
      const change = broken.get(other)?.change;
      return !!change?.certain && change.kind.endsWith("-moved") && change.to === to;
    };
    hit.fix = kind.endsWith("-moved")
      ? moveTo(item, project.modules.resolver.specifierFrom(to, path), facts, movesAlong)
      : renameImport(item, to, facts);
  }
  return broken;
}
