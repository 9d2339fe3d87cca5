import { UserError } from "../../system/errors.ts";
import { append, cutOut, type Edit } from "./edit.ts";

const START = "<!-- dsx:start (written by dsx setup; put your own text outside) -->";
const END = "<!-- dsx:end -->";

function locate(text: string, path: string): [start: number, end: number] | undefined {
  const starts = [...text.matchAll(/^<!-- dsx:start\b.*-->/gm)];
  const ends = [...text.matchAll(/^<!-- dsx:end -->/gm)];
  if (starts.length + ends.length === 0) return undefined;
  if (starts.length === 1 && ends.length === 1 && starts[0].index < ends[0].index) {
    return [starts[0].index, ends[0].index + END.length];
  }
  throw new UserError(`Cannot edit ${path}: its dsx:start and dsx:end lines are not one pair`, {
    hint: "Leave one pair, or delete the block with its markers.",
  });
}

/** A marked block in a Markdown file. A file that setup creates starts with `header`. */
export function markdownEdit(path: string, purpose: string, body: string, header?: string): Edit {
  const block = `${START}\n\n${body}\n\n${END}`;
  const fresh = header && `${header}\n`;
  return {
    path,
    purpose,
    add(text = fresh, blanks) {
      const place = locate(text ?? "", path);
      if (!text || !place) return append(text, block, blanks);
      return text.slice(0, place[0]) + block + text.slice(place[1]);
    },
    remove(text, blanks) {
      const place = locate(text, path);
      if (!place) return text;
      const rest = cutOut(text, ...place, blanks);
      return rest === fresh ? undefined : rest;
    },
  };
}
