// Classes and variants that came with a later Tailwind than a project may have.

/** A major and a minor version, as in 3.4. */
export type Release = number;

const CLASSES: [Release, RegExp][] = [
  [
    4,
    /^(?:outline-hidden|(?:field-sizing|wrap|scheme|backface)-.+|(?:rotate|translate|scale)-z-.+|rotate-[xy]-.+|.+-safe)$/,
  ],
  [
    3.4,
    /^(?:size-.+|text-(?:wrap|nowrap|balance|pretty)|(?:min-|max-)?[hw]-[sld]v[hw]|grid-(?:cols|rows)-subgrid|(?:float|clear)-(?:start|end))$/,
  ],
];

const VARIANTS: [Release, RegExp][] = [
  [4, /^(?:\*\*|starting|inert|user-(?:in)?valid|(?:not|in|nth)-(?!range$).+)$/],
  [3.4, /^(?:\*|forced-colors|(?:group-|peer-)?has-.+)$/],
];

const laterThan =
  (table: [Release, RegExp][]) => (name: string, own: Release): Release | undefined =>
    table.find(([since, pattern]) => since > own && pattern.test(name))?.[0];

/** The release that a class without its variants needs, where that is later than `own`. */
export const releaseForClass = laterThan(CLASSES);
export const releaseForVariant = laterThan(VARIANTS);
