import { posix } from "node:path";
import type { UsedDefinition } from "../../model/catalog.ts";
import { filesUnder, WHOLE_PACKAGE } from "../../project/walk.ts";
import { packageNameOf } from "../../system/text/names.ts";
import type { Block, Sheet } from "../css/sheet.ts";
import { STYLESHEET_FILE } from "../css/stylesheet_file.ts";
import type { ThemeReader } from "../scripts/theme_reader.ts";
import { OTHER_USE } from "../scripts/token_constants.ts";
import { loopedObject, loopedTokens } from "./looped_properties.ts";
import type { PackageUse } from "./package_use.ts";
import { propertyTokens, sheetAt } from "./property_tokens.ts";
import { kindTakenBy, type Reference } from "./reference.ts";
import { beginningsSetIn, propertiesSetIn } from "./sheet_references.ts";
import type { TokenNames } from "./token_names.ts";

/** Fewer are a component's means of talking to its parts. */
const FEWEST_NAMES = 3;
const CHOICE = /\[data-([\w-]+)=["']?([\w-]+)["']?\]/;
const SETS_ON_PAGE = /documentElement|document\.body|:root|createGlobalStyle/;
const MAX_PACKAGES = 12;
const MAX_PACKAGE_FILES = 400;

const namesOf = (references: Reference[]): string[] =>
  [...new Set(references.map(({ path }) => path[0]))].sort();

/**
 * Of a stylesheet's rules, the one that sets most of `names`. Among equals that an attribute chooses
 * from, it is the one that the code chooses, as `accentColor="red"` does `[data-accent-color="red"]`.
 */
function selectorSetting(names: string[], sheet: Sheet, { texts }: PackageUse): string | undefined {
  const sizeOf = ({ declarations }: Block): number =>
    declarations.filter(({ property }) => names.includes(property)).length;
  const most = Math.max(0, ...new Set(sheet.blocks.map(sizeOf)));
  const best = sheet.blocks.filter((block) => sizeOf(block) === most)
    .sort((a, b) => Number(a.dark) - Number(b.dark)).map(({ selector }) => selector);
  const choices = best.map((selector) => CHOICE.exec(selector));
  if (best.length < 3 || !choices.every(Boolean)) return best[0];
  return choices.find((choice) => {
    const written = new RegExp(`${choice![1].replaceAll("-", "-?")}=["']${choice![2]}["']`, "i");
    return texts.values().some((text) => written.test(text));
  })?.input;
}

function definitionOf(
  from: string,
  references: Reference[],
  use: PackageUse,
  reader: ThemeReader,
): UsedDefinition {
  const names = namesOf(references);
  const name = STYLESHEET_FILE.test(from)
    ? selectorSetting(names, sheetAt(from, reader), use)
    : undefined;
  const definition: UsedDefinition = { kind: "properties", from, name };
  const declared = new Set(propertyTokens(definition, reader).map(({ name }) => name));
  const only = names.filter((name) => !declared.has(name));
  if (only.length > 0) definition.only = only;
  const kinds = propertyTokens(definition, reader).flatMap(({ name, kind }) => {
    const shown = references.find(({ path, property }) =>
      path[0] === name && kindTakenBy(property)
    );
    return kind === "other" && shown ? [[name, kindTakenBy(shown.property)]] : [];
  });
  return { ...definition, kinds: kinds.length > 0 ? Object.fromEntries(kinds) : undefined };
}

/** The stylesheets of the packages that the code imports most, then their scripts that are named for a theme. */
function* installedFiles(
  use: PackageUse,
  { sources: { folders } }: ThemeReader,
): Generator<string> {
  const names = [...new Set(use.modules.map(packageNameOf))].filter((name) =>
    !/^(?:react|react-dom|next|lodash.*|date-fns)$|icons?/.test(name!)
  ).slice(0, MAX_PACKAGES);
  const files = names.map((name) =>
    filesUnder(
      folders,
      folders.installed(name!, use.owner.home)!,
      (file) => /\.(?:css|m?js)$/.test(file),
      {
        ...WHOLE_PACKAGE,
        depth: 3,
      },
    ).sort((a, b) => a.length - b.length)
  );
  for (const isWanted of [/(?<!\.min)\.css$/, /(?:theme|token|var|index)[^/]*js$/i]) {
    for (const own of files) {
      yield* own.filter((path) => isWanted.test(posix.basename(path))).slice(0, MAX_PACKAGE_FILES);
    }
  }
}

/**
 * What sets the custom properties that `known` lacks, where the code reads them as it reads a theme's: a rule
 * or script of one of `packages`, an object that a script loops over, or a file of a dependency.
 */
export function usedProperties(
  use: PackageUse,
  packages: PackageUse[],
  references: Reference[],
  known: TokenNames,
  reader: ThemeReader,
): UsedDefinition[] {
  let open = references.filter((one) => !known.has(one));
  const definitions: UsedDefinition[] = [];
  const isShared = (references: Reference[]): boolean =>
    namesOf(references).length >= FEWEST_NAMES && use.areWidespread(references);
  function take(own: Reference[], find: () => UsedDefinition | undefined): void {
    const definition = isShared(own) && find();
    if (!definition) return;
    definitions.push(definition);
    open = open.filter((one) => !own.includes(one));
  }
  function takeSetIn(path: string, text: string): void {
    const names = propertiesSetIn(text);
    const own = open.filter(({ path: [name] }) => names.has(name));
    take(own, () => definitionOf(path, own, use, reader));
  }
  if (!isShared(open)) return [];
  const texts = packages.flatMap(({ texts }) => [...texts])
    .filter(([path, text]) => /--|setProperty/.test(text) && !OTHER_USE.test(path));
  // A loop can set an object's keys as they are.
  if (texts.some(([, text]) => /setProperty\(\s*\w/.test(text))) {
    const keyed = loopedObject("", namesOf(open), packages, reader);
    const names = new Set(
      keyed && loopedTokens(keyed, use.owner.home, reader).map(({ name }) => name),
    );
    take(open.filter(({ path: [name] }) => names.has(name)), () => keyed);
  }
  for (const [path, text] of texts) takeSetIn(path, text);
  open = open.filter(({ path: [name] }) => !packages.some((one) => one.setProperties.has(name)));
  for (const [path, text] of texts) {
    for (const prefix of beginningsSetIn(text)) {
      const own = open.filter(({ path: [name] }) => name.startsWith(prefix));
      // Without the object, only a prefix of its own shows that the script sets these very names.
      const isSure = prefix !== "--" && SETS_ON_PAGE.test(text);
      take(
        own,
        () =>
          loopedObject(prefix, namesOf(own), packages, reader) ??
            (isSure ? definitionOf(path, own, use, reader) : undefined),
      );
    }
  }
  open = open.filter((one) => !use.sets(one.path[0]) && !known.hasInAnyForm(one));
  for (const path of isShared(open) ? installedFiles(use, reader) : []) {
    takeSetIn(path, reader.sources.folders.read(path) ?? "");
    if (!isShared(open)) break;
  }
  return definitions;
}
