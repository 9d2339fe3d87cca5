import type { FileFacts, Position } from "../model/facts.ts";
import { locator } from "../syntax/lines.ts";
import { messageOf, UserError } from "../system/errors.ts";
import { oneLine } from "../system/text/plain_text.ts";
import { isCheckable, ParseFailure, readFacts } from "./facts/read_facts.ts";
import type { Project } from "./project/project.ts";

export interface Remark extends Position {
  file: string;
  reason: string;
}

/** Why a file could not be read. An error that is not the file's doing is thrown again. */
export function whyUnread(path: string, text: string | undefined, error: unknown): Remark {
  const tooDeep = error instanceof RangeError;
  if (!(tooDeep || error instanceof ParseFailure || error instanceof UserError)) throw error;
  const place = locator(text ?? "")(error instanceof ParseFailure ? error.offset : 0);
  const reason = tooDeep ? "It is nested too deeply" : oneLine(messageOf(error), 300);
  return { file: path, ...place, reason };
}

/** Gives `visit` the facts of each file that a check would read. Returns those that cannot be read. */
export async function readFiles(
  project: Project,
  paths: string[],
  visit: (facts: FileFacts) => void,
): Promise<Remark[]> {
  const { scripts, folders, policy } = project;
  const wanted = [...new Set(paths)].filter((path) => !policy.ignores(path));
  const unread = wanted.filter((path) => !isCheckable(path) && folders.isClosed(path))
    .map((file) => ({ file, line: 1, column: 1, reason: "Permission is denied" }));
  const checkable = wanted.filter(isCheckable);
  await project.loadFrameworks(checkable);
  await scripts.visitAll(checkable, async (path) => {
    let text: string | undefined;
    try {
      text = folders.files.read(path);
      if (text !== undefined) visit(await readFacts(path, text, project));
    } catch (error) {
      unread.push(whyUnread(path, text, error));
    }
  });
  return unread;
}
