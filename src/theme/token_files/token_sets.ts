import { posix } from "node:path";
import { asObject, asStrings } from "../../project/folders.ts";
import { isRecord } from "../../project/packages.ts";
import { folderAround } from "../../system/files/places.ts";
import { spacedWords } from "../token_kind.ts";
import { figmaModes } from "./figma_variables.ts";
import { isToken, nodeAt, tokensIn } from "./token_tree.ts";

export interface TokenFile {
  path: string;
  data: unknown;
}

/** A tree of tokens: a file, a set of Tokens Studio, or a mode of Figma. */
export interface TokenSet {
  name: string;
  source: string;
  tree: unknown;
}

/** The sets that hold in each mode, in the order that they apply. */
export type SetsByMode = Record<"light" | "dark", TokenSet[]>;

const VARIANT =
  /\b(?:contrast|hc|ax|dimmed|inverted|compact|coarse|mobile|tablet|legacy|deprecated)\b/;

const isDark = (name: unknown): boolean => /\b(?:dark|night)\b/.test(spacedWords(String(name)));

/** Whether the top keys of a file are sets, which its aliases leave out. */
function holdsSets(data: Record<string, unknown>): boolean {
  if ("$themes" in data || "$metadata" in data) return true;
  const tops = Object.values(data).filter(isRecord);
  const aliases = new Set(JSON.stringify(data).match(/(?<=\{)[\w-]+(?=\.[^{}"]+\})/g));
  return aliases.size > 0 && !tops.some(isToken) &&
    [...aliases].every((key) => !(key in data) && tops.some((set) => key in set));
}

function setsIn({ path: source, data }: TokenFile, name: string): TokenSet[] {
  // Some plugins give a list of collections, each with a tree for each of its modes.
  const collections = (Array.isArray(data) ? data : [data]).flatMap((one) =>
    Object.values(asObject(one))
  );
  const modes = [
    ...figmaModes(data),
    ...collections.flatMap((one) => Object.entries(asObject(nodeAt(one, ["modes"]))))
      .filter(([, tree]) => tokensIn(tree).size > 0),
  ];
  // A collection's first mode is its default, so it comes last.
  if (modes.length > 0) return modes.map(([name, tree]) => ({ name, source, tree })).reverse();
  if (!isRecord(data)) return [];
  if (!holdsSets(data)) return [{ name, source, tree: data }];
  return Object.entries(data).filter(([key]) => key[0] !== "$")
    .map(([name, tree]) => ({ name, source, tree }));
}

/** The names of the sets that Tokens Studio's themes turn on, with one theme from each group. */
function chosenSets(themes: unknown, dark: boolean): Set<string> {
  const groups = Map.groupBy([themes].flat().filter(isRecord), ({ group }) => group);
  return new Set([...groups.values()].flatMap((options) => {
    const theme = options.find(({ name }) => isDark(name) === dark) ?? options[0];
    return Object.entries(asObject(theme.selectedTokenSets))
      .flatMap(([name, state]) => state === "disabled" ? [] : name);
  }));
}

/** Sorts the sets in `files` into modes: by Tokens Studio's themes, or else by their names. */
export function setsByMode(files: TokenFile[]): SetsByMode {
  const special = (key: string): unknown =>
    files.map(({ path, data }) => path.endsWith(`${key}.json`) ? data : nodeAt(data, [key])).find(
      Boolean,
    );
  const top = folderAround(files.map(({ path }) => path));
  const order = asStrings(nodeAt(special("$metadata"), ["tokenSetOrder"]));
  const isVariant = ({ name }: TokenSet): number => Number(VARIANT.test(spacedWords(name)));
  const sets = files.filter(({ path }) => posix.basename(path)[0] !== "$")
    .flatMap((file) => setsIn(file, posix.relative(top, file.path).replace(/\.\w+$/, "")))
    .sort((a, b) => isVariant(b) - isVariant(a) || order.indexOf(a.name) - order.indexOf(b.name));
  const [light, dark] = [false, true].map((mode) => chosenSets(special("$themes"), mode));
  const isDarkOnly = ({ name }: TokenSet): boolean =>
    !light.has(name) && (dark.has(name) || isDark(name));
  const common = sets.filter((set) => !isDarkOnly(set));
  const inLight = [
    ...common.filter(({ name }) => !light.has(name)),
    ...common.filter(({ name }) => light.has(name)),
  ];
  const inDark = sets.filter((set) => isDarkOnly(set) && (dark.size === 0 || dark.has(set.name)));
  return { light: inLight, dark: [...inLight, ...inDark] };
}
