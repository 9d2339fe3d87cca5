import { releaseForVariant } from "./releases.ts";
import type { Theme } from "./theme.ts";

export const STATES: string[] =
  `* ** first-letter first-line marker selection file placeholder backdrop
  details-content before after first last only odd even first-of-type last-of-type only-of-type
  visited target open default checked indeterminate placeholder-shown autofill optional required
  valid invalid user-valid user-invalid in-range out-of-range read-only empty focus-within hover focus
  focus-visible active enabled disabled inert motion-safe motion-reduce contrast-more contrast-less
  portrait landscape ltr rtl dark starting print forced-colors inverted-colors noscript pointer-none
  pointer-coarse pointer-fine any-pointer-none any-pointer-coarse any-pointer-fine`.split(/\s+/);

const WITH_ANY_VALUE = /^(?:\[|(?:aria|data|supports|nth)-.|(?:@|@?(?:min|max)-)\[)/;

export function isVariant(variant: string, theme: Theme): boolean {
  if (theme.variants.has(variant)) return true;
  if (theme.plugins.some(({ variants }) => variants?.test(variant))) return true;
  if (releaseForVariant(variant, theme.release)) return false;
  if (STATES.includes(variant) || WITH_ANY_VALUE.test(variant)) return true;
  // A group, peer or container can be named after a slash.
  const unnamed = variant.replace(/\/[\w-]+$/, "");
  const [, inner] = /^(?:group|peer|not|has|in)-(.+)/.exec(unnamed) ?? [];
  if (inner) return isVariant(inner, theme);
  const [, container, size] = /^(@?)(?:min-|max-)?(.+)/.exec(unnamed) ?? [];
  return theme.keys.has(`--${container ? "container" : "breakpoint"}-${size}`);
}
