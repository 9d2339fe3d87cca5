import type { Finding } from "../../check/finding.ts";
import type { Api, Catalog, Component } from "../../model/catalog.ts";
import { CatalogIndex, propOf } from "../../model/catalog_index.ts";

const specifiersOf = (component: Component): string[] => [
  component.import,
  ...component.alsoFrom ?? [],
  ...component.defaultFrom ?? [],
  ...component.file ? [component.file] : [],
];

/** The component or part of `after` that code written for `before` still leads to. */
export function counterpartOf(name: string, before: Catalog, after: Catalog): Api | undefined {
  const [head, ...path] = name.split(".");
  const index = CatalogIndex.of(after);
  const written = CatalogIndex.of(before).named(head).flatMap(specifiersOf);
  const component = index.named(head).find((candidate) =>
    written.length === 0 || specifiersOf(candidate).some((one) => written.includes(one))
  );
  return component && index.part(component, path)?.api;
}

function isExported({ subject, message }: Finding, after: Catalog): boolean {
  const index = CatalogIndex.of(after);
  const specifier = /^"([^"]+)"/.exec(message)?.[1];
  if (!specifier) return index.customElements.has(subject);
  if (specifier === subject) return index.specifiers.has(specifier);
  const name = message.includes("has no default export") ? "default" : subject;
  return index.exports(specifier, name) || !!index.exportedBy(specifier, name) ||
    !!index.exportedBy(specifier, "default")?.name.endsWith(subject);
}

/**
 * Whether a finding is gone because `after` accepts the code. Otherwise `after` has only stopped
 * knowing enough to object.
 */
export function isFixedBy(finding: Finding, before: Catalog, after: Catalog): boolean {
  const { rule, component, subject } = finding;
  if (rule === "unknown-import") return isExported(finding, after);
  if (!component) {
    const kinds = new Set(after.tokens.map(({ kind }) => kind));
    return rule === "deprecated"
      ? after.tokens.some(({ name }) => name === subject)
      : before.tokens.every(({ kind }) => kinds.has(kind));
  }
  const api = counterpartOf(component, before, after);
  if (!api) return false;
  switch (rule) {
    case "unknown-part":
      return !!counterpartOf(subject, before, after);
    case "unknown-prop":
      return api.propsComplete || !!propOf(api, subject) || !!api.attributes?.includes(subject);
    case "invalid-value": {
      const prop = propOf(api, finding.prop ?? "");
      return !!prop?.values?.includes(subject) || /\b(?:string|number)\b/.test(prop?.type ?? "");
    }
    case "missing-prop":
      return api.propsComplete || !!propOf(api, subject);
    case "deprecated":
      return subject === component || !!propOf(api, subject);
    default:
      return true;
  }
}
