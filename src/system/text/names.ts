export function pascalCase(text: string): string {
  return text.split(/[^\p{L}\p{N}]+/u).map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
}

/** For matching `date-picker` with `DatePicker`. */
export const foldName = (name: string): string =>
  name.toLowerCase().replace(/[^\p{L}\p{N}.]/gu, "");

/** The same order in every locale. */
export const compareText = (a: string, b: string): number => a < b ? -1 : a > b ? 1 : 0;

/** `@acme/ui` for `@acme/ui/labs`; nothing for a path or an alias such as `@/ui`. */
export function packageNameOf(specifier: string): string | undefined {
  return specifier.match(/^(?:@[\w][\w.-]*\/)?\w[\w.-]*(?=\/|$)/)?.[0];
}

export const wordsOf = (name: string): string[] =>
  (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+/gu) ?? []).map((word) => word.toLowerCase());

/** Of equals, the first. */
export function mostCommon(values: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
