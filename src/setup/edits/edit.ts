/**
 * The text of each object, list or file that was empty before setup filled it, by its place ("" is
 * the whole file). Removal deletes what it empties, but puts these back as they were.
 */
export type Blanks = Record<string, string>;

/** One thing that setup puts in one file. Undefined text is a file that does not exist. */
export interface Edit {
  /** From the project's root. */
  path: string;
  /** What it is for, in a few words. */
  purpose: string;
  /** Adds or updates it, and notes in `blanks` what it filled. */
  add(text: string | undefined, blanks: Blanks): string;
  remove(text: string, blanks: Blanks): string | undefined;
}

/** `text` with `addition` as its last paragraph. Whether it ends in a newline stays as it was. */
export function append(text: string | undefined, addition: string, blanks: Blanks): string {
  if (text === "") blanks[""] = "";
  if (!text) return `${addition}\n`;
  const ending = text.endsWith("\n") ? "\n" : "";
  return `${text.slice(0, text.length - ending.length)}\n\n${addition}${ending}`;
}

/** The inverse of `append`, wherever the paragraph now stands. */
export function cutOut(
  text: string,
  start: number,
  end: number,
  blanks: Blanks,
): string | undefined {
  if (start > 0) return text.slice(0, start).replace(/\n\n?$/, "") + text.slice(end);
  return text.slice(end).replace(/^\n\n?/, "") || blanks[""];
}
