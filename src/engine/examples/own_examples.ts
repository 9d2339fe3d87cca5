import type { Component, Example } from "../../model/catalog.ts";
import type { OpenProject } from "../../model/open_project.ts";
import { marksOf, tagOf } from "../../model/tags.ts";
import { resolveName } from "../../lookups/resolve.ts";
import { filesOnDisk } from "../../project/files.ts";
import { UserError } from "../../system/errors.ts";
import { fingerprint } from "../../system/hash.ts";
import { readCached, writeCached } from "../../system/runtime/cache.ts";
import { kebabCase } from "../../system/text/names.ts";
import { pagesIn, textIn } from "../../lookups/pages.ts";

// Examples from the project's own code are found when they are asked for. In the catalog, they
// would make it stale with every edit to a page.

const CACHE = "own-examples";
const MOST = { filesParsed: 16, fileLength: 60_000 };

export interface OwnExampleRequest {
  /** The folder that holds the project's code. */
  root: string;
  names: string[];
  from?: string;
  /** Leave alone the components that have an example, and trust one that is cached while its file stays. */
  quick?: boolean;
  /** Write nothing, and read nothing outside the repository. */
  confined?: boolean;
}

interface Cached {
  /** Of all the files that were chosen from. */
  stamp: string;
  /** Of the files that the examples are from. */
  ownStamp: string;
  examples: Example[];
}

function cachedAt(key: string): Cached | undefined {
  try {
    return JSON.parse(readCached(CACHE, key) ?? "");
  } catch {
    return undefined;
  }
}

/** For each name, the components whose uses may show it. A part is best seen in what it belongs to. */
function subjectsOf(
  { catalog }: OpenProject,
  { names, from, quick }: OwnExampleRequest,
): Component[][] {
  return names.flatMap((name) => {
    const component = resolveName(catalog, name, from)[0]?.component;
    if (!component || component.icon || component.status === "deprecated") return [];
    const owner = catalog.components.find((one) =>
      one.name === component.parent && one.sources[0] === component.sources[0]
    );
    const subjects = owner ? [owner, component] : [component];
    return quick && subjects.some(({ examples }) => examples.length > 0) ? [] : [subjects];
  });
}

/** The project with the uses of some components in its own code added to their examples. */
export async function withOwnExamples(
  project: OpenProject,
  request: OwnExampleRequest,
): Promise<OpenProject> {
  const subjects = subjectsOf(project, request);
  if (subjects.length === 0) return project;
  const { root, quick, confined } = request;
  const disk = filesOnDisk(root);
  const files = confined ? (await import("../../project/bounds.ts")).withinBounds(disk) : disk;
  const stampOf = (paths: string[]): string =>
    fingerprint(...paths.flatMap((path) => [path, textIn(files, path)]));
  const ownStampOf = (examples: Example[]): string =>
    stampOf(examples.map(({ name }) => name.replace(/:\d+$/, "")));
  let pages: Map<string, string> | undefined;

  async function examplesOf(component: Component): Promise<Example[]> {
    const key = fingerprint(
      root,
      component.name,
      component.import,
      JSON.stringify([project.settings.sections, project.catalog.sources]),
    );
    const cached = cachedAt(key);
    if (quick && cached?.examples.length && cached.ownStamp === ownStampOf(cached.examples)) {
      return cached.examples;
    }
    const { name, framework, aliases = [] } = component;
    const names = framework ? [name, ...aliases].flatMap((one) => [one, kebabCase(one)]) : [name];
    const spellings = names.map(RegExp.escape).join("|");
    const marks = marksOf(component.selector ?? "").map((mark) => `|[\\s[]${mark}\\b`);
    const tag = new RegExp(`<(?:\\w+\\.)?(?:${spellings})[\\s/>.<]${marks.join("")}`);
    // The system's own files show how it is built, and short files hold the plain uses.
    const systemFiles = new Set(project.catalog.components.map(({ file }) => file));
    const paths = [...pages ??= pagesIn(files, { isAngular: !!component.selector })]
      .filter(([path, text]) =>
        path !== component.file && text.length <= MOST.fileLength && tag.test(text)
      )
      .map(([path, text]) => ({
        path,
        rank: text.length + (systemFiles.has(path) ? MOST.fileLength : 0),
      }))
      .sort((a, b) => a.rank - b.rank).slice(0, MOST.filesParsed).map(({ path }) => path);
    if (paths.length === 0) return [];
    const stamp = stampOf(paths);
    if (cached?.stamp === stamp) return cached.examples;
    const examples = await (await import("./choose_uses.ts")).chooseUses(
      component,
      paths,
      files,
      project,
    );
    const result: Cached = { stamp, ownStamp: ownStampOf(examples), examples };
    if (!confined) writeCached(CACHE, key, JSON.stringify(result));
    return examples;
  }

  const found = new Map<Component, Example[]>();
  for (const choices of subjects) {
    for (const subject of choices) {
      // A lookup is still answered where the project's code or settings cannot be read.
      const examples = found.get(subject) ?? await examplesOf(subject).catch((error) => {
        if (error instanceof UserError) return [];
        throw error;
      });
      if (examples.length > 0) found.set(subject, examples);
      if (examples.some(({ code }) => code.includes(`<${tagOf(choices.at(-1)!)}`))) break;
    }
  }
  if (found.size === 0) return project;
  const components = project.catalog.components.map((one) =>
    found.has(one) ? { ...one, examples: [...one.examples, ...found.get(one)!] } : one
  );
  return { ...project, catalog: { ...project.catalog, components } };
}
