import { UserError } from "../../system/errors.ts";
import { locator } from "../../syntax/lines.ts";
import { codeBlocks } from "../../system/text/code_fences.ts";
import { append, cutOut, type Edit } from "./edit.ts";

const START = "<!-- dsx:start (written by dsx setup; put your own text outside) -->";
const END = "<!-- dsx:end -->";

/** Tells whether an offset is in a code fence, where the markers are the user's own text. */
function fenceTest(text: string, path: string): (offset: number) => boolean {
  // The added paragraph falls inside a fence that is never closed.
  const blocks = codeBlocks(`${text}\n\n.`);
  const positionOf = locator(text);
  const unclosed = blocks.find(({ end }) => end > positionOf(text.length).line + 1);
  return (offset) => {
    const { line } = positionOf(offset);
    if (unclosed && line > unclosed.start) {
      const cause = `the code fence on line ${unclosed.start + 1} is never closed`;
      throw new UserError(`Cannot edit ${path}: ${cause}`, { hint: "Close it." });
    }
    return blocks.some(({ start, end }) => start < line && line <= end);
  };
}

function locate(text: string, path: string): [start: number, end: number] | undefined {
  const isQuoted = fenceTest(text, path);
  const [starts, ends] = [/^<!-- dsx:start\b.*-->/gm, /^<!-- dsx:end -->/gm].map((marker) =>
    [...text.matchAll(marker)].filter(({ index }) => !isQuoted(index))
  );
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
      if (text && place) return text.slice(0, place[0]) + block + text.slice(place[1]);
      const changed = append(text, block, blanks);
      // Throws if the block could not be found again.
      locate(changed, path);
      return changed;
    },
    remove(text, blanks) {
      const place = locate(text, path);
      if (!place) return text;
      const rest = cutOut(text, ...place, blanks);
      return rest === fresh ? undefined : rest;
    },
  };
}
