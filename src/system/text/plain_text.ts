// deno-lint-ignore-file no-control-regex
const TERMINAL_SEQUENCE = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
// Controls other than tab and newline, then characters that reorder or hide text.
const UNPRINTABLE =
  /[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u2028-\u202e\u2066-\u2069\ufeff\u{e0000}-\u{e007f}]/gu;

/** Outside text with nothing left that a terminal would obey or a reader could not see. */
export function plainText(text: string): string {
  return text.replace(TERMINAL_SEQUENCE, "").replace(UNPRINTABLE, "");
}

/** `plainText` on one line, cut to `maxLength` with an ellipsis. */
export function oneLine(text: string, maxLength = Infinity): string {
  const line = plainText(text).replace(/\s+/g, " ").trim();
  return line.length <= maxLength ? line : `${line.slice(0, maxLength - 1).trimEnd()}…`;
}

export function count(n: number, noun: string, plural = `${noun}s`): string {
  return `${n} ${n === 1 ? noun : plural}`;
}

/** The first `limit` items, and how many more there are. */
export function listed(items: readonly string[], limit = 12): string {
  const more = items.length - limit;
  return more > 1 ? `${items.slice(0, limit).join(", ")} and ${more} more` : items.join(", ");
}
