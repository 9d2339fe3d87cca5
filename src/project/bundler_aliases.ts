import { posix } from "node:path";
import type { Alias } from "./aliases.ts";
import { childOf } from "./files.ts";
import type { Folders } from "./folders.ts";

const CONFIG =
  /^(?:(?:(?:electron\.)?vite|webpack|rspack|rsbuild|craco|babel|next|astro|svelte)(?:\.[\w-]+)*\.[cm]?[jt]s|\.babelrc(?:\.\w+)?|babel\.config\.json|config-overrides\.js|gatsby-node\.[jt]s|\.umirc\.[jt]s)$/;
const CONFIG_FOLDERS = ["config", "webpack"];
const MAX_CONFIG_LENGTH = 200_000;

const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|(?<=[:,(]\s{0,9})\/(?:\\.|[^/\\\n])+\/|[\w$]+|\S/g;
const isQuoted = (token: string): boolean => /^["'`]./s.test(token);
const unquoted = (token: string): string => isQuoted(token) ? token.slice(1, -1) : token;

/** The tokens from `start` to the end of the expression that begins there. */
function expressionAt(tokens: string[], start: number): string[] {
  let end = start;
  for (let depth = 0; end < tokens.length; end++) {
    const token = tokens[end];
    if (/^[[({]$/.test(token)) depth++;
    else if (/^[\])}]$/.test(token) && --depth < 0) break;
    else if (depth === 0 && /^(?:[,;]|const|let|var|export|module|return)$/.test(token)) break;
  }
  return tokens.slice(start, end);
}

/** The items of a list or an object, given with its brackets. */
function itemsOf(tokens: string[]): string[][] {
  const items: string[][] = [];
  for (let at = 1; at < tokens.length - 1; at += items.at(-1)!.length + 1) {
    items.push(expressionAt(tokens, at));
  }
  return items;
}

const fieldsOf = (tokens: string[]): [string, string[]][] =>
  itemsOf(tokens).filter((item) => item[1] === ":").map((item) => [
    unquoted(item[0]),
    item.slice(2),
  ]);

/** One bundler's or Babel's config, read as text: running it could do anything. */
class Config {
  readonly #tokens: string[];

  /** Its paths start at one of `bases`. */
  constructor(text: string, private readonly bases: string[], private readonly folders: Folders) {
    this.#tokens = (text.match(TOKEN) ?? []).filter((token) => !/^\/[/*]/.test(token));
  }

  aliases(): Alias[] {
    const tokens = this.#tokens;
    return tokens.flatMap((token, at) => {
      const key = unquoted(token);
      if (!/^(?:alias(?:es)?|addWebpackAlias|modules|root)$/.test(key)) return [];
      // As in `config.resolve.alias["@"] = …`.
      if (key === "alias" && tokens[at + 1] === "[" && tokens[at + 4] === "=") {
        return this.#alias(unquoted(tokens[at + 2]), expressionAt(tokens, at + 5));
      }
      if (!/^[:=(]$/.test(tokens[at + 1])) return [];
      const value = expressionAt(tokens, at + 2);
      return key === "modules" || key === "root" ? this.#roots(value) : this.#table(value);
    });
  }

  #table(value: string[]): Alias[] {
    if (value[0] === "{") return fieldsOf(value).flatMap(([key, path]) => this.#alias(key, path));
    return (value[0] === "[" ? itemsOf(value) : []).flatMap((item) => {
      const { find, replacement } = Object.fromEntries(fieldsOf(item));
      return find && replacement ? this.#alias(unquoted(find[0]), replacement) : [];
    });
  }

  /** Folders in which bare names are looked up. */
  #roots(value: string[]): Alias[] {
    return (value[0] === "[" ? itemsOf(value) : []).flatMap((item) => {
      const folder = this.#place(item, true);
      return folder ? [{ pattern: "*", targets: [posix.join(folder, "*")], isUntyped: true }] : [];
    });
  }

  #alias(key: string, value: string[]): Alias[] {
    // A regular expression counts if it only spells out a prefix.
    const name = key.replace(/^\/(.+)\/$/, "$1").replace(/^\^|\\|\(\.[*+]\)\$?$|\$$/g, "");
    const place = /^[\w@#~$./-]+$/.test(name) && this.#place(value, false);
    if (!place) return [];
    const stem = name.replace(/\/$/, "");
    return [
      { pattern: stem, targets: [place], isUntyped: true },
      { pattern: `${stem}/*`, targets: [posix.join(place, "*")], isUntyped: true },
    ];
  }

  /** The strings in an expression, with those of the constants that it names. */
  #strings(value: string[], depth = 0): string[] {
    const tokens = this.#tokens;
    return value.flatMap((token, index) => {
      if (isQuoted(token)) {
        if (token[0] !== "`" || depth > 3) return [unquoted(token)];
        return unquoted(token).split(/\$\{(.*?)\}/).flatMap((piece, i) =>
          i % 2 === 0 ? [piece] : this.#strings(piece.match(TOKEN) ?? [], depth + 1)
        );
      }
      if (depth > 3 || value[index - 1] === "." || /^[.(]$/.test(value[index + 1])) return [];
      const at = tokens.findIndex((one, i) =>
        one === token && tokens[i - 1] === "const" && tokens[i + 1] === "="
      );
      return at < 0 ? [] : this.#strings(expressionAt(tokens, at + 2), depth + 1);
    });
  }

  /** The file or folder of the project that an expression names. */
  #place(value: string[], isAlwaysPath: boolean): string | undefined {
    const pieces = this.#strings(value).map((piece) => piece.replace(/(?:\$|\\+)1$/, ""));
    const isPackage = value.length === 1 && /^["'](?!src\/)[^./]/.test(value[0]) && !isAlwaysPath;
    const isUnknown = pieces.length === 0 && !/__dirname|dirname|cwd/.test(value.join(" "));
    if (isPackage || isUnknown || value.includes("require")) return undefined;
    const { folders } = this;
    return this.bases.map((base) => posix.join(base, ...pieces).replace(/\/$/, "")).find((place) =>
      !place.includes("node_modules") &&
      (folders.list(place).length > 0 ||
        folders.list(posix.dirname(place)).some((name) =>
          `${name}.`.startsWith(`${posix.basename(place)}.`)
        ))
    );
  }
}

/** The aliases that the Vite, webpack or Babel configs of the package in `folder` spell out. */
export function bundlerAliases(
  folders: Folders,
  folder: string,
): { aliases: Alias[]; files: string[] } {
  const names = folders.list(folder);
  const homes = CONFIG_FOLDERS.filter((name) => names.includes(`${name}/`))
    .map((name) => childOf(folder, name));
  const found = [folder, ...homes].flatMap((home) =>
    folders.list(home).filter((name) => CONFIG.test(name)).map((name) => {
      const file = childOf(home, name);
      const text = folders.read(file) ?? "";
      const isWorthReading = text.length < MAX_CONFIG_LENGTH && /alias|modules|root/i.test(text);
      const aliases = isWorthReading ? new Config(text, [home, folder], folders).aliases() : [];
      return { file, aliases };
    })
  ).filter(({ aliases }) => aliases.length > 0);
  return { aliases: found.flatMap(({ aliases }) => aliases), files: found.map(({ file }) => file) };
}
