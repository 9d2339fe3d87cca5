import type { Token, UsedDefinition } from "../../model/catalog.ts";
import type { Mode } from "../../syntax/folding/folding.ts";
import { camelCase, kebabCase } from "../../system/text/names.ts";
import { inBothModes, leavesOf, type ModeToken, nameOf, tokenOf } from "../scripts/leaves.ts";
import type { ThemeReader } from "../scripts/theme_reader.ts";
import type { PackageUse } from "./package_use.ts";
import { projectCandidates, usualPlaces, valueAt } from "./theme_candidates.ts";

/** The members of `value` as the custom properties that a loop over it sets. */
function propertiesOf({ as, isKebab }: UsedDefinition, value: unknown, mode: Mode): ModeToken[] {
  return leavesOf(value, mode).map((leaf) => {
    const key = nameOf(leaf.path).replaceAll(".", "-");
    return { ...tokenOf(leaf, undefined), name: as![0] + (isKebab ? kebabCase(key) : key) };
  }).filter(({ name }) => /^--[\w-]+$/.test(name));
}

export function loopedTokens(one: UsedDefinition, home: string, reader: ThemeReader): Token[] {
  const [light, dark] = (["light", "dark"] as const).map((mode) =>
    propertiesOf(one, valueAt(mode === "dark" && one.dark || one, mode, home, reader), mode)
  );
  return inBothModes(light, dark, one.from);
}

/** The object whose keys, after `prefix`, spell most of `names`: what a script loops over to set them. */
export function loopedObject(
  prefix: string,
  names: string[],
  around: PackageUse[],
  reader: ThemeReader,
): UsedDefinition | undefined {
  const endings = names.map((name) => name.slice(prefix.length));
  const keys = new Set(endings.flatMap((key) => [key, camelCase(key), ...key.split("-")]));
  const fits = projectCandidates(keys, around, reader).flatMap((candidate) =>
    [undefined, true].map((isKebab) => {
      const spelling: UsedDefinition = { kind: "looped", from: "", as: [prefix], isKebab };
      const own = new Set(propertiesOf(spelling, candidate.value, "light").map(({ name }) => name));
      return {
        candidate,
        spelling,
        size: names.filter((name) => own.has(name)).length,
        all: own.size,
      };
    })
  ).sort((a, b) => b.size - a.size);
  if (fits.length === 0 || fits[0].size * 2 < names.length) return undefined;
  // One of several themes may lack a few keys.
  const alike = fits.filter(({ size }) => size >= 0.9 * fits[0].size);
  // The object that gathers the themes is none of them.
  const fewest = Math.min(...alike.map(({ all }) => all));
  const best = alike.filter(({ all }) => all < 1.5 * fewest);
  return { ...fits[0].spelling, ...usualPlaces(best.map(({ candidate }) => candidate)) };
}
