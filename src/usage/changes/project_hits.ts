import { join } from "node:path";
import { applyFixes, writeRefusal } from "../../check/fix.ts";
import { Project } from "../../check/project/project.ts";
import { readFiles, type Remark } from "../../check/read_files.ts";
import type { CheckSettings } from "../../check/settings.ts";
import type { FileFacts } from "../../model/facts.ts";
import { type ProjectFiles, withChanges } from "../../project/files.ts";
import { UserError } from "../../system/errors.ts";
import { editUnchangedFile } from "../../system/files/edit_file.ts";
import { eachUninterrupted } from "../../system/process/signals.ts";
import { pascalCase } from "../../system/text/names.ts";
import type { Comparison } from "./comparison.ts";
import { ElementHits } from "./element_hits.ts";
import type { Hit } from "./hit.ts";
import { brokenImports, isUncompared } from "./import_hits.ts";
import { TokenHits } from "./token_hits.ts";

/** A pass moves one name out of each import statement. */
const MAX_PASSES = 200;

export interface FileHits {
  path: string;
  text: string;
  usesSystem: boolean;
  /** The lines of its imports from the system of which the catalogs cannot tell. */
  uncompared: number[];
  hits: (Hit & { line: number })[];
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
  ): Promise<{ found: FileHits[]; unparsed: Remark[] }> {
    const project = new Project(files, this.comparison.old.catalog, this.settings);
    const found: FileHits[] = [];
    const unparsed = await readFiles(project, paths, (facts) => {
      const { path, text } = facts;
      const hits = this.#hitsIn(facts, project)
        .map((hit) => ({ ...hit, line: facts.locate(hit.offset).line }));
      const usesSystem = hits.length > 0 ||
        [...facts.elements, ...facts.imports].some(({ target }) => target);
      const uncompared = facts.imports.filter((item) => isUncompared(item, this.comparison))
        .map(({ start }) => facts.locate(start).line);
      found.push({ path, uncompared, usesSystem, text: hits.length > 0 ? text : "", hits });
    });
    return { found, unparsed };
  }

  /** Writes the certain fixes, pass by pass. Gives how many, and why a file was left. */
  async fix(found: FileHits[]): Promise<{ fixed: number; left: Map<string, string> }> {
    const { root } = this.files;
    const left = new Map<string, string>();
    let fixed = 0;
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const attempts = found.flatMap(({ path, text, hits }) => {
        const fixable = hits.filter(({ fix }) => fix);
        const refusal = fixable.length > 0 && writeRefusal(root, path);
        if (refusal) left.set(path, refusal);
        if (fixable.length === 0 || left.has(path)) return [];
        // Props go first: once its import has changed, the old catalog may not know an element.
        const inner = fixable.filter(({ change }) => /^(?:prop|value|token)-/.test(change.kind));
        return { path, before: text, ...applyFixes(text, inner.length > 0 ? inner : fixable) };
      });
      if (attempts.length === 0) break;
      const texts = new Map(attempts.map(({ path, text }) => [path, text]));
      const next = await this.find([...texts.keys()], withChanges(this.files, texts));
      for (const { file } of next.unparsed) left.set(file, "the file would no longer parse");
      await eachUninterrupted(attempts.filter(({ path }) => !left.has(path)), (attempt) => {
        try {
          editUnchangedFile(join(root, attempt.path), attempt.before, attempt.edits);
          fixed += attempt.fixed;
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          left.set(attempt.path, error.message.replace(/^.*: /, ""));
        }
      });
      found = next.found;
    }
    return { fixed, left };
  }
}
