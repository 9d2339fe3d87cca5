import { hasOtherJob } from "../../catalog/detect/names.ts";
import { forwardOf, wrappedBy } from "../wrappers.ts";
import { kindOfFile } from "../../check/project/file_kind.ts";
import type { Project } from "../../check/project/project.ts";
import { deprecated } from "../../check/rules/deprecated.ts";
import { rawElement } from "../../check/rules/raw_element.ts";
import { propOf } from "../../model/catalog_index.ts";
import type { ElementFact, FileFacts, ImportFact, PropFact, Span } from "../../model/facts.ts";
import type { Found } from "../../model/lookup.ts";
import { remember } from "../../system/collections/remember.ts";
import { camelCase, packageNameOf, pascalCase } from "../../system/text/names.ts";

/** A component that is not the system's. */
export interface OtherComponent {
  name: string;
  /** The project file that defines it, or its package. */
  from: string;
  isOwn: boolean;
}

/** One element. With none of its optional fields, it has nothing to do with the system. */
export interface ElementUse {
  line: number;
  /** The system's component that it is or, with `other`, that it wraps. */
  target?: Found;
  other?: OtherComponent;
  raw?: { tag: string; instead: string };
}

export interface PropUse {
  target: Found;
  name: string;
  values: string[];
}

/** What one file uses. It holds no syntax tree, so that those of a large project fit in memory. */
export interface FileUsage {
  path: string;
  /** `app`, `system`, or another kind of file. */
  kind: string;
  /** The folder of its package. */
  workspace: string;
  hasUnreadTags: boolean;
  elements: ElementUse[];
  props: PropUse[];
  passed: { target: Found; line: number }[];
  deprecated: { subject: string; replacement?: string; line: number }[];
  /** With no `raw` values, a token. */
  styles: { category: string; raw?: string[] }[];
}

/** Where a component that the catalog does not list comes from. */
function originOf(
  element: ElementFact,
  path: string,
  project: Project,
): OtherComponent | undefined {
  const { tag, imported, external, missingPart, kind } = element;
  if (kind !== "component" || missingPart) return undefined;
  if (external) {
    const from = packageNameOf(external.specifier);
    const name = external.name.replace(/^default\b/, tag.split(".")[0]);
    return from ? { name, from, isOwn: false } : undefined;
  }
  const isNamed = imported && imported.name !== "default" && !tag.includes(".");
  const name = isNamed ? imported.name : tag.includes("-") ? pascalCase(tag) : tag;
  // A tag such as `Icon` may be a mere variable, which holds whatever it is given.
  const isMadeHere = !element.global && !!(element.host ?? wrappedBy(element));
  const from = element.definedIn ??
    (imported ? fileBehind(imported, path, project) : isMadeHere ? path : undefined);
  return from ? { name, from, isOwn: true } : undefined;
}

/** The file that an import leads to, past any barrels. */
function fileBehind(
  { specifier, name }: NonNullable<ElementFact["imported"]>,
  path: string,
  { modules }: Project,
): string | undefined {
  const file = modules.resolver.resolve(specifier, path);
  const value = file ? modules.exportOf(file, name)?.[0] : undefined;
  return value?.kind === "syntax" ? value.script.path : file;
}

/** A router's link round plain text is drawn as the system's own link would be. */
const isTextLink = (
  { slotted, hasChildren, children }: ElementFact,
  { name, from, isOwn }: OtherComponent,
): boolean =>
  !isOwn && !slotted && hasChildren && children.length === 0 && name.endsWith("Link") &&
  (from === "next" || hasOtherJob(from));

function propUses(element: ElementFact, wraps: Found | undefined): PropUse[] {
  return element.props.flatMap((prop: PropFact) => {
    const reached = wraps && forwardOf(element, prop);
    const forward = reached?.target.api === wraps?.api ? reached : undefined;
    const target = element.target ?? forward?.target;
    if (!target || prop.kind === "directive") return [];
    const written = forward ? forward.name : prop.binds ?? prop.name;
    // A template language takes a prop in either spelling.
    const name = element.conventions.framework && propOf(target.api, camelCase(written))?.name ||
      written;
    const isStyling = prop.kind === "class" || prop.kind === "style";
    const values = isStyling ? [] : prop.values.map(({ value }) => String(value));
    return { target, name, values: [...new Set(values)] };
  });
}

/** The imports of components that the file refers to, but not in a tag. */
function passedOn({ imports, elements, text }: FileFacts): ImportFact[] {
  const rendered = new Set(elements.map((one) => (one.target ?? wrappedBy(one))?.component));
  return imports.filter(({ target, typeOnly, statement, local }) =>
    target && !typeOnly && statement && !rendered.has(target.component) &&
    !text.startsWith("export", statement.start) &&
    new RegExp(`(?<![\\w$])${RegExp.escape(local)}(?![\\w$])`).test(text.slice(statement.end))
  );
}

function stylesOf({ styles }: FileFacts): FileUsage["styles"] {
  // A class of the project's own only leads to declarations, which count where they are written.
  return styles.filter(({ source, defined, checkedAtOrigin, property }) =>
    (source === "token" || source === "raw") && !defined && !checkedAtOrigin &&
    !property?.startsWith("--")
  ).flatMap(({ source, category, raw }) =>
    source === "token"
      ? { category }
      : raw.length > 0
      ? { category, raw: raw.map(({ text }) => text) }
      : []
  );
}

export function usageOf(facts: FileFacts, project: Project): FileUsage {
  const { path } = facts;
  const fileKind = kindOfFile(facts, project);
  const kind = fileKind === "app" && project.policy.definesSystem(path) ? "system" : fileKind;
  const lineOf = ({ start }: Span): number => facts.locate(start).line;
  // The rules are asked directly, so that neither a setting nor a comment hides a use.
  const context = { project, notMeasured() {} };
  const isApp = kind === "app";
  const raw = new Map(
    (isApp ? rawElement.check(facts, context) : []).filter(({ minor }) => !minor)
      .map(({ at, subject, component }) => [at.start, { tag: subject, instead: component! }]),
  );
  const origins = new Map<string, OtherComponent | undefined>();
  const props: PropUse[] = [];
  const elements = facts.elements.map((element): ElementUse => {
    const line = lineOf(element);
    const origin = element.target
      ? undefined
      : remember(origins, element.tag, () => originOf(element, path, project));
    const wraps = origin && wrappedBy(element);
    if (isApp) props.push(...propUses(element, wraps));
    if (element.target || wraps) return { line, target: element.target ?? wraps, other: origin };
    if (origin && isTextLink(element, origin)) return { line, other: { ...origin, name: "Link" } };
    // A router or a chart does no component's job, and what a slot holds is drawn by its parent.
    const isApart = origin && !origin.isOwn && (hasOtherJob(origin.from) || element.slotted);
    return { line, other: isApart ? undefined : origin, raw: raw.get(element.start) };
  });
  return {
    path,
    kind,
    workspace: project.packages.of(path).folder,
    hasUnreadTags: !!facts.unreadMarkup,
    elements,
    props,
    passed: passedOn(facts).map((item) => ({ target: item.target!, line: lineOf(item) })),
    deprecated: (isApp ? deprecated.check(facts, context) : []).map((problem) => {
      const { component = problem.subject, subject, suggestion, at } = problem;
      const name = component === subject ? subject : `${component} ${subject}`;
      return { subject: name, replacement: suggestion, line: lineOf(at) };
    }),
    styles: isApp ? stylesOf(facts) : [],
  };
}
