import { posix } from "node:path";
import type { UsedDefinition } from "../../model/catalog.ts";
import { runtimeDependenciesOf } from "../../project/packages.ts";
import { isData, memberOf } from "../../syntax/folding/data.ts";
import type { Mode } from "../../syntax/folding/folding.ts";
import { UNREADABLE } from "../../syntax/plain_data.ts";
import { type Binding, keyOf } from "../../syntax/scope.ts";
import { type Script, SCRIPT_FILE } from "../../syntax/script.ts";
import { walkTree } from "../../syntax/walk.ts";
import { remember } from "../../system/collections/remember.ts";
import { packageNameOf } from "../../system/text/names.ts";
import { usualOf } from "../scripts/alternative_themes.ts";
import { STYLES } from "../scripts/libraries/plain.ts";
import type { ThemeReader } from "../scripts/theme_reader.ts";
import { isTokenFile, stemOf } from "../scripts/token_constants.ts";
import { isTailwindConfig, isTokenPackage } from "../theme_names.ts";
import { isTokenData } from "../token_files/token_files.ts";
import type { PackageUse } from "./package_use.ts";

/** Where an object is defined. */
export type Place = Pick<UsedDefinition, "from" | "name" | "at">;

/** An object that may be a theme. */
export interface Candidate extends Place {
  value: Record<string, unknown>;
}

const MAX_SCRIPTS = 60;
const MAX_MODULES = 8;
const MAX_NESTING = 3;
const MAX_MEMBERS = 60;
const HOLDS_THEME = /^(?:themes?|colors|palette)$/;
const THEME_EXPORT = /^(?!use|with)\w*(?:themes?|tokens|colou?rs|config)$|^(?:base|default)$/i;
/** A component or a class, where a constant or a helper is wanted. */
const isComponent = (name: string, { init }: Binding): boolean =>
  /^[A-Z][a-z]/.test(name) && /Function|Class/.test(init?.type ?? "");

const declared = new WeakMap<Script, Map<string, Binding>>();

/** A script's variables and functions at any depth, the outermost of each name. A property has a dot before its name. */
function declarationsIn(script: Script): Map<string, Binding> {
  return remember(declared, script, () => {
    const all = new Map([...script.exports].filter(([name]) => name === "default"));
    walkTree(script.program, (node) => {
      // A store or a context can hold the theme in an object that no variable has.
      if (node.type === "Property" && node.value.type === "ObjectExpression") {
        const key = keyOf(node) ?? "";
        if (HOLDS_THEME.test(key) && !all.has(`.${key}`)) {
          all.set(`.${key}`, { init: node.value, steps: [] });
        }
      }
      if (node.type !== "VariableDeclarator" && node.type !== "FunctionDeclaration") return;
      if (node.id?.type !== "Identifier" || all.has(node.id.name)) return;
      const { name, start } = node.id;
      const binding = script.scope.lookUp(name, -1) ?? script.scope.lookUp(name, start);
      if (binding && !isComponent(name, binding)) all.set(name, binding);
    });
    return all;
  });
}

/** What stands at a place. A function counts as what it makes of unknown settings. */
export function valueAt(
  { from, name = "", at = [] }: Place,
  mode: Mode,
  home: string,
  reader: ThemeReader,
): unknown {
  const { bindings } = reader[mode];
  const script = reader.sources.folders.has(from) && reader.sources.script(from);
  const binding = script ? declarationsIn(script).get(name) : undefined;
  const value = script && binding
    ? bindings.valueOf(binding, bindings.moduleFrame(script))
    : bindings.imported(from, name, posix.join(home, "package.json"));
  const isMaker = typeof value === "function" && binding?.init?.type !== "CallExpression";
  const made = isMaker ? value(...binding ? [UNREADABLE] : []) : value;
  return at.reduce(memberOf, made);
}

function objectsIn(place: Place, value: unknown, at: string[] = []): Candidate[] {
  if (!isData(value)) return [];
  const inner = at.length >= MAX_NESTING ? [] : Object.entries(value)
    .filter(([key]) => !STYLES.test(key)).slice(0, MAX_MEMBERS)
    .flatMap(([key, member]) => objectsIn(place, member, [...at, key]));
  return [{ ...place, at: at.length > 0 ? at : undefined, value }, ...inner];
}

/** What tells an object from its alternatives: its key, else its variable, else its file. */
const labelOf = ({ from, name = "", at = [] }: Place): string =>
  [name, ...at].findLast((label) =>
    !/^\.?(?:default|themes?|colou?rs|palette|variables|vars|values|tokens)$/i.test(label)
  ) ??
    stemOf(from);

/** Where the usual one of some alternative themes is, and its dark twin. */
export function usualPlaces(themes: Candidate[]): Place & { dark?: Place } {
  const { main, dark } = usualOf(themes.map(({ from, name, at }) => ({ from, name, at })), labelOf);
  return { ...main, dark };
}

/** The objects in those scripts of `packages` that define most of `keys`. */
export function projectCandidates(
  keys: Set<string>,
  packages: PackageUse[],
  reader: ThemeReader,
): Candidate[] {
  const definedIn = (text: string): number =>
    keys.intersection(new Set(text.match(/(?<![.\w$])[\w$]+(?=["']?\s*[:,}])/g))).size;
  const data = packages.flatMap(({ owner }) => owner.files).filter((path) =>
    path.endsWith(".json") && isTokenFile(path) && !isTokenData(reader.sources.folders.json(path))
  )
    .map((path) => [path, ""]);
  const ranked = [...packages.flatMap(({ texts }) => [...texts]), ...data].flatMap(
    ([path, text]) => {
      const size = (SCRIPT_FILE.test(path) || path.endsWith(".json")) && !isTailwindConfig(path)
        ? definedIn(text) + Number(isTokenFile(path)) * keys.size
        : 0;
      return size > 1 ? { path, size } : [];
    },
  ).sort((a, b) => b.size - a.size);
  return ranked.slice(0, MAX_SCRIPTS).flatMap(({ path: from }) => {
    const script = reader.sources.script(from);
    // A component that only takes the theme from a hook does not define it.
    const own = [...script ? declarationsIn(script) : []].filter(([, { init }]) =>
      script!.elements.length === 0 || init && definedIn(script!.text.slice(init.start, init.end))
    );
    return own.flatMap(([name]) =>
      objectsIn({ from, name }, valueAt({ from, name }, "light", ".", reader))
    );
  });
}

/** The themes that are exported by the installed packages from which a package imports something of a theme. */
export function installedCandidates(use: PackageUse, reader: ThemeReader): Candidate[] {
  const { home } = use.owner;
  const statements = [...use.texts.values()].flatMap((text) =>
    text.match(/^import [^"']*(?:theme|Provider|styled|useStyl)[^"']*["'][^"']*/gim) ?? []
  );
  const specifiers = new Set(statements.map((one) => one.split(/["']/)[1]));
  const { folders } = reader.sources;
  const modules = use.modules.filter((one) => specifiers.has(one)).slice(0, MAX_MODULES);
  // A library that works its theme out takes the values from its token package.
  const behind = modules.flatMap((one) =>
    runtimeDependenciesOf(folders.manifest(folders.installed(packageNameOf(one)!, home)!)).filter(
      isTokenPackage,
    )
  );
  return [...new Set([...modules, ...behind])].flatMap((from) => {
    const script = reader.sources.imported(from, posix.join(home, "package.json"));
    const names = script ? reader.light.bindings.exportedNames(script) : [];
    return names.filter((name) => THEME_EXPORT.test(name)).flatMap((name) =>
      objectsIn({ from, name }, valueAt({ from, name }, "light", home, reader))
    );
  });
}
