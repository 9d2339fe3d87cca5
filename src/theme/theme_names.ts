/** Whether a stylesheet's name or path says that it holds a theme's values. */
export const isNamedForTheme = (name: string): boolean =>
  /token|variable|\bvars\b|theme|primitives|colou?rs?(?!-?pick)|palette/i.test(name);

/** Whether a package's name says that it holds little but tokens. */
export const isTokenPackage = (name: string): boolean =>
  /[/-](?:tokens|primitives|themes?|variables|colors)$/.test(name);

/** Whether a file is a bundler's or Storybook's output, which a repository may keep for its site. */
export const isBuiltAsset = (path: string): boolean =>
  /(?:^|\/)(?:sb-(?:addons|manager|preview|common-assets)\/|assets\/[^/]+-(?=[\w-]{0,7}[\dA-Z])[\w-]{8}\.(?:js|css)$)|\.[\da-f]{8,}(?:\.chunk)?\.(?:js|css)$/
    .test(path);

/** Whether a file is a config of Tailwind or UnoCSS, whose keys make classes and no custom properties. */
export const isTailwindConfig = (path: string): boolean =>
  /(?:tailwind|\buno(?:css)?)\.(?:config|preset)\.[cm]?[jt]s$/.test(path);

/** A manual that lies beside the product in `home` has a theme of its own, under the same names. */
export const isOfDocs = (path: string, home: string): boolean =>
  /^(?:docs?|documentation)\//.test(home === "." ? path : path.slice(home.length + 1));
