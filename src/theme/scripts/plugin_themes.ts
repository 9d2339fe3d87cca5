import { posix } from "node:path";
import { type Data, dataAt, isData, isUnreadable, merged } from "../../syntax/folding/data.ts";
import type { Mode } from "../../syntax/folding/folding.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { parseSheet, sheetOf, type TokenDeclaration } from "../css/sheet.ts";
import type { TokenSource } from "../declared_tokens.ts";
import { PLUGINS } from "../tailwind/plugins.ts";
import { usualOf } from "./alternative_themes.ts";
import { isDesignValue, leavesOf, tokenOf } from "./leaves.ts";
import { originOf, type ThemeReader } from "./theme_reader.ts";

const PLUGIN_RULE = /@plugin\s+["']([^"']+)["']\s*(?:\{([^{}]*)\})?/g;
const SHIPPED_SHEETS = ["themes.css", "dist/themes.css"];

/** The custom properties of the themes that a plugin ships as CSS, with the one called `chosen` first. */
function shippedSheet(
  name: string,
  from: string,
  chosen: string | undefined,
  reader: ThemeReader,
): TokenSource[] {
  const { folders } = reader.sources;
  const home = folders.installed(name, posix.dirname(from));
  const path = SHIPPED_SHEETS.map((file) => `${home}/${file}`).find((one) => folders.has(one));
  if (!path) return [];
  const { tokens, blocks } = sheetOf(path, folders.read(path)!);
  const first = blocks.find(({ selector }) =>
    selector.replace(/["']/g, "").includes(`=${chosen}]`)
  );
  const own = first?.declarations.filter(({ property }) => property.startsWith("--"))
    .map(({ property: name, value }) => ({ name, value, dark: false, isDefault: true })) ?? [];
  return [{ source: name, tokens: [...tokens, ...own], rank: Infinity, classes: "also" }];
}

/** The tokens that the `@plugin` rules of a stylesheet set or bring, and the project's scripts that they name. */
export function pluginRules(path: string, reader: ThemeReader): TokenSource[] {
  const text = reader.sources.folders.read(path) ?? "";
  return [...text.matchAll(PLUGIN_RULE)].flatMap(([, specifier, options = ""]) => {
    const script = reader.sources.resolver.resolve(specifier, path);
    if (script) return pluginOptions(script, reader);
    const dark = /color-scheme:\s*["']?dark/.test(options) && !/\bdefault:\s*true/.test(options);
    const isDefault = /\b(?:default|prefersdark):\s*true/.test(options);
    const tokens = parseSheet("plugin.css", `:root { ${options} }`).tokens
      .map((token) => ({ ...token, dark, isDefault }));
    const chosen = /([\w-]+)\s+--default/.exec(options)?.[1];
    return [
      { source: path, tokens, rank: 0, classes: "also" as const },
      ...specifier === packageNameOf(specifier)
        ? shippedSheet(specifier, path, chosen, reader)
        : [],
    ];
  });
}

/** The colours of a plugin's `themes` option in one mode. It is an object by name, or a list of those. */
function colorsOf(themes: unknown, mode: Mode): Data {
  const named = [themes].flat().filter(isData).flatMap(Object.entries);
  if (named.length === 0) return {};
  const { main, dark } = usualOf(named, ([name]) => name);
  const [name, theme] = mode === "dark" && dark || main;
  return /^(?:light|dark)$/.test(name) && name !== mode
    ? {}
    : dataAt(dataAt(theme).colors ?? theme);
}

/** The custom properties that a plugin's `themes` option sets beside its colours. */
const variablesOf = (themes: unknown): TokenDeclaration[] =>
  (["light", "dark"] as const).flatMap((mode) =>
    Object.entries(colorsOf(themes, mode)).flatMap(([name, value]) =>
      name.startsWith("--") && typeof value === "string" && !isUnreadable(value)
        ? { name, value, dark: mode === "dark", isDefault: true }
        : []
    )
  );

/** A `themes` option lists shipped themes by name, and the project's own as objects. */
function firstNameIn(themes: unknown): string | undefined {
  const [first] = [themes].flat();
  return typeof first === "string" ? first : undefined;
}

/** The colours that the Tailwind plugins in a config, or in a script of its own, make classes of. */
export function pluginOptions(path: string, reader: ThemeReader): TokenSource[] {
  const script = reader.sources.script(path);
  if (!script) return [];
  const { bindings } = reader.light;
  const called = script.calls.flatMap(({ callee, arguments: [options] }) => {
    const name = originOf(reader.sources.tracer.values(callee, script))?.specifier;
    return name ? { name, options: options && reader.light.fold(options, script) } : [];
  });
  // Some take their options from the config's key of their own name.
  const keyed = Object.entries(dataAt(bindings.exported(script, "default")))
    .filter(([name]) => new RegExp(`["']${name.replace(/\W/g, "")}["']`).test(script.text))
    .map(([name, options]) => ({ name, options }));
  return [...called, ...keyed].filter(({ name }) => !PLUGINS.some((known) => known.name.test(name)))
    .flatMap(({ name, options }): TokenSource[] => {
      const themes = name === "tw-colors" ? options : dataAt(options).themes;
      const shipped = bindings.imported(name, "semanticColors", path);
      const tokens = (["light", "dark"] as const).flatMap((mode) =>
        leavesOf(merged([dataAt(shipped, mode), colorsOf(themes, mode)]), mode, ["--color"])
          .filter(({ path }) => !path[1]?.startsWith("--"))
          .map((leaf) => tokenOf(leaf, undefined)).filter(isDesignValue)
          .map(({ name, value }): TokenDeclaration => ({
            name: name.replace(/\.DEFAULT$/, "").replaceAll(".", "-"),
            value,
            dark: mode === "dark",
            isDefault: false,
          }))
      );
      return [
        { source: path, tokens, rank: Infinity, classes: "only" },
        { source: path, tokens: variablesOf(themes), rank: 0 },
        ...shippedSheet(name, path, firstNameIn(themes), reader),
      ];
    });
}
