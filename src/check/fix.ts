import { dirname, join } from "node:path";
import { type ProjectFiles, withChanges } from "../project/files.ts";
import { staysInProject } from "../project/locate.ts";
import { remember } from "../system/collections/remember.ts";
import { isInside, isReadOnly } from "../system/files/paths.ts";
import { eachUninterrupted } from "../system/process/signals.ts";
import { applyEdits } from "../system/text/text_edits.ts";
import { checkFiles, type CheckRequest } from "./check.ts";
import type { Edit, Finding } from "./finding.ts";

/** A pass moves one name out of each import statement, and most other fixes take one. */
const MAX_PASSES = 200;

interface Applied {
  text: string;
  edits: Edit[];
  fixed: number;
}

export interface FixOutcome {
  fixed: number;
  /** Why a file was left as it was, by its path. */
  left: Map<string, string>;
}

/** Applies the fixes that do not touch each other; a later pass can take the rest. */
export function applyFixes(text: string, findings: Pick<Finding, "fix">[]): Applied {
  const fixes = findings.flatMap(({ fix }) => fix ? [fix] : []);
  const edits: Edit[] = [];
  let fixed = 0;
  for (const fix of fixes.sort((a, b) => a[0].start - b[0].start)) {
    if (fix[0].start <= (edits.at(-1)?.end ?? -1)) continue;
    edits.push(...fix);
    fixed++;
  }
  return { text: applyEdits(text, edits), edits, fixed };
}

function writeRefusal(root: string, file: string): string | undefined {
  const path = join(root, file);
  // A link must not lead a write out of the project, or out of the other folder that was named.
  if (!staysInProject(isInside(root, path) ? root : dirname(path))(path)) {
    return "the file is a link that leads out of the project";
  }
  if (isReadOnly(path)) return "the file is read-only";
}

/** Takes the fixes off the findings in files that `--fix` would not write, or has left. */
export function withdrawFixes(
  findings: Finding[],
  root: string,
  left: FixOutcome["left"] = new Map(),
): void {
  const reasons = new Map<string, string | undefined>(left);
  for (const finding of findings) {
    const { fix, file } = finding;
    const reason = fix && remember(reasons, file, () => writeRefusal(root, file));
    if (!reason) continue;
    delete finding.fix;
    finding.notFixed = reason;
  }
}

/** What was found in each file that parses, by its path. */
export type FoundByFile = Map<string, Pick<Finding, "fix">[]>;

/**
 * Fixes files on disk, pass by pass. `files` must give the very texts that `found` is of.
 * A pass is checked before it is written, and a file that has changed meanwhile is left.
 */
export async function fixInPasses(
  files: ProjectFiles,
  found: FoundByFile,
  findAgain: (files: ProjectFiles, paths: string[]) => Promise<FoundByFile>,
): Promise<FixOutcome> {
  const { ChangedMeanwhile, editUnchangedFile, Unwritable } = await import(
    "../system/files/edit_file.ts"
  );
  const { root } = files;
  const texts = new Map<string, string>();
  const outcome: FixOutcome = { fixed: 0, left: new Map() };
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const attempts = [...found].flatMap(([file, own]) => {
      if (outcome.left.has(file) || !own.some(({ fix }) => fix)) return [];
      const refusal = writeRefusal(root, file);
      if (refusal) {
        outcome.left.set(file, refusal);
        return [];
      }
      const before = texts.get(file) ?? files.read(file)!;
      const applied = applyFixes(before, own);
      texts.set(file, applied.text);
      return { file, before, ...applied };
    });
    if (attempts.length === 0) break;
    found = await findAgain(withChanges(files, texts), attempts.map(({ file }) => file));
    // An edit that was cut short would leave its lock and draft among the user's files.
    await eachUninterrupted(attempts, ({ file, before, edits, fixed }) => {
      try {
        if (found.has(file)) editUnchangedFile(join(root, file), before, edits);
        else outcome.left.set(file, "the file would no longer parse");
      } catch (error) {
        if (error instanceof ChangedMeanwhile) {
          outcome.left.set(file, "the file changed meanwhile; run it again");
        } else if (error instanceof Unwritable) outcome.left.set(file, error.reason);
        else throw error;
      }
      if (outcome.left.has(file)) texts.set(file, before);
      else outcome.fixed += fixed;
    });
  }
  return outcome;
}

/** Makes the fixes of a check. `check.files` must give the very texts that `findings` are of. */
export function fixFiles(findings: Finding[], check: CheckRequest): Promise<FixOutcome> {
  const byFile = (all: Finding[]): FoundByFile => Map.groupBy(all, ({ file }) => file);
  return fixInPasses(check.files, byFile(findings), async (files, paths) => {
    const result = await checkFiles({ ...check, files, paths });
    const found = byFile(result.findings);
    return new Map(result.checked.map((file) => [file, found.get(file) ?? []]));
  });
}
