import { posix } from "node:path";
import { withoutPrefix } from "../../model/status.ts";
import { remember } from "../../system/collections/remember.ts";
import { closest } from "../../system/text/closest.ts";
import { packageNameOf } from "../../system/text/names.ts";
import type { CatalogIndex } from "../../model/catalog_index.ts";
import type { FileFacts, ImportFact } from "../../model/facts.ts";
import { moveImport } from "../fixes/move_import.ts";
import type { Project } from "../project/project.ts";
import { COMPONENT_FILE } from "../../syntax/folding/component_code.ts";
import { JAVASCRIPT_FILE, SCRIPT_FILE } from "../../syntax/script.ts";
import { importLine } from "../../model/import_line.ts";
import type { Folders } from "../../project/folders.ts";
import { ignoredUnder } from "../../project/gitignore.ts";
import { FROM_ROOT } from "../../project/resolver.ts";
import { isDeclared, textOf } from "../../project/packages.ts";
import { indirectImports } from "./indirect_imports.ts";
import type { Problem, Rule } from "./rule.ts";
import { guessName } from "../../search/guess/names.ts";
import { unknownTags } from "./unknown_tags.ts";
import { isOnlyUntyped } from "./untyped_exports.ts";
import { findHint, replacing } from "./wording.ts";

/** What a module certainly exports; null if it certainly does not exist; undefined if unsure. */
type Exported = readonly string[] | null | undefined;

/** A barrel may export thousands of names, and every import from it asks for one. */
const sets = new WeakMap<readonly string[], Set<string>>();
const setOf = (names: readonly string[]): Set<string> =>
  remember(sets, names, () => new Set(names));

const GENERATED = /^[^a-z]*\/(?:src\/)?(?:__)?gen(?:erated)?(?:__)?\//;
const BARREL = /(?:^|\/)(?:index|ui|kit|components|design-?system|ds)\.[cm]?[jt]sx?$/;

function exportedBy(
  { specifier, name, local, typeOnly }: ImportFact,
  file: string,
  project: Project,
): Exported {
  const { index, modules, policy } = project;
  const listed = index.catalog.modules[specifier];
  // The runtime or a bundler answers for `node:url` and `virtual:icons`, whatever a baseUrl makes of them.
  if (!listed && /^\w+:/.test(specifier)) return undefined;
  const wanted = name === "default" ? local : name;
  // Nearly every import of a package has nothing to do with the system, and needs no file read.
  const owner = packageNameOf(specifier);
  // A name that no manifest declares may be a folder of the project's, as under `baseUrl`.
  const isOther = owner && !index.packages.has(owner) && index.named(wanted).length === 0;
  if (
    isOther && (!/^[A-Z]/.test(wanted) || isDeclared(owner, posix.dirname(file), project.folders))
  ) return undefined;
  if (index.exports(specifier, name) && !specifier.startsWith(".")) return undefined;
  const target = modules.resolver.resolve(specifier, file);
  if (target) {
    // The file's exports are read afresh, since the catalog may be stale.
    const concerned = listed || policy.inSystem(target) || index.named(wanted).length > 0 ||
      passesSystemOn(target, name, project);
    if (COMPONENT_FILE.test(target) && index.definedIn(target, "default")?.name === name) {
      return modules.script(target)?.exports.has(name) || typeOnly ? undefined : ["default"];
    }
    const defined = index.definedIn(target, name);
    // A component that is its file's default export need not be a named one too.
    const isSure = defined &&
      (name === "default" || !defined.defaultExport && !defined.defaultOfFile);
    if (!concerned || !SCRIPT_FILE.test(target) || isSure) return undefined;
    // What the file passes on from packages is known to the catalog alone.
    const indexed = (): string[] | undefined => {
      const own = index.catalog.components.find(({ file }) => file === target)?.import;
      const isOwn = own && modules.resolver.resolve(own, FROM_ROOT) === target;
      const known = isOwn ? own : specifier.startsWith(".") ? undefined : specifier;
      const all = known && policy.inSystem(target) ? index.allExports(known) : undefined;
      return all && modules.exportedNames(target, all);
    };
    const names = modules.exportedNames(target) ?? indexed();
    const isLacking = names && !setOf(names).has(name);
    return isLacking && isDeclaredBeside(target, name, project.folders) ? undefined : names;
  }
  // A relative specifier means another file in each folder, whatever the catalog lists under it.
  const isRelative = specifier.startsWith(".");
  if (listed && !isRelative) {
    if (!listed.complete || setOf(listed.names).has(name)) return undefined;
    const own = index.catalog.components.filter((one) => one.import === specifier);
    const source = own[0]?.file;
    // A package that ships no types may be given some by the app, or by Flow.
    const isUntyped = own.length > 0 && !source && own.every((one) => !one.propsComplete);
    if (isUntyped && (typeOnly || name.endsWith("Props"))) return undefined;
    return !isOnlyUntyped(specifier, name, file, project.folders) &&
        !(source && isDeclaredBeside(source, name, project.folders))
      ? listed.names
      : undefined;
  }
  if (
    (index.specifiers.has(specifier) && !isRelative) ||
    /\.\w+$|\?/.test(posix.basename(specifier).replace(/\.(?:[jt]sx?|vue|svelte)$/, ""))
  ) {
    return undefined;
  }
  // Types can be had from any file of a package where the compiler does not heed `exports`.
  const home = owner && project.folders.installed(owner, posix.dirname(file));
  const place = home && home + specifier.slice(owner.length);
  const isType = (stem: string): boolean =>
    typeOnly || wanted.endsWith("Props") ||
    declaresType(project.folders.read(`${stem}.d.ts`), name);
  if (place && isType(place) && modules.resolver.exists([place])) return undefined;
  // Generated code is often not there yet, and a type may share a component's name by chance.
  if (GENERATED.test(specifier) || (typeOnly && !owner && index.named(wanted).length > 0)) {
    return undefined;
  }
  return isMissing(specifier, wanted, file, project) ? null : undefined;
}

/** Whether a file is a barrel of the system that does not list `name`. Only an index or a file named for it is read to tell. */
function passesSystemOn(file: string, name: string, { index, modules, policy }: Project): boolean {
  const script = BARREL.test(file) ? modules.script(file) : undefined;
  if (!script || script.exports.has(name)) return false;
  const named = [...script.exports.values()].flatMap(({ imported }) => imported?.specifier ?? []);
  return [...script.starExports, ...named].some((from) =>
    index.specifiers.has(from) || policy.inSystem(modules.resolver.resolve(from, file) ?? "")
  );
}

function isMissing(specifier: string, name: string, file: string, project: Project): boolean {
  const { index, modules: { resolver }, policy, folders } = project;
  const components = index.named(name);
  const owner = packageNameOf(specifier);
  const folder = posix.dirname(file);
  if (owner && isUnderSystemsAlias(specifier, file, project)) return true;
  if (!owner) {
    // A missing file proves nothing unless the system's other files are present.
    const visible = index.catalog.components.find((component) => component.file)?.file;
    const places = resolver.places(specifier, file);
    if (!visible || !folders.has(visible)) return false;
    // The system's folder is no module unless it has an index.
    const isOwnFolder = places.some((place) => index.ownPaths.includes(`${place}/`));
    if (isOwnFolder && !specifier.startsWith(".")) {
      return isMissingBesideSystem(specifier, places, project);
    }
    if (
      resolver.exists(places.map((place) => place.replace(/\/$/, "")))
    ) return false;
    // What git ignores is built or generated, and so may only not be there yet.
    if (specifier.startsWith(".") && places.some((place) => mayBeBuilt(place, folders))) {
      return false;
    }
    return places.some((place) => policy.inSystem(place)) ||
      (/^[A-Z][a-z]/.test(name) && isMissingBesideSystem(specifier, places, project)) ||
      (places.length > 0 && components.some((component) => component.file));
  }
  const isSystem = index.packages.has(owner);
  const stem = (text: string): string => /\w+/.exec(text)?.[0] ?? text;
  if (!isSystem && !components.some((component) => stem(component.import) === stem(owner))) {
    return false;
  }
  const offered = resolver.inPackage(specifier, folder);
  if (offered || isSystem) {
    return !!offered && isSystem && !resolver.exists(offered) &&
      !isAmbient(specifier, folders.installed(owner, folder), folders);
  }
  // A package that nothing declares, and whose name resembles the system's.
  return !isDeclared(owner, folder, folders) &&
    resolver.places(specifier, file).every((place) => place.endsWith(specifier));
}

/** Whether what looks like a package, as `@components/Card` does, is a file that the system's folder lacks. */
function isUnderSystemsAlias(specifier: string, file: string, project: Project): boolean {
  const { index, modules: { resolver }, folders } = project;
  const [alias, name] = [posix.dirname(specifier), posix.basename(specifier)];
  const owner = packageNameOf(specifier)!;
  if (
    isDeclared(owner, posix.dirname(file), folders) || folders.installed(owner, posix.dirname(file))
  ) return false;
  const sibling = index.catalog.components.find((one) =>
    one.file && alias !== "." && posix.dirname(one.import) === alias
  );
  const found = sibling && resolver.resolve(sibling.import, file);
  if (!found) return false;
  const home = posix.dirname(found.replace(/\/index\.\w+$/, ""));
  return !mayBeBuilt(posix.join(home, name), folders) &&
    !folders.list(home).some((entry) => entry.split(/[./]/)[0] === name);
}

function mayBeBuilt(place: string, folders: Folders): boolean {
  if (place.startsWith("..")) return false;
  const isIgnored = ignoredUnder(folders, ".");
  const steps = place.replace(/\/$/, "").split("/");
  return steps.some((_, i) => isIgnored(`${steps.slice(0, i + 1).join("/")}/`)) ||
    [".ts", ".tsx", ".js"].some((ending) => isIgnored(steps.join("/") + ending));
}

const declaresType = (text: string | undefined, name: string): boolean =>
  new RegExp(`\\b(?:interface|type) ${RegExp.escape(name)}\\b`).test(text ?? "");

/** The text of the declarations that the manifest in `home` names. */
function typesOf(home: string, folders: Folders): string | undefined {
  const { types, typings } = folders.manifest(home);
  const entry = textOf(types ?? typings);
  return entry && folders.read(posix.join(home, entry));
}

/** Whether declarations that were written by hand for a JavaScript `file` have the type `name`. */
function isDeclaredBeside(file: string, name: string, folders: Folders): boolean {
  if (!JAVASCRIPT_FILE.test(file)) return false;
  const declaration = new RegExp(
    `\\b(?:(?:interface|type|enum) |export (?:type )?\\{[^}]*\\b)${RegExp.escape(name)}\\b`,
  );
  return [folders.read(file.replace(/\.\w+$/, ".d.ts")), typesOf(folders.packageOf(file), folders)]
    .some((text) => text && declaration.test(text));
}

/** Whether the package in `home` has the module only as a `declare module` block in its types. */
function isAmbient(specifier: string, home: string | undefined, folders: Folders): boolean {
  const text = home && typesOf(home, folders);
  return !!text && ["'", '"'].some((quote) => text.includes(`module ${quote}${specifier}${quote}`));
}

/** Whether the app's own `declare module` block gives the module this name. */
function isDeclaredByApp({ specifier, name }: ImportFact, file: string, project: Project): boolean {
  const [module, word] = [specifier, name].map(RegExp.escape);
  const block = new RegExp(
    `declare module ["']${module}["'](?:(?!declare module)[^]){0,20000}?\\b(?:interface|type|const|function|class|enum) ${word}\\b`,
  );
  return project.stylingOf(file).mentions("declare module", block);
}

/** Whether an aliased module is surely absent from a folder that holds the system, as `@/components` may. */
function isMissingBesideSystem(
  specifier: string,
  places: string[],
  { folders, index }: Project,
): boolean {
  const place = places.find((one) => !/\.\w+$/.test(posix.basename(one)));
  if (!place || specifier.startsWith(".")) return false;
  const [parent, name] = [posix.dirname(place), posix.basename(place)];
  // Agents take shadcn's folder for granted, wherever the project keeps its own.
  const isOfShadcn = /^[@~#]\/components\/ui\//.test(specifier) && !mayBeBuilt(place, folders);
  const isBeside = specifier.split("/").length > 2 &&
    index.ownPaths.some((path) => path.startsWith(`${parent}/`));
  if (!isOfShadcn && !isBeside && !index.ownPaths.includes(`${place}/`)) return false;
  // A file of any other ending, such as `badge.ios.tsx` or `index.mdx`, may be what a bundler loads.
  return !folders.list(parent).some((entry) => entry.startsWith(`${name}.`)) &&
    !folders.list(place).some((entry) => /^(?:index\.|package\.json)/.test(entry));
}

/** The modules that do export `name`, those of current components first. */
function homesOf(name: string, index: CatalogIndex): string[] {
  const functions = index.functionsNamed(name).filter(({ defaultExport }) => !defaultExport);
  const known = [...index.named(name), ...functions];
  if (known.length > 0) return [...new Set(known.map((found) => found.import))];
  return Object.keys(index.catalog.modules).filter((specifier) => index.exports(specifier, name));
}

function describe(
  item: ImportFact,
  exported: Exported,
  facts: FileFacts,
  { index, modules }: Project,
): Problem {
  const fromHere = (specifier: string): string =>
    modules.resolver.specifierFrom(specifier, facts.path);
  const name = item.name === "default" ? item.local : item.name;
  const problem = !exported
    ? `"${item.specifier}" does not exist.`
    : item.name === "default"
    ? `"${item.specifier}" has no default export.`
    : `"${item.specifier}" does not export ${name}.`;
  const base = { at: item, subject: name };
  // A barrel lists a name even if the file that it takes it from is gone.
  const isLost = !exported && item.specifier.startsWith(".") && index.named(name).length === 0;
  const homes = isLost ? [] : homesOf(name, index).map(fromHere);
  if (homes.length > 0) {
    const [component] = index.named(name);
    const line = component
      ? importLine(component, homes[0])
      : importLine({ name, import: homes[0] });
    const status = component && component.status !== "current" ? ` (${component.status})` : "";
    const certain = homes.length === 1 && !component?.defaultExport &&
      component?.status !== "deprecated" && homes[0] !== item.specifier;
    return {
      ...base,
      message: `${problem} Write: ${line}${status}.`,
      component: component?.name,
      suggestion: homes[0],
      fix: certain ? moveImport(item, homes[0], facts.text) : undefined,
    };
  }
  const prefixed = exported?.find((other) => withoutPrefix(other) === withoutPrefix(name));
  if (prefixed) {
    const written = item.source && item.local === name ? `${prefixed} as ${name}` : prefixed;
    return {
      ...base,
      message: `${problem} It is exported as ${prefixed}; write: ${written}.`,
      suggestion: prefixed,
      fix: item.statement && item.name === name ? replacing(item, written) : undefined,
    };
  }
  const member = index.catalog.functions?.find((one) => one.name === `${one.parent}.${name}`);
  if (member && /^use/.test(name)) {
    const line = importLine(member, fromHere(member.import));
    return {
      ...base,
      message: `${problem} Call ${member.name}: ${line}.`,
      suggestion: member.name,
    };
  }
  const near = guessName(index.catalog, name, exported ?? []);
  const [other] = near && !exported?.includes(near) ? index.named(near) : [];
  const words = name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  const advice = near
    ? `Did you mean ${near}${other ? ` from "${fromHere(other.import)}"` : ""}?`
    : findHint(words);
  const subject = exported ? problem : `${problem.slice(0, -1)}, and nothing exports ${name}.`;
  // A helper's missing file is the compiler's to report, also in the system's folder.
  const minor = !exported && item.specifier.startsWith(".") && /^(?!use[A-Z])[a-z]/.test(name);
  return { ...base, message: `${subject} ${advice}`, suggestion: near, minor };
}

function missingModule(item: ImportFact, index: CatalogIndex): Problem {
  const { specifier, source } = item;
  const near = closest(specifier, [...index.specifiers]);
  const advice = near ? `Did you mean "${near}"?` : "See what there is with: dsx list";
  return {
    at: source ?? item,
    message: `"${specifier}" does not exist. ${advice}`,
    subject: specifier,
    suggestion: near,
  };
}

/** A test's own stand-in for a module has whatever its factory gives. */
const isMocked = ({ specifier, name }: ImportFact, { script }: FileFacts): boolean =>
  !!script?.calls.some(({ callee, arguments: [module, factory] }) =>
    factory && module.type === "Literal" && module.value === specifier &&
    /\.(?:mock|doMock)$/.test(script.text.slice(callee.start, callee.end)) &&
    new RegExp(`(?<![\\w$.])${RegExp.escape(name)}\\s*[:(,}]`)
      .test(script.text.slice(factory.start, factory.end))
  );

export const unknownImport: Rule = {
  id: "unknown-import",
  severity: "error",
  inEveryKind: true,
  instruction: "Import only what the system exports, from the module that exports it.",
  check(facts, { project }) {
    const { index } = project;
    const imports = [...facts.imports, ...indirectImports(facts)].flatMap((item) => {
      const isNamedFromFile = item.name !== "default" &&
        (COMPONENT_FILE.test(item.specifier) || item.target?.component.defaultExport);
      if (item.target?.component.import === item.specifier && !isNamedFromFile) return [];
      const exported = exportedBy(item, facts.path, project);
      if (item.name === "*") return exported === null ? [missingModule(item, index)] : [];
      if (exported === undefined || exported && setOf(exported).has(item.name)) return [];
      // A CommonJS package can be imported whole as its default.
      if (exported && item.name === "default" && !exported.includes(item.local)) return [];
      if (isMocked(item, facts) || isDeclaredByApp(item, facts.path, project)) return [];
      return [describe(item, exported, facts, project)];
    });
    return [...imports, ...unknownTags(facts, project)];
  },
};
