import type { Node } from "oxc-parser";
import { isFunction } from "../../syntax/function_node.ts";
import { asObject, type Json } from "../../project/folders.ts";
import type { Modules } from "../../syntax/modules.ts";
import { keyOf } from "../../syntax/scope.ts";
import { type Value } from "../../syntax/values.ts";
import { cssProperty } from "../css/properties.ts";
import type { Theme } from "./theme.ts";
import { isHue, SHADES } from "./defaults.ts";

export const CONFIG_NAMES: string[] = ["ts", "js", "cjs", "mjs", "cts", "mts"]
  .map((extension) => `tailwind.config.${extension}`);

/** Stands for what only running the config would tell, and is the key for a spread of such a thing. */
const UNREADABLE = "\0";
const MAX_DEPTH = 12;

/** From a package, with its name: a plugin, or Tailwind's own colours and defaults. */
class Imported {
  constructor(readonly specifier: string, readonly path: string[]) {}
}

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

/** A config's default export as plain data, read without running it unless `ran` is given. */
export function readConfig(path: string, modules: Modules, ran?: unknown): unknown {
  // Only the source says which package a plugin is from.
  if (ran) {
    return {
      ...ran,
      plugins: asObject(readConfig(path, modules)).plugins ?? asObject(ran).plugins,
    };
  }
  const script = modules.script(path);
  const binding = script?.exports.get("default");
  if (!script || !binding) return UNREADABLE;
  return toData(modules.tracer.binding(binding, script), modules, 0);
}

function toData([value, other]: readonly Value[], modules: Modules, depth: number): unknown {
  if (!value || other || depth > MAX_DEPTH) return UNREADABLE;
  if (value.kind === "literal") return value.value;
  if (value.kind === "external") return new Imported(value.specifier, value.path);
  if (value.kind === "namespace") {
    return toData(modules.importOf(value.specifier, "default", value.importer), modules, depth + 1);
  }
  if (value.kind !== "syntax") return UNREADABLE;
  const { node, script } = value;
  const { tracer } = modules;
  const read = (inner: Node): unknown => toData(tracer.values(inner, script), modules, depth + 1);
  if (isFunction(node)) return toData(tracer.returned(node, script), modules, depth + 1);
  if (node.type === "ArrayExpression") return node.elements.map((item) => item && read(item));
  if (node.type === "CallExpression") {
    const callee = read(node.callee);
    return callee instanceof Imported ? callee : UNREADABLE;
  }
  if (node.type !== "ObjectExpression") return UNREADABLE;
  const object: Json = Object.create(null);
  for (const property of node.properties) {
    if (property.type === "Property") object[keyOf(property) ?? UNREADABLE] = read(property.value);
    else {
      const spread = read(property.argument);
      if (typeof spread === "object" && !(spread instanceof Imported)) {
        Object.assign(object, spread);
      } else object[UNREADABLE] = UNREADABLE;
    }
  }
  return object;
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
    theme.addPlugin(plugin instanceof Imported ? plugin.specifier : `a plugin in ${file}`);
  }
  for (const section of [replaced, asObject(extend)]) {
    for (const [key, values] of Object.entries(section)) {
      if (["keyframes", "container", "typography", UNREADABLE].includes(key)) continue;
      const namespace = `--${NAMESPACES.get(key) ?? cssProperty(key)}`;
      if (section === replaced && !isUnreadable(values)) theme.reset(namespace);
      addKeys(namespace, values, file, theme);
    }
  }
}

function addKeys(name: string, value: unknown, file: string, theme: Theme): void {
  if (value instanceof Imported && value.specifier.startsWith("tailwindcss/colors")) {
    const last = value.path.at(-1) ?? "default";
    const endings = isHue(last)
      ? SHADES.map((shade) => `-${shade}`)
      : last === "default"
      ? []
      : [""];
    for (const ending of endings) theme.define(name + ending, "", file);
  } else if (value === UNREADABLE || value instanceof Imported || typeof value === "function") {
    if (name !== "--spacing") theme.define(name, "", file);
    theme.openPrefixes.push(`${name}-`);
  } else if (
    typeof value !== "object" || Array.isArray(value) || name.startsWith("--breakpoint-")
  ) {
    theme.define(name, String([value].flat().find((item) => typeof item !== "object") ?? ""), file);
  } else {
    for (const [key, inner] of Object.entries(asObject(value))) {
      if (key === UNREADABLE) theme.openPrefixes.push(`${name}-`);
      else addKeys(key === "DEFAULT" ? name : `${name}-${key}`, inner, file, theme);
    }
  }
}
