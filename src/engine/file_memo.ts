import { statSync } from "node:fs";

/** A value, computed now or kept from when `files` were last as they are. */
export type FileMemo = <Value>(key: string, files: () => string[], compute: () => Value) => Value;

/** For a command that asks once: looking at the files' times would only slow it. */
export const NO_MEMO: FileMemo = (_key, _files, compute) => compute();

// File times advance in ticks, so a second write in the same tick can leave them as they were.
const TICK_MS = 50;
const WHOLE_SECONDS_TICK_MS = 2000;

/** A text that changes when one of the files does. Undefined while one is too new to tell. */
function stampOf(paths: string[]): string | undefined {
  const now = Date.now();
  let stamp = "";
  for (const path of paths) {
    stamp += `\n${path}`;
    try {
      const { size, mtimeMs, ctimeMs, ino } = statSync(path);
      const tick = mtimeMs % 1000 ? TICK_MS : WHOLE_SECONDS_TICK_MS;
      if (now - Math.max(mtimeMs, ctimeMs) < tick) return undefined;
      stamp += ` ${size} ${mtimeMs} ${ctimeMs} ${ino}`;
    } catch {
      // A file that is absent is stamped with its path alone.
    }
  }
  return stamp;
}

/** Keeps the latest value for each key. Failures are not kept. */
export function createFileMemo(): FileMemo {
  const kept = new Map<string, { stamp: string; value: unknown }>();
  return <Value>(key: string, files: () => string[], compute: () => Value): Value => {
    // Stamped before computing, so that a write meanwhile shows at the next call.
    const stamp = stampOf(files());
    const earlier = kept.get(key);
    if (earlier && earlier.stamp === stamp) return earlier.value as Value;
    kept.delete(key);
    const value = compute();
    if (stamp !== undefined) kept.set(key, { stamp, value });
    if (value instanceof Promise) value.catch(() => kept.delete(key));
    return value;
  };
}
