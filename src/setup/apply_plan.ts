import { rmdirSync } from "node:fs";
import { join } from "node:path";
import { fileError, UserError } from "../system/errors.ts";
import { editedBytes, editUnchangedFile } from "../system/files/edit_file.ts";
import { withLock } from "../system/files/lock.ts";
import { readBytes } from "../system/files/read.ts";
import { editsBetween } from "../system/text/text_difference.ts";
import { type FileChange, foldersOf, isEmptyFolder } from "./file_changes.ts";
import type { Plan } from "./plan.ts";
import { RECEIPT_PATH } from "./receipt.ts";

/** One file that cannot take its change stops the plan before any is written. */
function requireWritable({ root, changes }: Plan): void {
  for (const { path, before, after = "" } of changes) {
    if (before === undefined) continue;
    try {
      editedBytes(join(root, path), readBytes(join(root, path)), editsBetween(before, after));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new UserError(error.message, { hint: `Nothing was changed. ${error.hint}` });
    }
  }
}

function write({ path, before, after }: FileChange, { root, keptFolders }: Plan): void {
  const edits = after === undefined ? "delete" : editsBetween(before ?? "", after);
  editUnchangedFile(join(root, path), before, edits);
  if (edits !== "delete") return;
  for (const folder of foldersOf(path)) {
    if (keptFolders.includes(folder) || !isEmptyFolder(join(root, folder))) break;
    rmdirSync(join(root, folder));
  }
}

/** Notes are added before the files that they tell of, and dropped after, in case a write fails. */
function inSafeOrder({ changes }: Plan): FileChange[] {
  const addsNotes = ({ path, before = "", after = "" }: FileChange): number =>
    Number(path === RECEIPT_PATH && after.length > before.length);
  return changes.toSorted((a, b) => addsNotes(b) - addsNotes(a));
}

/**
 * Plans again, as files may have changed while the user read `shown`, and makes those changes.
 * `redone` names the files that had changed.
 */
export function applyPlan(shown: Plan): { plan: Plan; redone: string[] } {
  try {
    return withLock(join(shown.root, "dsx setup"), () => {
      const plan = shown.again();
      requireWritable(plan);
      for (const change of inSafeOrder(plan)) write(change, plan);
      const redone = plan.changes.filter(({ path, before }) =>
        !shown.changes.some((earlier) => earlier.path === path && earlier.before === before)
      );
      return { plan, redone: redone.map(({ path }) => path) };
    });
  } catch (error) {
    throw fileError("write", shown.root, error);
  }
}
