import { distance } from "fastest-levenshtein";
import { remember } from "../../system/collections/remember.ts";
import { isOneSlip } from "../../system/text/closest.ts";
import type { Theme } from "./theme.ts";
import { meaningOf, namespacesOf, respelt } from "./class_meaning.ts";
import { joined, utilityTables } from "./utilities.ts";
import { STATES } from "./variants.ts";

function oneTypoFrom(word: string, candidates: Iterable<string>): string | undefined {
  for (const candidate of candidates) {
    if (candidate.length >= 3 && isOneSlip(word, candidate)) return candidate;
  }
}

/** The named values that a root takes. */
export function valuesOf(root: string, theme: Theme): { themed: string[]; keywords: string[] } {
  const utilities = utilityTables().roots.get(root) ?? [];
  return {
    themed: utilities.flatMap((utility) => namespacesOf(utility, theme)).flatMap((namespace) =>
      theme.namesIn(namespace)
    ),
    keywords: utilities.flatMap(({ keywords, forms }) =>
      forms.includes("color") ? [...keywords, "transparent"] : keywords
    ),
  };
}

function correctBase(name: string, theme: Theme): string | undefined {
  const { base, root, value } = meaningOf(name, theme);
  const { fixed, roots } = utilityTables();
  // A colour's own key has no suffix, a measure needs brackets, and a weight is the font's.
  const rewritten = [
    base.replace(/-(?:DEFAULT|background)$/, ""),
    base.replace(/(?<=-)[\d.]+(?:%|px|r?em|v[hw])$/, "[$&]"),
    base.replace(/^text-/, "font-"),
    base.replace(/^(grow|shrink)-1$/, "$1"),
  ]
    .find((one) => meaningOf(respelt(name, base, one), theme).known);
  if (rewritten) return rewritten;
  const whole = oneTypoFrom(base, fixed.keys());
  if (whole) return whole;
  if (root && value) {
    const { themed, keywords } = valuesOf(root, theme);
    const swapped = value.split("-").reverse().join("-");
    const near = themed.find((one) => one === swapped) ??
      (/^\d/.test(value) ? undefined : oneTypoFrom(value, [...themed, ...keywords]));
    if (near) return respelt(base, value, near);
  }
  const [first, ...rest] = base.split("-");
  const fits = (other: string): boolean =>
    Math.abs(other.length - first.length) < 2 && distance(first, other) <= 2 &&
    meaningOf(respelt(name, base, joined(other, rest.join("-"))), theme).known;
  const nearRoot = first.length > 2
    ? oneTypoFrom(first, [...roots.keys()].filter(fits))
    : undefined;
  return nearRoot && joined(nearRoot, rest.join("-"));
}

const corrections = new WeakMap<Theme, Map<string, string | undefined>>();

/** The class that an unknown one is most likely a misspelling of. */
export function correctClass(name: string, theme: Theme): string | undefined {
  return remember(remember(corrections, theme, () => new Map()), name, () => {
    const { prefixed, unknownVariant, base } = meaningOf(name, theme);
    if (prefixed) return prefixed;
    if (unknownVariant) {
      // One number is no misspelling of another.
      const near = /^\d+$/.test(unknownVariant) ? undefined : oneTypoFrom(unknownVariant, [
        ...STATES,
        ...theme.variants,
        ...theme.namesIn("--breakpoint"),
      ]);
      return near && name.replace(`${unknownVariant}:`, `${near}:`);
    }
    const corrected = correctBase(name, theme);
    return corrected && respelt(name, base, corrected);
  });
}
