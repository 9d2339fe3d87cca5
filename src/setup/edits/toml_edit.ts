import { isDeepStrictEqual } from "node:util";
import { parse, stringify, TomlError } from "smol-toml";
import { UserError } from "../../system/errors.ts";
import { append, cutOut, type Edit } from "./edit.ts";

/** The table `[section.name]` in a TOML file. A table that the user wrote or changed is kept. */
export function tomlEdit(
  path: string,
  purpose: string,
  [section, name]: [string, string],
  value: object,
): Edit {
  // No closing marker: programs that edit TOML add their own tables ahead of a last comment.
  const block = `# Written by dsx setup.\n${stringify({ [section]: { [name]: value } }).trim()}`;
  const tableIn = (text: string, problem = "it is not valid TOML"): object | undefined => {
    try {
      const table = (parse(text)[section] as Record<string, object> | undefined)?.[name];
      return table && { ...table };
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      const cause = error.message.split("\n")[0].replace(/^Invalid TOML document: /, "");
      throw new UserError(`Cannot edit ${path}: ${problem} (line ${error.line}: ${cause})`, {
        hint: "Correct the file.",
      });
    }
  };
  return {
    path,
    purpose,
    add(text, blanks) {
      if (text && tableIn(text)) return text;
      const changed = append(text, block, blanks);
      tableIn(changed, `${section} is not written as [${section}.NAME] tables`);
      return changed;
    },
    remove(text, blanks) {
      const start = text.indexOf(block);
      if (start < 0 || !isDeepStrictEqual(tableIn(text), value)) return text;
      return cutOut(text, start, start + block.length, blanks);
    },
  };
}
