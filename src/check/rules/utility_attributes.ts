import type { PropFact } from "../../model/facts.ts";
import { isOneSlip } from "../../system/text/closest.ts";
import { foldName } from "../../system/text/names.ts";
import { utilityTables } from "../../theme/tailwind/utilities.ts";
import { STATES } from "../../theme/tailwind/variants.ts";

/** These can turn an attribute into utility classes, as in `<Card mt-2 text="sm white">`. */
export const ATTRIBUTE_STYLING: string[] = ["unocss", "@unocss/nuxt", "@unocss/vite", "windicss"];

/** Their own short forms and breakpoints are no longer than this. */
const LONGEST_SHORT_FORM = 3;
const firstWord = (name: string): string => name.split("-")[0];
let firstWords: Set<string> | undefined;

/** An attribute without a value may be any shortcut of the project's, unless it is a slip for the prop `meant`. One with a value starts like a utility. */
export function mayBeUtility({ name, kind, values }: PropFact, meant = ""): boolean {
  if (kind === "model" || /[A-Z]/.test(name)) return false;
  const { roots, fixed } = utilityTables();
  firstWords ??= new Set(
    [...roots.keys(), ...fixed.keys(), ...STATES, "color", "position", "display"].map(firstWord),
  );
  const word = firstWord(name);
  if (word.length <= LONGEST_SHORT_FORM || firstWords.has(word)) return true;
  return values.some(({ value }) => value === true || value === "") &&
    !isOneSlip(foldName(name), foldName(meant));
}
