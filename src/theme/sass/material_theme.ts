import { posix } from "node:path";
import type { Folders } from "../../project/folders.ts";
import { isInstalled } from "../../project/packages.ts";
import { type Sheet, sheetOf, type TokenDeclaration } from "../css/sheet.ts";
import type { TokenSource } from "../declared_tokens.ts";
import { COMPUTED } from "../token_kind.ts";
import { type LookUp, type SassValue, sassValue } from "./sass_value.ts";
import type { SassVariables } from "./sass_variables.ts";

// Angular Material's `theme` mixin declares `--mat-sys-*`, by Sass that is too involved to work out.
// So the names come from a theme that it ships, and the colours from its table of roles and tones.

const PREFIX = "--mat-sys-";
const ROLE = /([\w-]+):\s*map\.get\(\$\w+,\s*([\w-]+),\s*(\d+)\)/g;
const NO_VARIABLES: LookUp = () => undefined;

const at = (value: SassValue | undefined, key: string): SassValue | undefined =>
  value instanceof Map ? value.get(key) : undefined;

/** The map that starts at the first bracket after `mark`. */
function mapAfter(
  mark: RegExp,
  text: string,
  read: (text: string) => SassValue,
): SassValue | undefined {
  const found = mark.exec(text);
  const start = found ? text.indexOf("(", found.index + found[0].length) : -1;
  for (let end = start, depth = 0; start >= 0 && end < text.length; end++) {
    depth += text[end] === "(" ? 1 : text[end] === ")" ? -1 : 0;
    if (depth === 0) return read(text.slice(start, end + 1).replace(/(?<!:)\/\/.*/g, ""));
  }
}

function declarations(
  path: string,
  text: string,
  folders: Folders,
  variables: SassVariables,
): TokenDeclaration[] {
  const home = folders.installed("@angular/material", posix.dirname(path));
  if (!home) return [];
  const shipped = (file: string): string => folders.read(`${home}/${file}`) ?? "";
  const palettes = shipped("core/theming/_palettes.scss");
  const inPalettes = (mark: RegExp): SassValue | undefined =>
    mapAfter(mark, palettes, (map) => sassValue(map, NO_VARIABLES));
  const stock: LookUp = (name, module) =>
    module && /^\$[a-z-]+-palette$/.test(name)
      ? inPalettes(new RegExp(`^\\${name}: [\\w-]+\\(`, "m"))
      : undefined;
  const given = (mark: RegExp): SassValue | undefined =>
    mapAfter(mark, text, (map) => variables.valueIn(path, map, stock));
  const config = given(/@include\s+\w+\.theme\(/);
  const overrides = given(/\.theme-overrides\(|\$overrides\s*:/);
  const color = at(config, "color");
  const primary = at(color, "primary") ?? color;
  const paletteOf = (role: string): SassValue | undefined =>
    role === "primary"
      ? primary
      : role === "tertiary"
      ? at(color, role) ?? primary
      : at(primary, role) ??
        (role === "error" ? inPalettes(/\berror:/) : undefined);
  const tables = (shipped("core/tokens/m3/_md-sys-color.scss") ||
    shipped("core/tokens/m3/definitions/_md-sys-color.scss")).split("@function");
  const [light, dark] = ["light", "dark"].map((mode) => {
    const type = /^(?:light|dark)$/.exec(String(at(color, "theme-type")))?.[0] ?? mode;
    const table = tables.find((one) => new RegExp(`^\\s*[\\w-]+${type}\\(`).test(one)) ?? "";
    return new Map(
      Array.from(table.matchAll(ROLE), ([, name, role, tone]) => [name, at(paletteOf(role), tone)]),
    );
  });
  const typography = at(config, "typography");
  const font = String(at(typography, "plain-family") ?? typography);
  const sample = "prebuilt-themes/azure-blue.css";
  return sheetOf(`${home}/${sample}`, shipped(sample)).tokens.flatMap((token) => {
    const key = token.name.slice(PREFIX.length);
    if (!token.name.startsWith(PREFIX)) return [];
    const own = at(overrides, key);
    if (own) return { ...token, value: String(own) };
    if (!token.value.startsWith("#")) {
      return {
        ...token,
        value: typography ? token.value.replace("Roboto", () => font) : token.value,
      };
    }
    return [light, dark].map((values, i) => ({
      ...token,
      value: String(values.get(key) ?? COMPUTED),
      dark: i > 0,
    }));
  });
}

/** What the project's stylesheets declare by including that mixin. Their own declarations hold over these. */
export function materialThemes(
  sheets: Sheet[],
  folders: Folders,
  variables: SassVariables,
): TokenSource[] {
  return sheets.flatMap(({ path }) => {
    const text = isInstalled(path) ? "" : folders.read(path) ?? "";
    return text.includes("@angular/material") && /^\s*@include\s+\w+\.theme\(/m.test(text)
      ? { source: path, tokens: declarations(path, text, folders, variables), rank: Infinity }
      : [];
  });
}
