/** Whether a stylesheet's name or path says that it holds a theme's values. */
export const isNamedForTheme = (name: string): boolean =>
  /token|variable|\bvars\b|theme|primitives|colou?rs?(?!-?pick)|palette/i.test(name);

/** Whether a package's name says that it holds little but tokens. */
export const isTokenPackage = (name: string): boolean =>
  /[/-](?:tokens|primitives|themes?|variables|colors)$/.test(name);
