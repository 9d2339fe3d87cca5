import { posix } from "node:path";
import type { Token } from "../../model/catalog.ts";
import type { Folders } from "../../project/folders.ts";
import { isData } from "../../syntax/folding/data.ts";
import { fallbackIn } from "../css/css_value.ts";
import { WITH_DEFAULTS } from "./libraries/libraries.ts";
import { ThemeReader } from "./theme_reader.ts";
import { isScaleName, tokensOfConstants } from "./token_constants.ts";

/** The tokens that the installed package in `home` ships as JavaScript: a default theme, or constants. */
export function shippedTokens(
  name: string,
  home: string,
  isTokenPackage: boolean,
  folders: Folders,
): Token[] {
  const reader = new ThemeReader(folders);
  const importer = posix.join(home, "package.json");
  const library = WITH_DEFAULTS.find(({ packages }) => packages[0] === name);
  if (library) return reader.defaultTokens(library, importer);
  const entry = reader.sources.imported(name, importer);
  if (!entry) return [];
  const names = reader.light.bindings.exportedNames(entry, isTokenPackage)
    .filter((one) => isTokenPackage ? one !== "default" : isScaleName(one))
    .filter((one) => !/^(?:legacy|deprecated)/i.test(one));
  const constants = names.map((one) => {
    const value = reader.light.bindings.exported(entry, one);
    return { name: one, file: name, light: value, dark: value };
  });
  return tokensOfConstants(constants.filter(({ light }) => isTokenPackage || isData(light)))
    .map((token) => ({ ...token, value: fallbackIn(token.value) }));
}
