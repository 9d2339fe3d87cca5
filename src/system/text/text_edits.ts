/** Replaces the text between two offsets. */
export interface TextEdit {
  start: number;
  end: number;
  text: string;
}

/** `text` with edits that are in order and do not overlap. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let edited = "";
  let copied = 0;
  for (const edit of edits) {
    edited += text.slice(copied, edit.start) + edit.text;
    copied = edit.end;
  }
  return edited + text.slice(copied);
}

/** `text` without parts that are in order and do not overlap. */
export function withoutSpans(text: string, spans: readonly Omit<TextEdit, "text">[]): string {
  return applyEdits(text, spans.map(({ start, end }) => ({ start, end, text: "" })));
}
