import type { Category } from "../../model/facts.ts";

export interface Plugin {
  name: RegExp;
  classes: RegExp;
  category: Category;
  variants?: RegExp;
}

/** Common plugins, whose classes are known without their code. */
export const PLUGINS: Plugin[] = [
  {
    name: /^@tailwindcss\/typography/,
    classes: /^(?:prose(?:-.+)?|lead)$/,
    category: "typography",
    variants: /^prose-/,
  },
  {
    name: /^(?:tailwindcss-animate|tw-animate-css)(?:$|\/)/,
    classes: new RegExp(
      "^-?(?:animate-(?:in|out|(?:accordion|collapsible)-(?:up|down)|caret-blink)$|running$|paused$" +
        "|(?:fade|zoom|spin|blur)-(?:in|out)(?:$|-)|slide-(?:in-from|out-to)-" +
        "|(?:fill-mode|direction|repeat|animation-duration|play-state)-)",
    ),
    category: "motion",
  },
  { name: /^@tailwindcss\/forms/, classes: /^form-[a-z]+$/, category: "shape" },
  { name: /^@tailwindcss\/aspect-ratio/, classes: /^aspect-(?:[wh]-|none$)/, category: "layout" },
  {
    name: /^@tailwindcss\/(?:container-queries|line-clamp)/,
    classes: /^@container/,
    category: "layout",
  },
  {
    name: /^twrnc$/,
    classes: /^(?:elevation|tint|shadow-(?:offset|opacity|radius))-/,
    category: "effects",
    variants: /^(?:ios|android|windows|macos|web|retina)$/,
  },
  { name: /^tailwind(?:css)?-scrollbar/, classes: /^scrollbar(?:$|-)/, category: "other" },
];

/** Classes that mark an element for a selector, a script or a service, and need no CSS. */
export const MARKERS: RegExp = new RegExp(
  "^(?:(?:group|peer)(?:/.+)?|dark|light|not-prose|notranslate|no(?:drag|pan|wheel)|hljs.*" +
    "|(?:js|qa|test|e2e|language|lang|ph|sentry|gtm|swiper|fa|bi|ri|material)-.+|fa[srb]?|swiper)$",
);
