// A package may build several apps, each in a folder with its own index.html and its own tokens.
import { posix } from "node:path";
import type { Token } from "../model/catalog.ts";
import type { Folders } from "../project/folders.ts";
import { filesUnder } from "../project/walk.ts";
import { STYLESHEET_FILE } from "./css/stylesheet_file.ts";
import { mayHoldStyling } from "./styling.ts";

/** A smaller share of the names may be the same by chance, or copied by mistake. */
const BY_CHANCE = 0.2;

/** The folder of the app that holds `file`, where that lies below its package's. */
export function pageOf(file: string, folders: Folders): string | undefined {
  const folder = folders.nearest(posix.dirname(file), ["index.html", "package.json"]);
  return folder === folders.packageOf(file) ? undefined : folder;
}

/** `tokens`, with those of another app's stylesheet confined to it if the app in `page` names few of them. */
export function tokensOfPage(page: string, tokens: Token[], folders: Folders): Token[] {
  const foreign = [...Map.groupBy(tokens, ({ source }) => source)].filter(([source]) => {
    const other = STYLESHEET_FILE.test(source) && pageOf(source, folders);
    // Tailwind's classes use a token without its name.
    return other && !`${page}/`.startsWith(`${other}/`) && !other.startsWith(`${page}/`) &&
      !/@(?:theme|tailwind)\b|tailwindcss/.test(folders.read(source) ?? "");
  });
  if (foreign.length === 0) return tokens;
  const texts = filesUnder(folders, page, mayHoldStyling).map((path) => folders.read(path) ?? "");
  const named = new Set(texts.flatMap((text) => text.match(/(?:--|[$@])[\w-]+/g) ?? []));
  const declared = new Set(texts.flatMap((text) => text.match(/(?:--|[$@])[\w-]+(?=:)/g) ?? []));
  const unused = foreign.filter(([, own]) =>
    own.filter(({ name }) => named.has(name) && !declared.has(name)).length < BY_CHANCE * own.length
  ).map(([source]) => source);
  return unused.length === 0
    ? tokens
    : tokens.map((one) => unused.includes(one.source) ? { ...one, within: [one.source] } : one);
}
