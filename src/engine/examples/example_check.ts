import { MAX_EXAMPLES } from "../../catalog/merge/examples.ts";
import { checkFiles } from "../../check/check.ts";
import type { RuleId } from "../../check/finding.ts";
import type { Catalog, Component, Example } from "../../model/catalog.ts";
import { CatalogIndex } from "../../model/catalog_index.ts";
import { importLine } from "../../model/import_line.ts";
import { syntaxOf } from "../../model/template_syntax.ts";
import { namesIn, type ProjectFiles } from "../../project/files.ts";

const NAME_RULES: RuleId[] = ["unknown-import", "unknown-part", "unknown-prop", "invalid-value"];
export const API_RULES: RuleId[] = [...NAME_RULES, "missing-prop"];
const IMPORT = /^[ \t]*import\s+([^;"']*?)\s*from\s*["']([^"']+)["'];?[ \t]*\n?/gm;
/** Stands for a module that is known by its path, since no example lies anywhere. */
const LOCAL = "design-system/";

/** The catalog with every relative specifier made a package's. */
function withoutPaths(catalog: Catalog): Catalog {
  const components = catalog.components.map((component) =>
    component.import.startsWith(".")
      ? { ...component, import: LOCAL + component.import.replace(/^[./]+/, "") }
      : component
  );
  return { ...catalog, components };
}

/** An example as a file, with the imports that it leaves to the reader. */
function asFile({ code }: Example, owner: Component, index: CatalogIndex, wrap: boolean): string {
  const named = (name: string): Component | undefined =>
    name === owner.name ? owner : index.named(name).find((one) => one.import === owner.import) ??
      index.named(name)[0];
  const foreign = new Set<string>();
  const imports: string[] = [];
  const body = code.replace(IMPORT, (statement, clause: string, specifier: string) => {
    // A page of docs imports its components by a path that only it has.
    if (/^(?:\.|[@~#]\/)/.test(specifier) && !index.specifiers.has(specifier)) return "";
    for (const name of clause.match(/[\w$]+/g) ?? []) foreign.add(name);
    imports.push(statement.trim());
    return "";
  });
  for (const tag of new Set(body.match(/(?<=<)[A-Z][\w$]*/g))) {
    const isOwn = foreign.has(tag) ||
      new RegExp(`\\b(?:const|let|function|class) ${tag.replaceAll("$", "\\$")}\\b`).test(body);
    const component = isOwn ? undefined : named(tag);
    if (component) imports.push(`${importLine(component)};`);
  }
  return `${imports.join("\n")}\n${wrap ? `<>\n${body}\n</>` : body}`;
}

const importsFor = (markup: string, index: CatalogIndex): string[] =>
  [...new Set(markup.match(/(?<=<)[A-Z][\w$]*/g))].flatMap((tag) => index.named(tag).slice(0, 1))
    .map((component) => `${importLine(component)};`);

/** Those of the examples that use a name which `check` rejects, or that is deprecated. */
export async function rejectedExamples(
  catalog: Catalog,
  examples: { example: Example; owner: Component }[],
  rules: RuleId[] = NAME_RULES,
): Promise<Set<Example>> {
  const portable = withoutPaths(catalog);
  const index = CatalogIndex.of(portable);
  const texts = new Map<string, string>();
  const byPath = new Map<string, (typeof examples)[number]>();
  examples.forEach((item, i) => {
    const owner = portable.components[catalog.components.indexOf(item.owner)];
    const { code } = item.example;
    const template = syntaxOf(owner.framework)?.file(code, importsFor(code, index));
    const isHtml = owner.customElement && code.startsWith("<") && !/=\{/.test(code);
    const path = `example-${i}.${template?.extension ?? (isHtml ? "html" : "tsx")}`;
    // Several tags side by side parse only inside another.
    const isMarkup = /^\s*</.test(code.replace(IMPORT, ""));
    texts.set(
      path,
      template?.text ?? (isHtml ? code : asFile(item.example, owner, index, isMarkup)),
    );
    byPath.set(path, item);
  });
  const files: ProjectFiles = {
    root: "/",
    has: (path) => texts.has(path),
    read: (path) => texts.get(path),
    list: (folder) => namesIn(folder, texts.keys()),
  };
  const { findings } = await checkFiles({
    files,
    paths: texts.keys(),
    catalog: portable,
    noExemptions: true,
  });
  return new Set(findings.flatMap(({ file, rule }) => {
    const { example, owner } = byPath.get(file)!;
    const isRejected = rules.includes(rule) ||
      rule === "deprecated" && owner.status !== "deprecated";
    return isRejected ? [example] : [];
  }));
}

/** The catalog without the examples that contradict it. Docs often lag behind the types. */
export async function withSoundExamples(catalog: Catalog): Promise<Catalog> {
  const all = catalog.components.flatMap((owner) =>
    owner.examples.map((example) => ({ example, owner }))
  );
  const rejected = await rejectedExamples(catalog, all);
  const components = catalog.components.map((component) => ({
    ...component,
    examples: component.examples.filter((example) => !rejected.has(example)).slice(0, MAX_EXAMPLES),
  }));
  return { ...catalog, components };
}
