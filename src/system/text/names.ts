export function pascalCase(text: string): string {
  return text.split(/[^\p{L}\p{N}]+/u).map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
}

/** `modelValue` for `model-value`. */
export const camelCase = (name: string): string =>
  name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** A name without its case and separators, so that `date-picker` matches `DatePicker`. */
export const foldName = (name: string): string =>
  name.toLowerCase().replace(/[-_\s]|(?<!\d)\.|\.(?!\d)/g, "");

/** `date-picker` for `DatePicker`. */
export const kebabCase = (name: string): string =>
  name.replace(/([a-z\d])([A-Z])/g, "$1-$2").toLowerCase();

/** `-webkit-mask` for `WebkitMask`: unlike in `kebabCase`, every capital gets a hyphen. */
export const hyphenate = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The same order in every locale. */
export const compareText = (a: string, b: string): number => a < b ? -1 : a > b ? 1 : 0;

/** `@acme/ui` for `@acme/ui/labs`; nothing for a path or an alias such as `@/ui`. */
export function packageNameOf(specifier: string): string | undefined {
  return specifier.match(/^(?:@[\w][\w.-]*\/)?\w[\w.-]*(?=\/|$)/)?.[0];
}

// Letters beyond ASCII are given as ranges, as \p{L} takes milliseconds to compile.
const WORD =
  /[A-Z]{2,}s(?![a-z])|[A-Z]+(?=[A-Z][a-z]{2})|[A-Z]*[a-z\d\xc0-\u1fff\u3040-\ud7ff]+|[A-Z]+/g;

/** The lower-case words of prose or of an identifier: `HTMLSelect`, `date-picker`. */
export function wordsOf(text: string): string[] {
  return text.match(WORD)?.join(" ").toLowerCase().split(" ") ?? [];
}

/** Of equals, the first. */
export function mostCommon(values: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** `@mui` for `@mui/lab`: one maker's packages are one library. */
export const familyOf = (name: string): string => name.split("/")[0];
