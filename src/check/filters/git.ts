import type { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import { messageOf, UserError } from "../../system/errors.ts";
import { findProgram } from "../../system/process/process.ts";
import { oneLine } from "../../system/text/plain_text.ts";

const FETCH_HINT = "Fetch the history with: git fetch --unshallow origin. " +
  "In GitHub Actions, give actions/checkout fetch-depth: 0.";

/** Asks git about the repository round `folder`, for a comparison with `ref`. */
export class Git {
  readonly #program: string;

  constructor(private readonly folder: string, private readonly ref: string) {
    const program = findProgram("git");
    if (!program) {
      throw new UserError(`Cannot compare with ${ref}: git is not on PATH`, {
        hint: "Install git. A check can use a baseline instead: dsx check --write-baseline FILE",
      });
    }
    this.#program = program;
  }

  #failure(cause: string, hint = "In a git repository, give a branch, tag or commit."): UserError {
    return new UserError(`Cannot compare with ${this.ref}: ${cause}`, { hint });
  }

  /** Undefined where git says no without saying why, as for a name that it does not know. */
  #run(args: string[], input?: string): Buffer | undefined {
    const { status, stdout, stderr, error } = spawnSync(
      this.#program,
      ["-c", "core.fsmonitor=false", "--no-optional-locks", ...args],
      { cwd: this.folder, input, maxBuffer: 2 ** 31 - 1, windowsHide: true },
    );
    if (status === 0 && !error) return stdout;
    const cause = error ? messageOf(error) : stderr.toString().split("\n")[0];
    if (cause) throw this.#failure(oneLine(cause.replace(/^fatal: /, ""), 200));
  }

  #line(...args: string[]): string | undefined {
    return this.#run(args)?.toString().trim();
  }

  /** The output of a command that was given `-z`. */
  fields(...args: string[]): string[] {
    const output = this.#run(args);
    if (!output) throw this.#failure(`git ${args[0]} failed`);
    return output.toString().split("\0").slice(0, -1);
  }

  /** The top of the repository, and the folder's path from there: empty, or with a last slash. */
  place(): { top: string; prefix: string } {
    const output = this.#run(["rev-parse", "--show-toplevel", "--show-prefix"])!;
    const [top, prefix] = output.toString().split("\n");
    return { top, prefix };
  }

  isShallow(): boolean {
    return this.#line("rev-parse", "--is-shallow-repository") === "true";
  }

  /** The commit that the ref names. */
  commit(): string {
    const { ref } = this;
    const commit = this.#line(
      "rev-parse",
      "--verify",
      "--quiet",
      "--end-of-options",
      `${ref}^{commit}`,
    );
    if (!commit) {
      if (!this.isShallow()) throw this.#failure("git knows no such commit");
      throw this.#failure(
        "this shallow clone lacks that commit",
        `${FETCH_HINT} Fetch its branch too.`,
      );
    }
    return commit;
  }

  /** The commit where HEAD left the ref. */
  forkPoint(): string {
    const commit = this.commit();
    // On a branch with no commit yet, there is no HEAD.
    if (!this.#line("rev-parse", "--verify", "--quiet", "HEAD")) return commit;
    const base = this.#line("merge-base", commit, "HEAD");
    if (base || !this.isShallow()) return base ?? commit;
    // A commit names its parents even where they are cut off, as a pull request's merge does.
    const [header] = this.#line("cat-file", "commit", "HEAD")!.split("\n\n");
    if (header.includes(`\nparent ${commit}`)) return commit;
    throw this.#failure(
      "this shallow clone lacks the history back to where the branch left it",
      FETCH_HINT,
    );
  }

  /** The bytes of each object, through one process. Undefined for one that the repository lacks. */
  blobs(names: string[]): (Uint8Array | undefined)[] {
    if (names.length === 0) return [];
    const output = this.#run(["cat-file", "--batch"], `${names.join("\n")}\n`);
    if (!output) throw this.#failure("git cat-file failed");
    let offset = 0;
    return names.map(() => {
      const start = output.indexOf("\n", offset) + 1;
      const size = /^\w+ \w+ (\d+)\n$/.exec(output.toString("utf8", offset, start))?.[1];
      offset = size === undefined ? start : start + Number(size) + 1;
      return size === undefined ? undefined : output.subarray(start, offset - 1);
    });
  }

  missingContent(path: string): UserError {
    return this.#failure(`this clone lacks the earlier content of ${path}`, FETCH_HINT);
  }
}
