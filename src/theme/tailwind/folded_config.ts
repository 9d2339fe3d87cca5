// A config's helpers may compute its theme from constants, which tracing alone cannot follow.
import { asObject, type Folders } from "../../project/folders.ts";
import { dataAt, isData, isUnreadable, memberOf } from "../../syntax/folding/data.ts";
import { Folding } from "../../syntax/folding/folding.ts";
import { FoldedSources } from "../../syntax/folding/sources.ts";
import { Imported, UNREADABLE } from "../../syntax/plain_data.ts";
import { calledName } from "../../syntax/values.ts";

/** These are not read, so what they compute does not matter. */
export const UNREAD_SECTIONS = ["keyframes", "container", "typography"];

const isWrittenObject = (value: unknown): value is Record<string, unknown> =>
  isData(value) && !(value instanceof Imported);

const hasGaps = (written: unknown): boolean =>
  written === UNREADABLE ||
  isWrittenObject(written) &&
    Object.entries(written).some(([key, one]) => !UNREAD_SECTIONS.includes(key) && hasGaps(one));

/** `written`, with what it lacks taken from `folded`. Tailwind calls a section, at depth 1, that is a function. */
function filled(written: unknown, folded: unknown, depth = 0): unknown {
  const value = typeof folded === "function" && depth === 1 ? folded(dataAt(UNREADABLE)) : folded;
  const isKnown = value !== undefined && typeof value !== "function" && !isUnreadable(value);
  if (!isKnown || !hasGaps(written)) return written;
  if (!isData(value)) {
    return written === UNREADABLE && ![value].flat().some(isUnreadable) ? value : written;
  }
  const own = isWrittenObject(written) ? written : {};
  const keys = new Set([
    ...Object.keys(value),
    ...Object.keys(own).filter((key) => key !== UNREADABLE),
  ]);
  return Object.fromEntries(
    [...keys].map((key) => [
      isUnreadable(key) ? UNREADABLE : key,
      filled(key in own ? own[key] : UNREADABLE, value[key], key === "extend" ? depth : depth + 1),
    ]),
  );
}

/** The config in `path`, which was read as `written`, with the gaps in its theme folded, and the files that took. */
export function withFoldedTheme(
  written: unknown,
  path: string,
  folders: Folders,
): { data: unknown; files: string[] } {
  const { theme } = asObject(written);
  const sources = new FoldedSources(folders);
  const script = hasGaps(theme) && sources.script(path);
  if (!script) return { data: written, files: [] };
  const folding = new Folding(
    sources,
    "light",
    ({ callee }, [config]) => calledName(callee) === "defineConfig" ? config : undefined,
  );
  const folded = filled(theme, memberOf(folding.bindings.exported(script, "default"), "theme"));
  // A class must not be refused for a value that was only assumed.
  return folding.guesses > 0
    ? { data: written, files: [] }
    : { data: { ...asObject(written), theme: folded }, files: [...sources.used] };
}
