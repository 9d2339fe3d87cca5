import { posix } from "node:path";
import { asObject, type Folders } from "../../project/folders.ts";
import { Modules } from "../../syntax/modules.ts";
import { Imported, plainData, UNREADABLE } from "../../syntax/plain_data.ts";
import { readScript, type Script } from "../../syntax/script.ts";
import { calledName, type Value } from "../../syntax/values.ts";
import { remember } from "../../system/collections/remember.ts";
import { cssProperty } from "../css/properties.ts";
import { UNREAD_SECTIONS, withFoldedTheme } from "./folded_config.ts";
import {
  installedPalette,
  isFromPalette,
  placeInPalette,
  withPaletteValues,
} from "./installed_palette.ts";
import { ListedPlugin, withListedPlugins } from "./inline_plugins.ts";
import type { Theme } from "./theme.ts";
import { isHue, SHADES } from "./defaults.ts";

export const CONFIG_NAMES: string[] = ["ts", "js", "cjs", "mjs", "cts", "mts"]
  .map((extension) => `tailwind.config.${extension}`);

/** UnoCSS keeps its theme in the shape of Tailwind's. */
export const UNO_CONFIG_NAMES: string[] = ["uno", "unocss"]
  .flatMap((name) => CONFIG_NAMES.map((file) => file.replace("tailwind", name)));

const MAX_WRAPPERS = 4;
const REQUIRE_FROM_FOLDER =
  /\brequire\((?:__dirname\s*\+|(?:path\.)?(?:join|resolve)\(__dirname,)\s*(["'])\/?([^"']*)\1\)?\)/g;

/** Each section of a Tailwind 3 theme that Tailwind 4 names otherwise. */
const NAMESPACES = new Map(Object.entries({
  colors: "color",
  fontSize: "text",
  fontFamily: "font",
  borderRadius: "radius",
  boxShadow: "shadow",
  animation: "animate",
  screens: "breakpoint",
  containers: "container",
  letterSpacing: "tracking",
  lineHeight: "leading",
  transitionTimingFunction: "ease",
  aspectRatio: "aspect",
}));

export const namespaceOf = (section: string): string =>
  `--${NAMESPACES.get(section) ?? cssProperty(section)}`;

/** Also follows the imports of data that configs make: JSON, and members of `module.exports`. */
class ConfigModules extends Modules {
  /** Every file that has been asked for. */
  readonly files: Map<string, Script | undefined> = new Map();

  constructor(private readonly project: Folders) {
    super(project);
  }

  override script(path: string): Script | undefined {
    return remember(this.files, path, () => {
      const text = this.project.read(path) ?? "";
      const relative = text.replace(REQUIRE_FROM_FOLDER, "require($1./$2$1)");
      if (relative !== text) return readScript(path, relative);
      const json = path.endsWith(".json") && this.project.json(path);
      return json
        ? readScript(`${path}.js`, `export default ${JSON.stringify(json)}`)
        : super.script(path);
    });
  }

  override exportOf(file: string, name: string): readonly Value[] | undefined {
    const own = super.exportOf(file, name);
    if (own || name === "default") return own;
    const whole = super.exportOf(file, "default");
    return whole && this.tracer.member(whole, name);
  }
}

function exportedData(path: string, modules: Modules): unknown {
  const { tracer } = modules;
  // A config that a script imports by name has no default export.
  const [only, another] = modules.script(path)?.exports.keys() ?? [];
  let values = modules.exportOf(path, "default") ??
    (only && !another && modules.exportOf(path, only) || []);
  const data = plainData(values, tracer);
  if (data !== UNREADABLE && !(data instanceof Imported)) return data;
  // A wrapper, as in `withPlugin({ theme })`, keeps the config that it is given and may add to it.
  for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
    const [value] = values;
    if (value?.kind !== "syntax" || value.node.type !== "CallExpression") break;
    // With one argument, it merges that into a config of its own.
    if (/merge/i.test(calledName(value.node.callee) ?? "") && value.node.arguments.length > 1) {
      const parts = value.node.arguments.map((part) =>
        plainData(tracer.values(part, value.script), tracer)
      );
      return { presets: parts };
    }
    const [wrapped] = value.node.arguments;
    values = wrapped ? tracer.values(wrapped, value.script) : [];
  }
  return { ...asObject(plainData(values, tracer)), [UNREADABLE]: UNREADABLE };
}

/** A config's default export as plain data, read without running it unless `ran` is given. */
export function readConfig(
  path: string,
  folders: Folders,
  ran?: unknown,
): { data: unknown; files: string[] } {
  const modules = new ConfigModules(folders);
  const written = withListedPlugins(exportedData(path, modules), modules.script(path));
  // Only the source says which package a plugin is from.
  const { data, files = [] } = ran
    ? { data: { ...ran, plugins: asObject(written).plugins ?? asObject(ran).plugins } }
    : withFoldedTheme(written, path, folders);
  return {
    data: withPaletteValues(data, installedPalette(posix.dirname(path), folders)),
    files: [...new Set([...modules.files.keys(), ...files])],
  };
}

const isUnreadable = (part: unknown): boolean =>
  part === UNREADABLE || part instanceof Imported || typeof part === "function" ||
  UNREADABLE in asObject(part);

/** Adds what a Tailwind 3 config says to a theme. */
export function applyConfig(data: unknown, file: string, theme: Theme): void {
  const config = asObject(data);
  const { extend, ...replaced } = asObject(config.theme);
  if ([data, config.theme, extend].some(isUnreadable)) {
    theme.doubt("theme", `${file} cannot be read whole without --run-config`);
  }
  for (const preset of [config.presets ?? []].flat()) applyConfig(preset, file, theme);
  if (typeof config.prefix === "string" && config.prefix !== UNREADABLE) {
    theme.prefix = config.prefix;
  }
  for (const plugin of [config.plugins ?? []].flat()) {
    if (plugin instanceof ListedPlugin) {
      theme.addListed(plugin);
      continue;
    }
    // A plugin may be taken apart to suit the config's types.
    const source = plugin instanceof Imported ? plugin : asObject(plugin).handler;
    theme.addPlugin(source instanceof Imported ? source.specifier : `a plugin in ${file}`);
  }
  for (const section of [replaced, asObject(extend)]) {
    for (const [key, values] of Object.entries(section)) {
      if ([...UNREAD_SECTIONS, UNREADABLE].includes(key)) continue;
      const namespace = namespaceOf(key);
      if (section === replaced && !isUnreadable(values)) {
        theme.reset(namespace);
        theme.replaced.add(namespace);
      }
      if (isUnreadable(values)) theme.unreadSections.add(namespace);
      addKeys(namespace, values, file, theme);
    }
  }
}

function addKeys(name: string, value: unknown, file: string, theme: Theme): void {
  if (isFromPalette(value)) {
    const last = value.path.at(-1) ?? "default";
    const endings = isHue(last)
      ? SHADES.map((shade) => `-${shade}`)
      : last === "default"
      ? []
      : [""];
    for (const ending of endings) {
      theme.keys.set(name + ending, {
        value: "",
        file,
        standsFor: placeInPalette(value).join("-") + ending,
      });
    }
  } else if (value === UNREADABLE || value instanceof Imported || typeof value === "function") {
    theme.defineComputed(name, file);
  } else if (
    typeof value !== "object" || Array.isArray(value) || name.startsWith("--breakpoint-")
  ) {
    // A list is a stack of fonts, or a size followed by its line height.
    const items = [value].flat(2).filter((item) => typeof item !== "object" && item !== UNREADABLE);
    theme.define(name, items.slice(0, name.startsWith("--font-") ? undefined : 1).join(", "), file);
  } else {
    for (const [key, inner] of Object.entries(asObject(value))) {
      if (key === UNREADABLE) theme.openPrefixes.push(`${name}-`);
      else addKeys(key === "DEFAULT" ? name : `${name}-${key}`, inner, file, theme);
    }
  }
}
