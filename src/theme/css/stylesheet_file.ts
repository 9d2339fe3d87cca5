/** Apart from the parser, so that telling a stylesheet by its name does not load PostCSS. */
export const STYLESHEET_FILE = /\.(?:p?css|s[ac]ss|less)$/i;
