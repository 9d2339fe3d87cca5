import { propertyInfo } from "../css/properties.ts";

/** A place where the app's code takes a style value from elsewhere. */
export interface Reference {
  /**
   * `property` is `var(--x)`, `variable` is Sass's or Less's, `theme` is a member of what a provider
   * gives, `constant` is a member of an import, and `name` is a string such as "brand.500" or "$blue".
   */
  kind: "property" | "variable" | "theme" | "constant" | "name";
  /** As a message gives it. */
  text: string;
  /** The members that it reads, up to the first whose key is worked out. Else its one name. */
  path: string[];
  file: string;
  /** The CSS property that it gives a value to, where that is known. */
  property?: string;
  /** For a constant, its import. For a theme, the name that code has it by, such as `theme` or `colors`. */
  root?: { name: string; specifier?: string; hook?: string };
  /** Only its name says that it is the theme, as for the parameter of a helper. */
  isUnsure?: boolean;
}

/** The kind of token that a CSS property takes. Sizes and positions are left out, as few come from a theme. */
export function kindTakenBy(property = ""): string | undefined {
  if (/^(?:--|(?:set|get|on|is|has|use)-|$)/.test(property)) return undefined;
  const { scale, takesColor } = propertyInfo(property);
  return scale === "size" ? undefined : scale ?? (takesColor ? "color" : undefined);
}

/** The name that code has a hook's result by: `colors` for `useColors`. */
export const givenBy = (hook: string): string => hook[3].toLowerCase() + hook.slice(4);
