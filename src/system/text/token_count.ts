import { countTokens as count } from "gpt-tokenizer/encoding/o200k_base";

/** Other models' tokenizers differ from it by some percent. */
export const TOKENIZER = "o200k_base";

/** Loading the vocabulary takes a fifth of a second, so import this module only when counting. */
export function countTokens(text: string): number {
  // Outside text may spell a special token such as <|endoftext|>; it counts as ordinary text.
  const options = { disallowedSpecial: new Set<string>() };
  // Merging is quadratic in a run without spaces, such as a data URL.
  const pieces = text.split(/(\S{1000})/);
  return pieces.reduce((sum, piece) => sum + count(piece, options), 0);
}
