import { misfitOf } from "../../theme/nearest_color.ts";
import { type ClassMeaning, meaningOf, respelt } from "../../theme/tailwind/class_meaning.ts";
import { HUE_NAMES, isHue } from "../../theme/tailwind/defaults.ts";
import { releaseForVariant } from "../../theme/tailwind/releases.ts";
import { correctClass, valuesOf } from "../../theme/tailwind/spelling.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import { joined, utilityTables } from "../../theme/tailwind/utilities.ts";
import { VALUE_SYNONYMS } from "../../search/guess/vocabulary.ts";
import { meant } from "../../search/guess/words.ts";
import { isOneSlip } from "../../system/text/closest.ts";
import { listed } from "../../system/text/plain_text.ts";
import { oneShadeEach } from "./wording.ts";

const LOOK_WORDS = new Set([
  ...VALUE_SYNONYMS.filter(([head]) => !/^(?:info|horizontal|vertical|start|end)$/.test(head))
    .flat(),
  ...`btn bold italic flex font color background padding margin width height radius align justify
  heading subtle dark light white black`.split(/\s+/),
]);
/** Tailwind's roots that are also nouns for a place on a page. */
const NOUN_ROOT =
  /^(?:filter|list|table|content|select|order|object|columns|grid|row|col|cursor|scroll|mask|tab|box|caption|transform|block|inline|start|end|top|bottom|left|right|from|to)$/;
const SIZE_WORD = /^\d|^\d?x*[sml]{1,2}$/;

/**
 * Whether a class that has no CSS only names a place, for readers, tests or a script from
 * elsewhere. One with a word for a look, as `btn-primary` has, was meant to do something.
 */
export function namesAPlace({ base, root, value, variants, needs }: ClassMeaning): boolean {
  if (needs || variants.length > 0 || !/^[a-z][\w-]*$/i.test(base)) return false;
  if (root && !(value && NOUN_ROOT.test(root))) return false;
  if (/^[a-z]+$|__|-(?:container|wrapper|root|section|page|content|item|list)$/i.test(base)) {
    return true;
  }
  return !base.toLowerCase().split(/[-_]+/).some((word) =>
    LOOK_WORDS.has(word) || isHue(word) || SIZE_WORD.test(word)
  );
}

/** The colour of Tailwind's palette that `slat-500` or `gray-550` misses. */
function nearestShade(value: string): string {
  const [, word, number] = /^([a-z]+)-(\d{3})$/.exec(value) ?? [];
  const hue = word && (isHue(word) ? word : HUE_NAMES.find((one) => isOneSlip(word, one)));
  return hue ? `${hue}-${Math.min(900, Math.round(Number(number) / 100) * 100)}` : "";
}

/** Other ways to write a class that is no misspelling, the likeliest first. */
function rewordings({ base, root, value = "" }: ClassMeaning, theme: Theme): string[] {
  if (!root) {
    // A CSS property in place of its root, as in `width-9`, or a hyphen for a variant's colon.
    return [...utilityTables().roots].flatMap(([other, utilities]) =>
      utilities.filter(({ property }) => base.startsWith(`${property}-`))
        .map(({ property }) => joined(other, base.slice(property.length + 1)))
    ).concat(/^(?:dark|hover|focus|sm|md|lg|xl)-\w+-/.test(base) ? base.replace("-", ":") : []);
  }
  const { themed } = valuesOf(root, theme);
  // `default` has too many senses to stand for a colour.
  const synonym = value !== "default" && meant(value, themed, VALUE_SYNONYMS);
  return [
    value === "regular" ? "normal" : synonym || "",
    value.replace("grey", "gray"),
    /^[\d.]+(?:r?em|px|ch|v[wh])$/.test(value) ? `[${value}]` : "",
    // A shade that lacks a digit or has one too many, and a word too many.
    .../^[a-z]+-\d+$/.test(value) ? [`${value}0`, value.replace(/(?<=\d00)0$/, "")] : [],
    nearestShade(value),
    /^([a-z-]+)-[a-z]+$/.exec(value)?.[1] ?? "",
  ].filter(Boolean).map((other) => joined(root, other)).concat(
    value.includes("-") ? [] : `${value}-${root}`,
  );
}

/** The values of a root that are of the kind that was tried: sizes for a size, else colours. */
function choicesFor({ root, value = "" }: ClassMeaning, theme: Theme): string[] {
  const { themed, keywords } = valuesOf(root!, theme);
  const all = (themed.length > 0 ? themed : keywords).map((other) => joined(root!, other));
  const colors = all.filter((name) => meaningOf(name, theme).category === "color");
  const takesColor = meaningOf(joined(root!, "black"), theme).known;
  if (!takesColor || SIZE_WORD.test(value)) return all.filter((name) => !colors.includes(name));
  const misfit = (name: string): number => {
    const { value = "", property = "" } = meaningOf(name, theme);
    return misfitOf(value, property);
  };
  // A theme with no colours of its own leaves only keywords, which replace no colour.
  if (!themed.some((one) => colors.includes(joined(root!, one)))) return [];
  return oneShadeEach(colors, value).sort((a, b) => misfit(a) - misfit(b));
}

/** What to write in place of a class for which Tailwind makes no CSS. */
export function classAdvice(name: string, theme: Theme): { message: string; suggestion?: string } {
  const meaning = meaningOf(name, theme);
  const { base, root, unknownVariant } = meaning;
  const needed = unknownVariant ? releaseForVariant(unknownVariant, theme.release) : meaning.needs;
  if (needed) {
    return { message: `It came with Tailwind ${needed}, and this project has ${theme.release}.` };
  }
  const suggestion = correctClass(name, theme) ??
    (unknownVariant ? [] : rewordings(meaning, theme)).map((other) => respelt(name, base, other))
      .find((other) => meaningOf(other, theme).known);
  if (suggestion) return { message: `Did you mean ${suggestion}?`, suggestion };
  if (base === "") return { message: "A variant must be joined to its class, with no space." };
  const [, painted, opacity] = /^(\w+)-opacity-(\d+)$/.exec(base) ?? [];
  if (opacity && theme.tailwind === 4) {
    return { message: `Tailwind 4 puts the opacity on the colour: ${painted}-black/${opacity}.` };
  }
  if (base[0] === "-" && meaningOf(base.slice(1), theme).known) {
    return { message: `${base.slice(1)} cannot be negative.` };
  }
  const choices = root && !unknownVariant ? choicesFor(meaning, theme) : [];
  return {
    message: choices.length > 0
      ? `Choose from: ${listed(choices, 8)}.`
      : root && !unknownVariant
      ? "The theme has no such value; add it there, or remove the class."
      : 'Remove it, or list it under "knownClasses" in dsx.json if it is defined elsewhere.',
  };
}
