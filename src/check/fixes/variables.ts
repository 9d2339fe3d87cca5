import type { Declaration } from "postcss";
import { withoutAlphaValue } from "../../theme/css/css_value.ts";
import type { Theme } from "../../theme/tailwind/theme.ts";
import { LoadedSheets } from "./loaded_sheets.ts";
import type { PackageFiles } from "./package_files.ts";
import { isSameValue } from "./same_value.ts";
import { declarationsIn, surroundings } from "./sheet_nodes.ts";

/** What something comes to wherever it is used, or why that cannot be told. */
export type Resolved = { value: string } | { doubt: string };

interface Declared {
  file: string;
  node: Declaration;
}

const MAX_DEPTH = 8;
const WHOLE_PAGE = /^(?::root|html|:where\((?::root|html)\))$/;

const themeAround = (node: Declaration): string | undefined =>
  surroundings(node).flatMap((one) =>
    one.type === "atrule" && one.name === "theme" ? [one.params] : []
  )[0];

function isOnRoot(node: Declaration): boolean {
  const [rule, ...outer] = surroundings(node);
  return rule?.type === "rule" && rule.selectors.some((one) => WHOLE_PAGE.test(one)) &&
    outer.every((one) => one.type === "atrule" && one.name === "layer");
}

/** What Tailwind 4 puts before the names of the variables that it makes from `@theme`. */
function emittedPrefix({ styling: { theme } }: PackageFiles): string {
  return theme.tailwind === 4 && theme.prefix ? `--${theme.prefix}-` : "--";
}

/** Every declaration of the variable that a browser knows as `name`. */
function declarationsOf(name: string, sheets: string[], files: PackageFiles): Declared[] {
  const prefix = emittedPrefix(files);
  const key = name.startsWith(prefix) ? `--${name.slice(prefix.length)}` : undefined;
  return sheets.filter((file) => files.textOf(file).includes((key ?? name).slice(1))).flatMap((
    file,
  ) =>
    [...declarationsIn(file, files).values()]
      .filter((node) => node.prop === (themeAround(node) === undefined ? name : key))
      .map((node) => ({ file, node }))
  );
}

/** Tailwind leaves out a theme's variables unless the stylesheet that it compiles reads them. */
function isEmitted(name: string, { node }: Declared, user: string, files: PackageFiles): boolean {
  const options = themeAround(node);
  if (options === undefined) return isOnRoot(node);
  const { styling } = files;
  if (styling.setup?.version !== 4 || /inline|reference/.test(options)) return false;
  const loaded = LoadedSheets.of(files);
  const compiled = styling.sheetPaths.filter((path) => path.endsWith(".css"));
  const entries = compiled.filter((path) =>
    /^@import\s+["']tailwindcss(?:\/theme(?:\.css)?)?["'](?![^;]*theme\((?:inline|reference))/m
      .test(files.textOf(path))
  );
  const isCompiled = (path: string): boolean =>
    entries.some((entry) => loaded.loadersOf(path).has(entry));
  const reads = (path: string): boolean =>
    [...declarationsIn(path, files).values()].some((one) =>
      !one.prop.startsWith("--") && one.value.includes(`var(${name})`)
    );
  return entries.length > 0 && (options.includes("static") || isCompiled(user) ||
    files.once(`read ${name}`, () => compiled.some((path) => isCompiled(path) && reads(path))));
}

function scriptDoubt(name: string, files: PackageFiles): string | undefined {
  const [script] = files.holding(name, new RegExp(`${name}(?:["'\`]|\\s*:)`));
  return script && `${script} may set ${name}`;
}

/** The value that all of `values` come to. */
function oneValue(name: string, values: Resolved[], files: PackageFiles): Resolved {
  const [first] = values;
  const agrees = (other: Resolved): boolean =>
    "value" in first && "value" in other && isSameValue(first.value, other.value, files);
  if ("doubt" in first || values.every(agrees)) return first;
  return { doubt: `${name} has another value in some theme or place` };
}

/** How the variables in a value are looked up. */
type LookUp = (name: string, depth: number) => Resolved;

function substituted(value: string, lookUp: LookUp, depth: number): Resolved {
  let doubt = depth > MAX_DEPTH ? "its variables refer to each other" : undefined;
  const whole = value.replace(/var\(\s*(--[\w-]+)\s*\)/g, (_, name) => {
    const found = doubt ? { doubt } : lookUp(name, depth + 1);
    if ("value" in found) return found.value;
    doubt = found.doubt;
    return "";
  });
  return doubt ? { doubt } : { value: whole.trim() };
}

/** What CSS such as `var(--brand)` comes to on every page that has the file `user`. */
export function valueOnPages(css: string, user: string, files: PackageFiles): Resolved {
  const loaded = LoadedSheets.of(files);
  const sheets = files.once("all sheets", () => [...new Set([...files.sheets, ...loaded.sheets])]);
  const lookUp: LookUp = (name, depth) =>
    files.once(`variable ${name} ${user}`, () => {
      const all = files.once(`declared ${name}`, () => declarationsOf(name, sheets, files));
      if (all.length === 0) return { doubt: `no stylesheet is seen to declare ${name}` };
      const homes = all.filter((one) => isEmitted(name, one, user, files));
      if (homes.length === 0) {
        return {
          doubt: all.some(({ node }) => themeAround(node) !== undefined)
            ? `Tailwind may leave ${name} out of the built CSS`
            : `${name} is not declared on :root`,
        };
      }
      if (!loaded.reaches(homes.map(({ file }) => file), user)) {
        return { doubt: `the file's page is not seen to load ${homes[0].file}` };
      }
      const doubt = scriptDoubt(name, files);
      if (doubt) return { doubt };
      return oneValue(name, all.map(({ node }) => substituted(node.value, lookUp, depth)), files);
    });
  return substituted(css, lookUp, 0);
}

/** A key's value as CSS. The theme keeps Tailwind's defaults as bare pixels. */
function cssOfKey(key: string, { keys }: Theme): string | undefined {
  const { value, file } = keys.get(key) ?? {};
  const isRatio = key.startsWith("--font-weight-") || /^--leading-\D/.test(key);
  if (file || !value || isRatio) return value;
  return `${Number(value) / 16}${key.startsWith("--tracking-") ? "em" : "rem"}`;
}

/** What a class that reads the theme's `key` gets. Tailwind's stylesheet brings its own variables. */
export function valueOfThemeKey(key: string, files: PackageFiles): Resolved {
  const { theme, sheetPaths } = files.styling;
  const valueOf = (name: string, given: string[], depth: number): Resolved => {
    const all = declarationsOf(name, files.sheets, files);
    const isPresent = given.length > 0 ||
      all.some(({ file, node }) =>
        sheetPaths.includes(file) && (isOnRoot(node) || themeAround(node) !== undefined)
      );
    if (!isPresent) return { doubt: `${name} is not declared on :root` };
    const values = [...given, ...all.map(({ node }) => node.value)]
      .map((value) => substituted(withoutAlphaValue(value), lookUp, depth));
    const found = oneValue(name, values, files);
    // Looking through every script is too slow for each `p-[16px]`, and it is colours that they set.
    const doubt = "value" in found && key.includes("color") && scriptDoubt(name, files);
    return doubt ? { doubt } : found;
  };
  const lookUp: LookUp = (name, depth) => {
    const value = theme.tailwind === 4 && !theme.prefix && cssOfKey(name, theme);
    return valueOf(name, value ? [value] : [], depth);
  };
  return files.once(`key ${key}`, () => {
    const value = cssOfKey(key, theme) ?? "";
    // Version 3 copies a key's value into its classes, and makes no variable of it.
    if (theme.tailwind === 3) {
      return substituted(withoutAlphaValue(value), lookUp, 0);
    }
    return valueOf(key.replace("--", emittedPrefix(files)), [value], 0);
  });
}
