import { remember } from "../../system/collections/remember.ts";
import { count, listed } from "../../system/text/plain_text.ts";
import { addPartsInExamples, componentNameOf, isAboutWhole, mergeEntry } from "./merge_entry.ts";
import { exportsFrom } from "../../model/lookup.ts";
import { packageNameOf } from "../../system/text/names.ts";
import type { Entry, Reporter } from "../../model/entry.ts";
import type { Reading } from "../source.ts";
import { byStatus, statusOfPath } from "../../model/status.ts";
import type { Component, Status } from "../../model/catalog.ts";

const MAX_NAMES_IN_WARNING = 8;

const statusOfImport = (specifier = ""): Status =>
  statusOfPath(specifier.slice(packageNameOf(specifier)?.length));

/** Which of several namesakes an entry is about. `siblings` are the source's entries of that name. */
function pickNamesake(
  candidates: Component[],
  entry: Entry,
  siblings: Entry[],
): Component | undefined {
  const byImport = candidates.filter((one) => entry.import && exportsFrom(one, entry.import));
  const isDeprecated = (one: { status?: string }): boolean => one.status === "deprecated";
  const mostCurrent = (list: Component[]): Component | undefined => list.toSorted(byStatus)[0];
  if (!isDeprecated(entry)) return mostCurrent(byImport) ?? mostCurrent(candidates);
  const successors = siblings.filter((one) =>
    !isDeprecated(one) && isAboutWhole(one) && !one.noteOnly
  );
  const old = byImport.find(isDeprecated) ??
    (successors.some((one) => one.import === entry.import) || byImport.length === 0
      ? candidates.find(isDeprecated)
      : undefined);
  if (old) return old;
  const target = mostCurrent(byImport) ?? mostCurrent(candidates);
  if (!isAboutWhole(entry)) return target;
  const isTaken = successors.some((one) => pickNamesake(candidates, one, []) === target);
  return isTaken ? candidates.find(isDeprecated) : target;
}

function newComponent(entry: Entry, fallbackImport: string): Component {
  const specifier = entry.import ?? fallbackImport;
  return {
    name: componentNameOf(entry),
    import: specifier,
    defaultExport: entry.defaultExport,
    customElement: entry.customElement,
    aliases: entry.aliases,
    description: "",
    status: entry.customElement ? "current" : statusOfImport(specifier),
    propsComplete: false,
    parts: [],
    partsComplete: false,
    examples: [],
    sources: [],
  };
}

/** Current entries go first, so that a deprecated namesake cannot take their component. */
function inMergingOrder(entries: Entry[]): Entry[] {
  const rank = (entry: Entry): number =>
    entry.noteOnly ? 4 : Number(entry.status === "deprecated") + (isAboutWhole(entry) ? 0 : 2);
  return entries.map((entry): Entry =>
    statusOfImport(entry.import) === "deprecated" ? { ...entry, status: "deprecated" } : entry
  ).sort((a, b) => rank(a) - rank(b));
}

class Merger {
  readonly components: Component[] = [];
  /** The components that the compiler saw. */
  readonly typed: ReadonlySet<Component>;
  /** The packages whose exports the compiler has listed. */
  readonly #typedPackages: ReadonlySet<string | undefined>;
  readonly #byName = new Map<string, Component[]>();

  constructor(readings: Reading[]) {
    this.typed = new Set(readings.flatMap(({ components }) => components ?? []));
    const specifiers = readings.flatMap(({ modules }) => Object.keys(modules ?? {}));
    this.#typedPackages = new Set(specifiers.flatMap((one) => packageNameOf(one) ?? []));
    for (const component of this.typed) this.#add(component);
  }

  #add(component: Component): Component {
    this.components.push(component);
    const aliases = component.customElement ? [] : component.aliases ?? [];
    for (const name of [component.name, ...aliases]) {
      remember(this.#byName, name, () => []).push(component);
    }
    return component;
  }

  /** The components of its name that an entry of `source` could be about. */
  #candidatesFor(entry: Entry, source: string): Component[] {
    const from = packageNameOf(entry.import ?? "");
    return (this.#byName.get(componentNameOf(entry)) ?? []).filter((one) => {
      if (entry.noteOnly) return one.sources.includes(source) || one.import === entry.import;
      if (!entry.import) return true;
      // Without the package, nothing says that `kit/labs` and `kit` export the same thing.
      const isApart = !this.typed.has(one) &&
        statusOfImport(one.import) !== statusOfImport(entry.import);
      const isItsSource = !!one.file && !this.#typedPackages.has(from);
      return !isApart && (packageNameOf(one.import) === from || isItsSource);
    });
  }

  /** Merges a source's entries, and returns the names among them that no module exports. */
  merge({ entries = [], record, name }: Reading): string[] {
    const ordered = inMergingOrder(entries);
    const siblings = Map.groupBy(ordered, componentNameOf);
    const unexported = new Set<string>();
    for (const entry of ordered) {
      const head = componentNameOf(entry);
      const candidates = this.#candidatesFor(entry, record.id);
      const exact = candidates.filter((one) => one.name === head);
      const found = pickNamesake(exact.length > 0 ? exact : candidates, entry, siblings.get(head)!);
      if (!found && entry.noteOnly) continue;
      const isOverruled = this.#typedPackages.has(packageNameOf(entry.import ?? "")) ||
        candidates.some((one) => this.typed.has(one));
      if (!found && isOverruled && !entry.customElement) {
        unexported.add(head);
        continue;
      }
      const target = found ?? this.#add(newComponent(entry, name ?? record.id));
      // `Text` and `__experimentalText` from one module are one component.
      const otherNames = candidates.filter((one) =>
        one.name !== target.name && one.import === target.import && one.props === target.props
      );
      for (const one of [target, ...otherNames]) {
        mergeEntry(one, entry, record.id, this.typed.has(one));
      }
    }
    return [...unexported];
  }
}

/** The components of all readings: those that the compiler saw, with what the rest say of them. */
export function mergeComponents(readings: Reading[], reporter: Reporter): Component[] {
  const merger = new Merger(readings);
  for (const reading of readings) {
    const unexported = merger.merge(reading);
    // The mistakes in a package's own manifest get no warning, since its users cannot mend them.
    if (unexported.length === 0 || reading.record.kind === "package") continue;
    const names = listed(unexported, MAX_NAMES_IN_WARNING);
    const total = count(unexported.length, "component");
    reporter.warn(
      `${reading.record.id}: left out ${total} that the installed package does not export: ${names}`,
    );
  }
  merger.components.filter((one) => !merger.typed.has(one)).forEach(addPartsInExamples);
  return merger.components;
}
