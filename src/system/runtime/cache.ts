import { accessSync, constants, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { writeAtomic } from "../files/atomic.ts";
import { bundle } from "./build.ts";
import { UserError } from "../errors.ts";

let root: string | undefined;

function preferredRoot(): string {
  const { DSX_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return DSX_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "dsx");
}

function temporaryRoot(): string {
  try {
    return mkdtempSync(join(tmpdir(), "dsx-cache-"));
  } catch (cause) {
    root = undefined;
    throw new UserError(
      `Cannot keep working files: neither dsx's cache nor ${tmpdir()} is writable`,
      {
        hint: "Set DSX_CACHE_DIR or TMPDIR to a folder that is.",
        cause,
      },
    );
  }
}

/** A writable folder outside any project. Without a home, it lasts for this process only. */
export function cacheFolder(name: string): string {
  if (!root) {
    try {
      root = preferredRoot();
      mkdirSync(root, { recursive: true, mode: 0o700 });
      accessSync(root, constants.W_OK);
    } catch {
      const temporary = root = temporaryRoot();
      process.on("exit", () => rmSync(temporary, { recursive: true, force: true }));
    }
  }
  const folder = join(root, name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

// Source that runs unbuilt has no stamp to tell its results from those of an earlier edit.
const resultsAreCached = (): boolean =>
  !!bundle && !/^(1|true)$/i.test(process.env.DSX_NO_CACHE ?? "");

const resultPath = (kind: string, key: string): string =>
  join(cacheFolder(kind), `${key}-${bundle?.stamp}`);

/** A result that this build stored earlier. `key` must be safe as a file name. */
export function readCached(kind: string, key: string): string | undefined {
  if (!resultsAreCached()) return undefined;
  try {
    return readFileSync(resultPath(kind, key), "utf8");
  } catch {
    return undefined;
  }
}

export function writeCached(kind: string, key: string, content: string): void {
  if (!resultsAreCached()) return;
  try {
    writeAtomic(resultPath(kind, key), content);
  } catch {
    // A cache that cannot be written only costs time.
  }
}
