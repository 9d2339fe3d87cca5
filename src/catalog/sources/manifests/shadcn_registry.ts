import { dirname, join, posix } from "node:path";
import { z } from "zod";
import { remember } from "../../../system/collections/remember.ts";
import { LIMITS } from "../../../system/limits.ts";
import { resolveInside } from "../../../system/files/paths.ts";
import { count, oneLine } from "../../../system/text/plain_text.ts";
import { readTextIfPresent } from "../../../system/files/read.ts";
import { asObject, asStrings } from "../../../project/folders.ts";
import { isRecord, textOf } from "../../../project/packages.ts";
import { foldName, pascalCase } from "../../../system/text/names.ts";
import { describeFrom, joinDocs } from "../../../model/prose.ts";
import { isComponentFile, readComponents } from "../read_components.ts";
import { withScratchProject } from "../scratch_project.ts";
import type { Component } from "../../../model/catalog.ts";
import { tokensFromCss } from "../../../theme/css_tokens.ts";
import { lenientList, maybe, someText } from "../../../system/data/lenient.ts";
import { blockGuides, blockNotes } from "./shadcn_blocks.ts";
import { readEach } from "./read_each.ts";
import { type Aliases, installedImport, shadcnAliasesIn } from "./shadcn_targets.ts";
import type { Entry } from "../../../model/entry.ts";
import type { Context, Document, Format } from "../../source.ts";

const variables = maybe(z.record(z.string(), z.string()));
const fileSchema = z.union([
  z.string().transform((path) => ({
    path,
    content: undefined,
    type: undefined,
    target: undefined,
  })),
  z.object({ path: z.string(), content: maybe(z.string()), type: someText, target: someText }),
]);
const itemSchema = z.object({
  name: z.string().regex(/^[\w@][\w@./-]*$/),
  type: z.string().transform((type) => type.split(":").at(-1)!),
  description: someText,
  docs: someText,
  categories: lenientList(z.string()),
  files: lenientList(fileSchema),
  cssVars: maybe(z.object({ theme: variables, light: variables, dark: variables })),
});

type Item = z.output<typeof itemSchema>;
type File = Item["files"][number];

const INCLUDED = Symbol("included");
const MAX_INCLUDES = 1000;
const MAX_BLOCKS = 100;

const isItem = (data: unknown): boolean =>
  isRecord(data) && /^(registry|components):/.test(textOf(data.type) ?? "");
const isComponent = (item: Item): boolean => item.type === "ui" || item.type === "component";
const isBlock = ({ type }: Item): boolean => type === "block";
const isEntryFile = ({ path, type }: File, { indexers }: Context): boolean =>
  isComponentFile(path, indexers) && /^$|:(ui|component)$/.test(type ?? "");
const scratchPath = ({ path }: File): string => posix.join("/", path).slice(1);

/** A registry lists paths; the code is in the built item beside it, or on disk. */
async function withCode(item: Item, document: Document, context: Context): Promise<Item> {
  const isWanted = isComponent(item) || isBlock(item) || item.type === "example" && !!document.path;
  if (!isWanted || item.files.length > 0 && item.files.every(({ content }) => content)) return item;
  const built =
    itemSchema.safeParse((await document.followIfPresent(`${item.name}.json`))?.data).data;
  if (built) return { ...item, files: built.files };
  const files = item.files.map((file) => {
    if (file.content || !document.path) return file;
    const path = resolveInside(dirname(document.path), file.path);
    context.touched.add(path);
    return { ...file, content: readTextIfPresent(path, LIMITS.sourceBytes) };
  });
  return { ...item, files };
}

/** The components in the items' code, by the path of their file. */
async function compileItems(
  items: Item[],
  source: string,
  context: Context,
): Promise<Map<string, Component[]>> {
  const files = items.flatMap((item) => item.files).filter(({ content }) => content);
  const found = new Map<string, Component[]>();
  if (files.length === 0) return found;
  const { createCompiler } = await import("../../../frameworks/typescript/program.ts");
  return await withScratchProject(
    files.map((file) => [scratchPath(file), file.content!]),
    async (folder) => {
      const entries = files.filter((file) => isEntryFile(file, context)).map((file) => ({
        specifier: scratchPath(file),
        file: join(folder, scratchPath(file)),
        subpath: "",
      }));
      const { components } = await readComponents(
        createCompiler(
          folder,
          (name) => /^@\//.test(name) ? join(folder, name.slice(2)) : undefined,
        ),
        { entries, source, reporter: context },
        context.indexers,
      );
      for (const component of components) {
        for (const path of [component.import, ...component.alsoFrom ?? []]) {
          remember(found, path, () => []).push(component);
        }
      }
      return found;
    },
  );
}

function entriesOf(
  item: Item,
  compiled: Map<string, Component[]>,
  aliases: Aliases,
  examples: Item[],
  context: Context,
): Entry[] {
  const importOf = (file?: File): string =>
    installedImport(file ?? { path: item.name }, file?.type ?? item.type, aliases);
  const entries = item.files.flatMap((file) =>
    (compiled.get(scratchPath(file)) ?? []).flatMap((component): Entry[] =>
      [component, ...component.parts].map((api) => ({
        ...api,
        import: importOf(file),
        status: api.status === "current" ? undefined : api.status,
      }))
    )
  );
  if (entries.length === 0) {
    entries.push({
      name: pascalCase(posix.basename(item.name)),
      import: importOf(item.files.find((file) => isEntryFile(file, context))),
    });
  }
  const main = entries.find(({ name }) => foldName(name) === foldName(item.name)) ?? entries[0];
  const { description, docs } = describeFrom(item.description ?? "");
  main.description ||= description;
  main.docs = joinDocs(
    main.docs,
    docs,
    oneLine(item.docs ?? ""),
    oneLine(item.categories.join(", ")),
  );
  main.examples = examples.filter(({ name }) => name.startsWith(`${item.name}-`))
    .flatMap(({ name, files }) => files[0]?.content ? [{ name, code: files[0].content }] : []);
  return entries;
}

function themeOf({ cssVars }: Item): string {
  const block = (selector: string, values: Record<string, string> = {}): string =>
    `${selector} {${
      Object.entries(values).filter(([name, value]) =>
        /^[\w-]+$/.test(name) && !/[;{}]/.test(value)
      )
        .map(([name, value]) => `--${name.replace(/^--/, "")}: ${value};`).join("")
    }}`;
  return block("@theme", cssVars?.theme) + block(":root", cssVars?.light) +
    block(".dark", cssVars?.dark);
}

const includesOf = (data: unknown): string[] => isRecord(data) ? asStrings(data.include) : [];

/** The items of a registry and of those that it includes, with paths from the outermost one's folder. */
async function itemsOf(
  document: Document,
  context: Context,
  folder = ".",
  seen = new Set([document]),
): Promise<Item[]> {
  const { id, data } = document;
  const listed = Array.isArray(data) ? data : isItem(data) ? [data] : asObject(data).items;
  const own = (Array.isArray(listed) ? listed : []).map((item, i): [string, unknown] => [
    isRecord(item) && textOf(item.name) || `item ${i + 1}`,
    item,
  ]);
  const included = includesOf(data).map((path): [string, unknown] => [path, INCLUDED]);
  const lists = await readEach([...included, ...own], id, context, async (given, label) => {
    if (given !== INCLUDED) {
      const item = itemSchema.parse(given);
      const files = item.files.map((file) => ({ ...file, path: posix.join(folder, file.path) }));
      return [{ ...item, files }];
    }
    const other = await document.follow(label);
    if (seen.has(other)) return [];
    if (seen.size >= MAX_INCLUDES) throw new Error(`over ${MAX_INCLUDES} registries are included`);
    return await itemsOf(other, context, posix.join(folder, posix.dirname(label)), seen.add(other));
  });
  return lists.flat();
}

export const shadcnRegistry: Format = {
  kind: "shadcn-registry",
  title: "a shadcn registry",
  recognizes: (data) =>
    isItem(data) || Array.isArray(data.items) && data.items.some(isItem) ||
    includesOf(data).some((path) => posix.basename(path) === "registry.json"),
  async read(document, context) {
    const { id, data } = document;
    const listed = await itemsOf(document, context);
    const unread = listed.filter(isBlock).slice(MAX_BLOCKS);
    if (unread.length > 0) {
      context.warn(
        `${id}: left out ${count(unread.length, "block")}, after the first ${MAX_BLOCKS}`,
      );
    }
    const items = await readEach(
      listed.filter((item) => !unread.includes(item)).map((item) => [item.name, item]),
      id,
      context,
      (item) => withCode(item as Item, document, context),
    );
    const components = items.filter(isComponent);
    const compiled = await compileItems(components, id, context);
    const aliases = shadcnAliasesIn(context.root);
    const examples = items.filter(({ type }) => type === "example");
    const entries = components.flatMap((item) =>
      entriesOf(item, compiled, aliases, examples, context)
    );
    const blocks = items.filter(isBlock);
    // A registry's themes are alternatives, of which the first is the default.
    const themed = [
      ...items.filter((item) => item.cssVars && !isComponent(item)).slice(0, 1),
      ...components,
    ];
    return {
      name: isRecord(data) ? someText.parse(data.name) : undefined,
      entries: [...entries, ...blockNotes(blocks, entries)],
      guides: blockGuides(blocks, id),
      tokens: tokensFromCss(themed.map((item) => ({ source: id, text: themeOf(item) }))),
    };
  },
};
