import { posix } from "node:path";
import { propOf } from "../model/catalog_index.ts";
import type { ElementFact, FileFacts } from "../model/facts.ts";
import { sum } from "../stats/summary.ts";
import { packageNameOf } from "../system/text/names.ts";
import { isDeclared } from "../project/packages.ts";
import type { Finding } from "./finding.ts";
import type { Project } from "./project/project.ts";

type Counts = Record<string, number>;

/** How much of the code a check could hold to the catalog. */
export interface Coverage {
  /** Elements that are a component of the catalog. */
  elements: number;
  /** Those of them whose props the catalog does not know in full. */
  propsUnknown: number;
  /** Elements that come from the system but are not in the catalog, by what to index for them. */
  notInCatalog: Counts;
  /** The same elements, by tag. */
  lacking: Counts;
  /** Elements that nothing declares, or whose import leads to no file or package, by tag. */
  unresolved: Counts;
  /** Elements that come from any other package, by its name. */
  otherPackages: Counts;
  /** Files whose components cannot be read, by what they are written in. */
  componentsUnread: Counts;
  /** Files that only the API rules apply to, by kind. */
  fileKinds: Counts;
  /** Classes, declarations and styling props in app code, and the places among or beside them that are not measured. */
  styles: number;
  stylesUnread: number;
  emptyCatalog: boolean;
}

const OF_A_CONTEXT = /Context\.(?:Provider|Consumer)$/;
const FRAMEWORK_PACKAGE = /^(?:react|vue|vue-router|nuxt|svelte)$/;

export const totalOf = (counts: Counts): number => sum(Object.values(counts));

function add(counts: Counts, key: string, amount = 1): void {
  counts[key] = (Object.hasOwn(counts, key) ? counts[key] : 0) + amount;
}

export function joinCoverage(parts: Coverage[]): Coverage {
  const all: Coverage = {
    elements: 0,
    propsUnknown: 0,
    notInCatalog: {},
    lacking: {},
    unresolved: {},
    otherPackages: {},
    componentsUnread: {},
    fileKinds: {},
    styles: 0,
    stylesUnread: 0,
    emptyCatalog: parts.some(({ emptyCatalog }) => emptyCatalog),
  };
  for (const part of parts) {
    all.elements += part.elements;
    all.propsUnknown += part.propsUnknown;
    all.styles += part.styles;
    all.stylesUnread += part.stylesUnread;
    for (
      const key of [
        "notInCatalog",
        "lacking",
        "unresolved",
        "otherPackages",
        "componentsUnread",
        "fileKinds",
      ] as const
    ) {
      for (const [name, amount] of Object.entries(part[key])) add(all[key], name, amount);
    }
  }
  return all;
}

/** The package or folder of the system that an element is imported from, if it is. */
function systemSourceOf(
  { imported, missingPart, styles }: ElementFact,
  file: string,
  { index, modules, policy }: Project,
): string | undefined {
  if (missingPart) return missingPart.owner.component.sources[0];
  if (!imported) return undefined;
  const { specifier, name, local } = imported;
  const owner = packageNameOf(specifier);
  const target = modules.resolver.resolve(specifier, file);
  // A wrapper of a listed component is followed, and the system's own files have private parts.
  if (target) {
    return styles || policy.inSystem(file) || !policy.inSystem(target)
      ? undefined
      : index.ownPaths.find((path) => target.startsWith(path)) ?? target;
  }
  if (owner && index.packages.has(owner)) {
    // Of a borrowed library, the catalog leaves out what the system is made of.
    const isBorrowed = index.catalog.sources.some(({ id, borrowed }) => borrowed && id === owner);
    return isBorrowed && policy.inSystem(file) ? undefined : owner;
  }
  // An alias that leads nowhere, with a name that the catalog has.
  return owner ? undefined : index.named(name === "default" ? local : name)[0]?.sources[0];
}

function isUnresolved(
  { imported, global, template: { reference }, start }: ElementFact,
  { path, script }: FileFacts,
  { modules, folders }: Project,
): boolean {
  if (!imported) {
    let head = reference;
    while (head?.type === "MemberExpression") head = head.object;
    return !global && !!script && head?.type === "Identifier" && /^[A-Z]/.test(head.name) &&
      !script.scope.lookUp(head.name, start);
  }
  const owner = packageNameOf(imported.specifier);
  if (/^(?:astro:|virtual:|\$app\/|~icons\/)/.test(imported.specifier)) return false;
  if (owner === "react" || owner && isDeclared(owner, posix.dirname(path), folders)) return false;
  // A query, as in `logo.svg?react`, is for a bundler to answer.
  return !imported.specifier.includes("?") && !modules.resolver.resolve(imported.specifier, path) &&
    !(owner && folders.installed(owner, posix.dirname(path)));
}

/** It is rendered as a component that the catalog lacks, and has props that only that one could judge. */
const hasPropsOfAnother = ({ as, target, props, conventions }: ElementFact): boolean =>
  !!as && !as.tag && !as.target &&
  props.some(({ name }) =>
    !propOf(target!.api, name) && !target!.api.attributes?.includes(name) &&
    !conventions.reservedProps.has(name) && !name.includes("-")
  );

/** Counts a checked file into `coverage`. What `findings` call unknown has been looked at. */
export function addCoverage(
  coverage: Coverage,
  facts: FileFacts,
  kind: string,
  findings: Finding[],
  project: Project,
): void {
  const { path, elements, unreadMarkup } = facts;
  if (kind === "app") {
    coverage.styles += facts.styles.length;
    coverage.stylesUnread += facts.unread.length;
  } else add(coverage.fileKinds, kind);
  if (unreadMarkup && kind === "app") add(coverage.componentsUnread, unreadMarkup.title);
  const unknown = new Set(
    findings.filter(({ rule }) => rule === "unknown-import").map(({ subject }) => subject),
  );
  for (const element of elements) {
    const { target, imported, external, missingPart } = element;
    if (target) {
      coverage.elements++;
      if (!target.api.propsComplete && !target.api.namespace || hasPropsOfAnother(element)) {
        coverage.propsUnknown++;
      }
      continue;
    }
    const isReported = element.unregistered || missingPart?.owner.component.partsComplete ||
      (imported && (unknown.has(imported.name) || unknown.has(imported.local)));
    if (element.kind !== "component" || isReported || OF_A_CONTEXT.test(element.tag)) continue;
    const source = systemSourceOf(element, path, project);
    const other = external && packageNameOf(external.specifier);
    if (source) {
      add(coverage.notInCatalog, source);
      add(coverage.lacking, element.tag);
    } else if (other && !FRAMEWORK_PACKAGE.test(other) && kind === "app") {
      add(coverage.otherPackages, other);
    }
    if (!source && isUnresolved(element, facts, project)) add(coverage.unresolved, element.tag);
  }
}
