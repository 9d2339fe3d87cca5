import { fixInPasses, type FixOutcome, type FoundByFile } from "../../check/fix.ts";
import { unreadMdxPages } from "../../check/mdx_files.ts";
import { Project } from "../../check/project/project.ts";
import { readFiles, type Remark } from "../../check/read_files.ts";
import type { CheckSettings } from "../../check/settings.ts";
import type { FileFacts } from "../../model/facts.ts";
import { type ProjectFiles, withChanges } from "../../project/files.ts";
import { pascalCase } from "../../system/text/names.ts";
import type { Comparison } from "./comparison.ts";
import { ElementHits } from "./element_hits.ts";
import type { Hit } from "./hit.ts";
import { brokenImports, isUncompared } from "./import_hits.ts";
import { TokenHits } from "./token_hits.ts";

export interface FileHits {
  path: string;
  text: string;
  usesSystem: boolean;
  /** The lines of its imports from the system of which the catalogs cannot tell. */
  uncompared: number[];
  hits: (Hit & { line: number })[];
}

interface Search {
  found: FileHits[];
  unparsed: Remark[];
  /** Files whose tags could not be read, such as MDX pages and Pug templates. */
  tagsUnread: string[];
}

/** Props go first: once its import has changed, the old catalog may not know an element. */
function nextFixes(found: FileHits[]): FoundByFile {
  return new Map(found.map(({ path, hits }) => {
    const inner = hits.filter(({ fix, change }) =>
      fix && /^(?:prop|value|token)-/.test(change.kind)
    );
    return [path, inner.length > 0 ? inner : hits];
  }));
}

/** The code of one project, read as the old catalog knew it. */
export class ProjectHits {
  readonly #tokens: TokenHits;

  constructor(
    private readonly comparison: Comparison,
    private readonly files: ProjectFiles,
    private readonly settings: CheckSettings,
  ) {
    this.#tokens = new TokenHits(comparison.tokens, comparison.next.catalog.tokens);
  }

  #hitsIn(facts: FileFacts, project: Project): Hit[] {
    const broken = brokenImports(facts, this.comparison, project);
    const elements = new ElementHits(facts, this.comparison, project);
    const ofTags = facts.elements.flatMap((element) => {
      const tag = element.kind === "component" && element.tag.includes("-")
        ? pascalCase(element.tag)
        : element.tag;
      const hit = [...broken].find(([{ local }]) => `${tag}.`.startsWith(`${local}.`))?.[1];
      const own = hit ? [{ change: hit.change, offset: element.start, related: true }] : [];
      return [...own, ...elements.of(element, !!hit)];
    });
    return [...broken.values(), ...ofTags, ...this.#tokens.in(facts)];
  }

  async find(
    paths: string[],
    files = this.files,
  ): Promise<Search> {
    const project = new Project(files, this.comparison.old.catalog, this.settings);
    const found: FileHits[] = [];
    const tagsUnread = unreadMdxPages(paths, project);
    const unparsed = await readFiles(project, paths, (facts) => {
      const { path, text } = facts;
      if (facts.unreadMarkup) tagsUnread.push(path);
      const hits = this.#hitsIn(facts, project)
        .map((hit) => ({ ...hit, line: facts.locate(hit.offset).line }));
      const usesSystem = hits.length > 0 ||
        [...facts.elements, ...facts.imports].some(({ target }) => target);
      const uncompared = facts.imports.filter((item) => isUncompared(item, this.comparison))
        .map(({ start }) => facts.locate(start).line);
      found.push({ path, uncompared, usesSystem, text: hits.length > 0 ? text : "", hits });
    });
    return { found, unparsed, tagsUnread };
  }

  /** Writes the certain fixes. */
  fix(found: FileHits[]): Promise<FixOutcome> {
    const texts = found.filter(({ hits }) => hits.length > 0)
      .map(({ path, text }) => [path, text] as const);
    return fixInPasses(
      withChanges(this.files, new Map(texts)),
      nextFixes(found),
      async (files, paths) => nextFixes((await this.find(paths, files)).found),
    );
  }
}
