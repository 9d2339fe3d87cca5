import { dirname, join } from "node:path";
import { withChanges } from "../project/files.ts";
import { staysInProject } from "../project/locate.ts";
import { groupBy } from "../system/collections/group_by.ts";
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

export function writeRefusal(root: string, file: string): string | undefined {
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

/**
 * Fixes files on disk, pass by pass. `check.files` must give the very texts that `findings` are of.
 * A pass is checked before it is written, and a file that has changed meanwhile is left.
 */
export async function fixFiles(findings: Finding[], check: CheckRequest): Promise<FixOutcome> {
  const { ChangedMeanwhile, editUnchangedFile, Unwritable } = await import(
    "../system/files/edit_file.ts"
  );
  const { root } = check.files;
  const texts = new Map<string, string>();
  const outcome: FixOutcome = { fixed: 0, left: new Map() };
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    withdrawFixes(findings, root, outcome.left);
    const fixable = groupBy(findings.filter(({ fix }) => fix), ({ file }) => file);
    if (fixable.size === 0) break;
    const attempts = [...fixable].map(([file, own]) => {
      const before = texts.get(file) ?? check.files.read(file)!;
      const applied = applyFixes(before, own);
      texts.set(file, applied.text);
      return { file, before, ...applied };
    });
    const files = withChanges(check.files, texts);
    const result = await checkFiles({ ...check, files, paths: fixable.keys() });
    const parsed = new Set(result.checked);
    // An edit that was cut short would leave its lock and draft among the user's files.
    await eachUninterrupted(attempts, ({ file, before, edits, fixed }) => {
      try {
        if (parsed.has(file)) editUnchangedFile(join(root, file), before, edits);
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
    findings = result.findings;
  }
  return outcome;
}
