/** Apart from the parser, so that telling a stylesheet by its name does not load PostCSS. */
export const STYLESHEET_FILE = /\.(?:p?css|s[ac]ss|less)$/i;
export const SASS_OR_LESS = /\.(?:s[ac]ss|less)$/i;

/** The name that Sass gives a module: its file's, or for an index its folder's. */
export const moduleName = (path: string): string =>
  path.replace(/\/_?index(?:\.\w+)?$/, "").replace(/^.*\/_?|^_|\.\w+$/g, "");
