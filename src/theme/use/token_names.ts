import type { Token } from "../../model/catalog.ts";
import { wordsOf } from "../../system/text/names.ts";
import type { Reference } from "./reference.ts";

const segmentsOf = (form: string): string[] => form.split(/[.[\]()"]+/).filter(Boolean);

/** MUI has each colour again under `vars`, and as its bare channels. Tamagui has a value under `val`. */
const plainPath = (path: string[]): string[] =>
  path.filter((key) => key !== "vars" && key !== "val").map((key) => key.replace(/Channel$/, ""));

/** A name's words, whole and without a prefix such as `mui` or `color`. */
function spellingsOf(name: string): string[] {
  const words = wordsOf(name);
  return [words.join(" "), ...words.length > 2 ? [words.slice(1).join(" ")] : []];
}

/** Tells which references some tokens answer. */
export class TokenNames {
  /** Every name and form as it is written. */
  readonly #exact = new Set<string>();
  /** Every run of members in a token's path, since code may hold any group under a name of its own. */
  readonly #runs = new Set<string>();
  readonly #spellings = new Set<string>();

  constructor(tokens: Token[]) {
    for (const { name, written: { css = "", prop, theme = "" } = {} } of tokens) {
      for (const form of [name, prop, /--[\w-]+/.exec(css)?.[0]]) if (form) this.#exact.add(form);
      for (const spelling of spellingsOf(name)) this.#spellings.add(spelling);
      for (const path of [segmentsOf(name), segmentsOf(theme)]) {
        for (let from = 0; from < path.length; from++) {
          for (let to = from + 1; to <= path.length; to++) {
            this.#runs.add(path.slice(from, to).join("."));
          }
        }
      }
    }
  }

  /** Whether a token, or a group of them, is written the way that the reference is. */
  has({ kind, path }: Pick<Reference, "kind" | "path">): boolean {
    if (kind === "theme" || kind === "constant") {
      const inAnyMode = path.filter((key, i) =>
        !/^(?:light|dark)$/.test(key) || i === path.length - 1
      );
      return [path, inAnyMode].some((one) => this.#runs.has(plainPath(one).join(".")));
    }
    return this.#exact.has(path[0]) || kind === "variable" && this.#runs.has(path[0]);
  }

  /** Also where the token has another form, as `$text-primary` has for `--cds-text-primary`. */
  hasInAnyForm(reference: Reference): boolean {
    return this.has(reference) ||
      spellingsOf(reference.path.join(".")).some((one) => this.#spellings.has(one));
  }
}
