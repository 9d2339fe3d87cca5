import { posix } from "node:path";
import { isData } from "../../syntax/folding/data.ts";
import { keyOf } from "../../syntax/scope.ts";
import type { Script } from "../../syntax/script.ts";
import { walkTree } from "../../syntax/walk.ts";
import { CONFIGURED } from "./libraries/libraries.ts";
import type { ThemeLibrary } from "./libraries/library.ts";
import type { FoundTheme } from "./provided_themes.ts";
import type { ThemeReader } from "./theme_reader.ts";

/** The objects in `script` that have the shape of the library's options. */
function optionsIn(script: Script, library: ThemeLibrary, reader: ThemeReader): FoundTheme[] {
  const found: FoundTheme[] = [];
  walkTree(script.program, (node) => {
    const hasKey = node.type === "ObjectExpression" &&
      node.properties.some((one) => one.type === "Property" && keyOf(one) === library.optionKey);
    if (!hasKey) return;
    const [light, dark] = [reader.light.fold(node, script), reader.dark.fold(node, script)];
    if (!isData(light) || !library.fits!(light)) return;
    reader.options.add(light);
    const label = script.text.slice(script.text.lastIndexOf("\n", node.start) + 1, node.start);
    found.push({ library, light, dark, file: script.path, label: label.slice(-80) });
  });
  return found;
}

/**
 * The themes that the package in `home` gives to a plugin, a template or a config file as plain
 * objects. No call or element leads to these, so their shape tells them.
 */
export function configuredThemes(
  home: string,
  texts: Map<string, string>,
  reader: ThemeReader,
): FoundTheme[] {
  const { sources } = reader;
  return CONFIGURED.flatMap((library): FoundTheme | [] => {
    if (!library.packages.some((name) => sources.folders.installed(name, home))) return [];
    const hasKey = new RegExp(`[{,\\s"']${library.optionKey}["']?\\s*[:,}]`);
    const all = [...texts].flatMap(([path, text]) => {
      const script = hasKey.test(text) && posix.extname(path) !== ".json" && sources.script(path);
      return script ? optionsIn(script, library, reader) : [];
    });
    if (all.length === 0) return [];
    const isDark = ({ label }: FoundTheme): boolean => /dark/i.test(label) && !/light/i.test(label);
    const [light, dark] = [all.find((one) => !isDark(one)), all.find(isDark)];
    return { ...light ?? dark!, light: light?.light ?? {}, dark: (dark ?? light)!.dark, label: "" };
  });
}

/** The `theme` in an app's settings, where its options reach `library` by a way that cannot be followed. */
export function themesInSettings(
  library: ThemeLibrary,
  texts: Map<string, string>,
  reader: ThemeReader,
): FoundTheme[] {
  return [...texts].flatMap(([file, text]) => {
    const script = /\btheme["']?:\s*\{/.test(text) ? reader.sources.script(file) : undefined;
    const found: FoundTheme[] = [];
    walkTree(script?.program, (node) => {
      if (node.type !== "Property" || keyOf(node) !== "theme") return;
      const [light, dark] = [reader.light, reader.dark].map((one) => one.fold(node.value, script!));
      if (isData(light) && library.fits?.(light)) {
        found.push({ library, light, dark, file, label: "" });
      }
    });
    return found;
  });
}
