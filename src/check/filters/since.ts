import { UserError } from "../../system/errors.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { findProgram, runProcess } from "../../system/process/process.ts";
import { type ProjectFiles, withChanges } from "../../project/files.ts";
import { isCheckable } from "../facts/read_facts.ts";

const PARALLEL_READS = 8;

export interface Changes {
  /** Files that differ from the earlier state, untracked ones included. */
  changed: Set<string>;
  earlier: ProjectFiles;
}

/** Compares the working tree with the commit where it forked from `ref`. */
export async function changesSince(ref: string, files: ProjectFiles): Promise<Changes> {
  const program = findProgram("git");
  if (!program) {
    throw new UserError("Cannot use --since: git is not on PATH", {
      hint: "Install git, or compare with a baseline: dsx check --write-baseline FILE",
    });
  }
  const env = process.env as Record<string, string>;
  const run = (...args: string[]): ReturnType<typeof runProcess> =>
    runProcess({ command: [program, "-c", "core.fsmonitor=false", ...args], cwd: files.root, env });
  const git = async (...args: string[]): Promise<string> => {
    const { code, stdout, stderr } = await run(...args);
    if (code === 0) return stdout;
    const cause = oneLine(stderr.split("\n")[0].replace(/^fatal: /, ""), 200) ||
      "git knows no such commit";
    throw new UserError(`Cannot compare with ${ref}: ${cause}`, {
      hint:
        "In a git repository, give a branch, tag or commit. A shallow clone must fetch it first.",
    });
  };
  const commit =
    (await git("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`)).trim();
  const base = (await run("merge-base", commit, "HEAD")).stdout.trim() || commit;
  const [differences, untracked] = await Promise.all([
    git("diff", "--name-status", "--find-renames", "--relative", "-z", base, "--"),
    git("ls-files", "--others", "--exclude-standard", "-z"),
  ]);

  /** For each path now, its path then; null for a new file. */
  const origins = new Map<string, string | null>();
  for (const path of untracked.split("\0").filter(Boolean)) origins.set(path, null);
  const fields = differences.split("\0");
  for (let i = 0; i + 1 < fields.length;) {
    const [status, path] = [fields[i++], fields[i++]];
    origins.set(path, status === "A" ? null : path);
    if (/^[RC]/.test(status)) origins.set(fields[i++], path);
  }

  const then = new Map<string, string | null>();
  const waiting = [...origins].filter(([path]) =>
    isCheckable(path) || /(?:config|package)[^/]*\.json$/.test(path)
  );
  while (waiting.length > 0) {
    await Promise.all(
      waiting.splice(0, PARALLEL_READS).map(async ([path, origin]) => {
        const text = origin && await git("cat-file", "blob", `${base}:./${origin}`);
        then.set(path, text?.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") ?? null);
      }),
    );
  }
  return { changed: new Set(origins.keys()), earlier: withChanges(files, then) };
}
