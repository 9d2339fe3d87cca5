import { posix } from "node:path";
import type { Node } from "oxc-parser";
import type { Token } from "../../model/catalog.ts";
import { isData, isUnreadable } from "../../syntax/folding/data.ts";
import type { Script } from "../../syntax/script.ts";
import { calledName } from "../../syntax/values.ts";
import { listTokens } from "../token_files/list_tokens.ts";
import { setsByMode } from "../token_files/token_sets.ts";
import { COMPUTED, spacedWords } from "../token_kind.ts";
import {
  inBothModes,
  isDesignValue,
  leavesOf,
  memberText,
  type ModeToken,
  tokenOf,
} from "./leaves.ts";
import type { ThemeReader } from "./theme_reader.ts";
import { groupsOf } from "../../system/collections/groups.ts";

const SCALE =
  "colou?rs?|palettes?|themes?|tokens?|vars|variables|spacings?|spaces?|radius|radii|shadows?|elevations?|typography|fonts?|breakpoints?|metrics|z ind(?:ex|exes|ices)|sizes|sizing";
const QUALIFIER =
  "light|dark|default|base|brand|app|main|global|common|shared|semantic|primitives?|system|ui|design|core|custom|raw|border|box|text|background|sizes?|weights?|family|families|line heights?|scales?|values|config|scheme|css|style|constants?";

/** A name that says nothing but which scale it is: `colors`, `lightTheme`, `FONT_SIZES`. */
const SCALE_NAME = new RegExp(
  `^(?:(?:${QUALIFIER}) )*(?:${SCALE})(?: (?:${QUALIFIER}|${SCALE}))*$`,
);
const TOKEN_FOLDER = /(?:^|\/)(?:[\w-]+-)?(?:themes?|tokens|foundations?|palettes?)\//i;
/** Their themes and colours are another program's, or data. */
export const OTHER_USE =
  /chart|graph|syntax|highlight|prism|shiki|monaco|code-?(?:mirror|block)|editor|terminal|mermaid|e?mails?\b|pdf|preset|registry|picker/i;
const EXPORTS_SCALE = new RegExp(
  `export (?:const|let|enum) \\w*(?:${SCALE.replaceAll(" ", "_?")})`,
  "i",
);

export const stemOf = (path: string): string =>
  posix.basename(path.replace(/\/index\.\w+$/, "")).split(".")[0];

export const isScaleName = (name: string): boolean => SCALE_NAME.test(spacedWords(name));

export const isTokenFile = (path: string): boolean =>
  isScaleName(stemOf(path)) || TOKEN_FOLDER.test(path) ||
  /\.(?:tokens|theme|stylex)\.\w+$/.test(path);

/** `path` starts at the package. */
export const mayHoldConstants = (path: string, text: string): boolean =>
  !OTHER_USE.test(path) && (isTokenFile(path) || EXPORTS_SCALE.test(text));

/** An export that holds design values, as it is in each mode. */
export interface Constant {
  name: string;
  /** The name that code reads its members through, where that is another. */
  reachedAs?: string;
  file: string;
  light: unknown;
  dark: unknown;
}

/** What a module's default export is called, there or else by its file. */
function defaultName({ exports, path }: Script): string {
  const { init } = exports.get("default")!;
  return init?.type === "Identifier"
    ? init.name
    : stemOf(path).replace(/\W+(\w)/g, (_, letter) => letter.toUpperCase());
}

/** vanilla-extract's `createTheme(contract, values)` gives only a class, and fills in the contract's variables. */
function contractOf(init: Node | null | undefined, { path }: Script): string | undefined {
  if (!/\.css\.\w+$/.test(path) || init?.type !== "CallExpression") return undefined;
  const [contract, values] = init.arguments;
  return values && calledName(init.callee) === "createTheme" && contract.type === "Identifier"
    ? contract.name
    : undefined;
}

/** The exports of a script whose names, or whose file's, say that they may be tokens. */
export function constantsIn(script: Script, isAllTokens: boolean, reader: ThemeReader): Constant[] {
  if (!isAllTokens && script.elements.length > 0) return [];
  return [...script.exports].flatMap(([exported, { imported, init }]) => {
    const name = exported === "default" ? defaultName(script) : exported;
    // What a barrel passes on is read where it is written, unless that is a package.
    const isPassedOn = imported && reader.sources.resolver.resolve(imported.specifier, script.path);
    if (isPassedOn || !(isAllTokens || isScaleName(name)) || OTHER_USE.test(name)) {
      return [];
    }
    const [light, dark] = [reader.light, reader.dark].map(({ bindings }) =>
      bindings.exported(script, exported)
    );
    const contract = contractOf(init, script);
    return { name, reachedAs: contract, file: script.path, light, dark };
  });
}

function tokensIn(
  { name, reachedAs = name, file }: Constant,
  value: unknown,
  mode: "light" | "dark",
): ModeToken[] {
  const leaves = leavesOf(value, mode, [reachedAs])
    .filter(({ path }) => !/^(?:components|overrides)$/.test(path[1]));
  const tokens = leaves.map((leaf) => {
    const token = tokenOf(leaf, { constant: memberText(leaf.path) });
    if (token.kind !== "other") return token;
    // In `spacing.ts`, `export const small = 4` is spacing.
    const { kind, value } = tokenOf({ ...leaf, path: [stemOf(file), ...leaf.path] }, undefined);
    return { ...token, kind, value };
  });
  const kept = tokens.filter(isDesignValue);
  const known = kept.filter(({ value }) => value !== COMPUTED);
  // A list of records or of colours to pick from, or an object that is mostly something else, is data or a component's styles.
  const isRecords = Array.isArray(value) && (value.some(isData) || /colou?r|palette/i.test(name));
  const isStyles = tokens.some(({ name }) =>
    /[&:]|\.(?:styleOverrides|baseStyle|variants|display|flex\w*)\b/.test(name)
  );
  const isScale = isScaleName(name);
  return isRecords || isStyles && !isScale || known.length * (isScale ? 5 : 2) < tokens.length
    ? []
    : kept;
}

const isTokenTree = (data: unknown): boolean =>
  leavesOf(data, "light").filter(({ path }) => /^\$?value$/.test(path.at(-1)!)).length > 1;

/** The tokens among `constants`. One that is named as another's dark twin gives its dark values. */
export function tokensOfConstants(all: Constant[]): Token[] {
  const trees = all.filter(({ light }) => isData(light) && isTokenTree(light));
  const constants = all.filter((one) => !trees.includes(one));
  const twinKey = (name: string): string =>
    name.replace(/_?(?:light|dark|default)_?/i, "").toLowerCase();
  const isDark = ({ name, file, light }: Constant): boolean =>
    /dark/i.test(name + file) && isData(light);
  const twinOf = (one: Constant): Constant | undefined =>
    constants.find((other) =>
      isData(other.light) && isDark(other) !== isDark(one) &&
      twinKey(other.name) === twinKey(one.name)
    );
  const tokens = constants.filter((one) => !(isDark(one) && twinOf(one))).flatMap((one) => {
    const dark = isData(one.light) && twinOf(one)?.dark || one.dark;
    return inBothModes(tokensIn(one, one.light, "light"), tokensIn(one, dark, "dark"), one.file);
  });
  // One value alone is a setting, and no scale.
  const scales = groupsOf(tokens, ({ source }) => source).filter((own) => own.length > 1)
    .flat();
  // Style Dictionary's tokens can be scripts too. Those in JSON are read with the other token files.
  const files = trees.filter(({ file }) => !file.endsWith(".json"))
    .map(({ file, light }) => ({ path: file, data: light }));
  const ofTrees = files.length > 0 ? listTokens(setsByMode(files)).tokens : [];
  return [...scales, ...ofTrees.filter((one) => one.kind !== "other" && !isUnreadable(one.value))];
}
