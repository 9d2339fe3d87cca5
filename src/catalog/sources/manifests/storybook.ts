import { posix } from "node:path";
import { z } from "zod";
import { listed, oneLine } from "../../../system/text/plain_text.ts";
import { parseDocText } from "../../../syntax/doc_comment.ts";
import { importsIn } from "../../../syntax/imports.ts";
import { isRecord } from "../../../project/packages.ts";
import { guideFrom, notesFromPage } from "../docs/pages.ts";
import { foldName, mostCommon, packageNameOf, wordsOf } from "../../../system/text/names.ts";
import { describeFrom, examplesOfDoc, joinDocs } from "../../../model/prose.ts";
import { isComponentName, statusOfDoc, statusOfPath, worse } from "../../../model/status.ts";
import type { Guide } from "../../../model/catalog.ts";
import { lenientList, maybe, nameSchema, someText } from "../../../system/data/lenient.ts";
import { readEach } from "./read_each.ts";
import type { Entry } from "../../../model/entry.ts";
import type { Document, Format } from "../../source.ts";
import { docgenFields, propsOf } from "./storybook_props.ts";

const pageSchema = z.object({ name: someText, title: someText, content: z.string() });

const subcomponentSchema = z.object({
  name: nameSchema,
  import: someText,
  description: someText,
  summary: someText,
  jsDocTags: maybe(z.record(z.string(), z.unknown())),
  ...docgenFields,
});

const entrySchema = subcomponentSchema.extend({
  id: someText,
  path: someText,
  stories: lenientList(z.object({ name: nameSchema, snippet: someText, description: someText })),
  docs: lenientList(pageSchema),
  subcomponents: maybe(z.record(z.string(), z.unknown())),
});

type StoriesFile = z.output<typeof entrySchema>;

const NOT_COMPONENTS =
  /^(examples?|demos?|patterns?|recipes?|sandbox|playground|showcase|hooks?|tokens?|integrations?|internal)$/;
const DEMO = /(?<=[a-z])(Example|Demo|Story|Stories)s?$/;
const WRAPPER = /(?<=[a-z])(Example|Demo|Story|Stories|Wrapper|Template|Playground)s?$/;

/** What a `$ref` points at: a file of the same build, then a JSON pointer. */
async function dereference(
  value: unknown,
  document: Document,
): Promise<Record<string, unknown> | undefined> {
  if (!isRecord(value) || typeof value.$ref !== "string") return undefined;
  const [file, pointer = ""] = value.$ref.split("#");
  let target = file ? (await document.follow(file, 1)).data : document.data;
  for (const step of pointer.split("/").slice(1)) {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    target = isRecord(target) ? target[key] ?? target[decodeURIComponent(key)] : undefined;
  }
  if (isRecord(target)) return target;
  throw new Error(`its reference ${value.$ref} points at nothing`);
}

async function inlinePage(page: unknown, document: Document): Promise<unknown> {
  return isRecord(page) ? { ...page, ...await dereference(page.mdx, document) } : page;
}

/** An entry of the split form, as the inline form would have it. */
async function inlineEntry(entry: unknown, document: Document): Promise<unknown> {
  if (!isRecord(entry)) return entry;
  const [docgen, stories, ...docs] = await Promise.all([
    dereference(entry.docgen, document),
    dereference(entry.stories, document),
    ...Object.values(isRecord(entry.docs) ? entry.docs : {}).map((page) =>
      inlinePage(page, document)
    ),
  ]);
  return { ...entry, ...stories, ...docgen, docs };
}

function describe(source: z.output<typeof subcomponentSchema>): Omit<Entry, "name"> {
  const doc = parseDocText(source.description || source.summary || "");
  for (const [tag, texts] of Object.entries(source.jsDocTags ?? {})) {
    doc.tags.set(
      tag,
      [texts].flat().map((text) => typeof text === "string" ? text.trim() : "").concat(""),
    );
  }
  const { status, replacement } = statusOfDoc(doc);
  return {
    ...describeFrom(doc.text),
    status: status === "current" ? undefined : status,
    replacement,
    props: propsOf(source),
    examples: examplesOfDoc(doc),
  };
}

/** Which component a stories file is about, if any. */
function subjectOf(file: StoriesFile): { name: string; isWrapper: boolean } | undefined {
  const isUsed = (name: string): boolean =>
    file.stories.some(({ snippet }) =>
      new RegExp(`<${name.replaceAll("$", "\\$")}[\\s./>]`).test(snippet ?? "")
    );
  if (!/^[\p{L}_$][\p{L}\p{N}_$.]*$/u.test(file.name)) {
    // A web component goes by its tag.
    return /^[a-z][a-z\d]*(-[a-z\d]+)+$/.test(file.name) && isUsed(file.name)
      ? { name: file.name, isWrapper: false }
      : undefined;
  }
  if (!isComponentName(file.name) || /Context$/.test(file.name) && !propsOf(file)) return undefined;
  const wrapped = file.name.replace(WRAPPER, "");
  const imports = importsIn(file.import ?? "").map(({ local }) => local);
  const isListed = (name: string): boolean => isUsed(name) || imports.includes(name);
  if (wrapped !== file.name && isListed(wrapped)) return { name: wrapped, isWrapper: true };
  const group = file.id?.split("-")[0] ?? "";
  if (NOT_COMPONENTS.test(group) && !(group.startsWith("pattern") && propsOf(file))) {
    return undefined;
  }
  if (DEMO.test(file.name)) {
    // The demo hides the component, but the file and the sidebar are still named after it.
    const stem = posix.basename(file.path ?? "").split(".")[0];
    const isNamed = foldName(stem) === foldName(wrapped) &&
      foldName(file.id ?? "").endsWith(foldName(wrapped));
    return isNamed ? { name: wrapped, isWrapper: true } : undefined;
  }
  const hasDocgen = file.reactDocgen ?? file.reactDocgenTypescript ?? file.reactComponentMeta ??
    file.argTypes;
  const isBare = !file.import && file.stories.every(({ snippet }) => !snippet);
  return hasDocgen || isListed(file.name.split(".")[0]) || isBare && file.description
    ? { name: file.name, isWrapper: false }
    : undefined;
}

/** The components of a file that is named after their family, as Progress is after ProgressBar. */
function familyMembersOf({ id = "", name, stories, import: lines = "" }: StoriesFile): string[] {
  if (NOT_COMPONENTS.test(id.split("-")[0]) || !isComponentName(name)) return [];
  return importsIn(lines).map(({ local }) => local)
    .filter((local) =>
      local.startsWith(name) && !WRAPPER.test(local) &&
      stories.some(({ snippet }) => snippet?.includes(`<${local}`))
    );
}

/** `import` lists all that the stories use; only the line with the component counts. */
function importOf(
  name: string,
  lines: string | undefined,
  path = ".",
): Pick<Entry, "name" | "import" | "defaultExport"> {
  const [head, ...rest] = name.split(".");
  const imports = importsIn(lines ?? "");
  const found = imports.find(({ local }) => local === head) ??
    imports.find((one) => one.name === head);
  if (!found) return { name };
  const isDefault = found.name === "default";
  const from = found.from.startsWith(".")
    ? `./${posix.join(posix.dirname(path.replace(/^\/.*/, ".")), found.from)}`
    : found.from;
  return {
    name: [isDefault ? head : found.name, ...rest].join("."),
    import: from,
    defaultExport: isDefault || undefined,
  };
}

function entriesOf(file: StoriesFile, name: string, isWrapper: boolean): Entry[] {
  // For `Menu.Root`, docgen may have read another component of the same file.
  const read = (file.reactDocgen ?? file.reactDocgenTypescript)?.displayName;
  const [holder, part] = name.split(".");
  const isAnother = part && read && !read.endsWith(part) &&
    (read !== holder || !!file.jsDocTags?.deprecated);
  const own = describe(isAnother ? { name } : file);
  const pages = file.docs.map(({ content }) => notesFromPage(content));
  const nameWords = wordsOf(name);
  const byId = statusOfPath(
    (file.id ?? "").split("-").filter((word) => !nameWords.includes(word)).join("/"),
  );
  const main: Entry = {
    ...own,
    ...importOf(name, file.import, file.path),
    props: isWrapper ? undefined : own.props,
    status: byId === "current" ? own.status : worse(byId, own.status ?? "current"),
    description: own.description || pages[0]?.description,
    docs: joinDocs(
      own.docs,
      ...pages.flatMap((page) => [own.description && page.description, page.docs]),
      ...file.stories.map((story) => story.description && oneLine(story.description)),
    ),
    stories: file.stories.map((story) => story.name),
    examples: [
      ...file.stories.flatMap(({ name, snippet }) => snippet ? [{ name, code: snippet }] : []),
      ...[own, ...pages].flatMap((one) => one.examples ?? []),
    ],
  };
  const head = main.name.split(".")[0];
  const snippets = file.stories.map(({ snippet }) => snippet).join("\n");
  const parts = Object.entries(file.subcomponents ?? {}).flatMap(([key, data]): Entry[] => {
    const part = subcomponentSchema.safeParse({ ...isRecord(data) && data, name: key }).data;
    if (!part || !/^[A-Z][\w.]*$/.test(key)) return [];
    // It may be an export of its own, such as CardHeader.
    const isExport = !key.includes(".") && !snippets.includes(`<${head}.${key}`) &&
      (key.startsWith(head) ||
        importsIn(`${part.import};${file.import}`).some(({ local }) => local === key));
    const described = describe(part);
    const isQualified = isExport || key.startsWith(`${head}.`);
    return [{
      ...described,
      name: isQualified ? key : `${head}.${key}`,
      import: isExport && importOf(key, part.import).import || main.import,
      status: main.status === "deprecated" && main.name === head ? main.status : described.status,
    }];
  });
  return [main, ...parts];
}

async function guidesOf(
  document: Document | undefined,
  context: Parameters<Format["read"]>[1],
): Promise<Guide[]> {
  if (!document || !isRecord(document.data) || !isRecord(document.data.docs)) return [];
  const guides = await readEach(
    Object.entries(document.data.docs),
    document.id,
    context,
    async (data, id) => {
      const page = pageSchema.parse(await inlinePage(data, document));
      return guideFrom(oneLine(page.title ?? page.name ?? id), document.id, page.content);
    },
  );
  return guides.flat();
}

export const storybook: Format = {
  kind: "storybook",
  title: "a Storybook manifest",
  recognizes: (data) =>
    isRecord(data.components) ||
    "v" in data && (Array.isArray(data.components) || isRecord(data.docs)),
  async read(document, context) {
    const { components, v: version } = document.data as Record<string, unknown>;
    if (typeof components !== "object" || !components) {
      return { guides: await guidesOf(document, context) };
    }
    if (typeof version === "number" && version > 1) {
      context.warn(
        `${document.id}: its format is version ${version}, newer than this dsx knows, so parts may be missed`,
      );
    }
    const files = await readEach(
      Object.entries(components),
      document.id,
      context,
      async (data, id) => {
        const file = entrySchema.parse(await inlineEntry(data, document));
        return { ...file, id: file.id ?? id };
      },
    );
    const entries: Entry[] = [];
    const leftOut = new Set<string>();
    const guides = await guidesOf(await document.followIfPresent("docs.json"), context);
    for (const file of files) {
      const subject = subjectOf(file);
      const kin = subject ? [] : familyMembersOf(file);
      if (subject) entries.push(...entriesOf(file, subject.name, subject.isWrapper));
      else if (kin.length > 0) entries.push(...kin.flatMap((name) => entriesOf(file, name, true)));
      else {
        const pages = file.docs.flatMap((page) =>
          guideFrom(oneLine(page.title ?? file.name), document.id, page.content)
        );
        guides.push(...pages);
        if (pages.length === 0) leftOut.add(file.name);
      }
    }
    for (const { name } of entries) leftOut.delete(name);
    if (leftOut.size > 0) {
      context.warn(
        `${document.id}: left out stories that show no component of their own: ${
          listed([...leftOut])
        }`,
      );
    }
    const packagesOf = (specifiers: (string | undefined)[]): string[] =>
      specifiers.flatMap((one) => packageNameOf(one ?? "") ?? []);
    const name = mostCommon(packagesOf(entries.map((entry) => entry.import))) ??
      mostCommon(
        packagesOf(
          files.filter((file) => DEMO.test(file.name)).map((file) =>
            importOf(file.name, file.import).import
          ),
        ),
      );
    for (const entry of entries) entry.import ??= name;
    // A page that is named after a component describes it.
    const notes = guides.map((guide): Entry => ({
      name: guide.name.split("/").at(-1)!,
      ...notesFromPage(guide.text),
      noteOnly: true,
    }));
    return { name, entries: [...entries, ...notes], guides };
  },
};
