import { resolve } from "node:path";
import { UserError } from "../system/errors.ts";
import { writeAtomic } from "../system/files/atomic.ts";
import { inform, print } from "./output.ts";

export const STDOUT = "-";

/** The formats that flags such as `--csv FILE` ask for, with their paths. Refuses a clash. */
export function outputFiles<Id extends string>(
  ids: Id[],
  flags: Partial<Record<Id, string>> & { json?: boolean },
): [Id, string][] {
  const taken = new Map(flags.json ? [[STDOUT, "json"]] : []);
  return ids.flatMap((id): [Id, string][] => {
    const path: string | undefined = flags[id];
    if (path === undefined) return [];
    if (path === "" || /^--\w/.test(path)) {
      throw new UserError(`--${id} needs a file to write`, {
        hint: `Give a path after it, or - for standard output.`,
      });
    }
    const target = path === STDOUT ? STDOUT : resolve(path);
    if (taken.has(target)) {
      const where = path === STDOUT ? "standard output" : path;
      throw new UserError(`--${taken.get(target)} and --${id} would both write to ${where}`, {
        hint: "Give each its own file.",
      });
    }
    taken.set(target, id);
    return [[id, path]];
  });
}

export function writeOutput(path: string, content: string): void {
  if (path === STDOUT) return print(content);
  writeAtomic(path, content);
  inform(`Wrote ${path}`);
}
