import { isData } from "../../syntax/folding/data.ts";
import { wordsOf } from "../../system/text/names.ts";
import { leavesOf, nameOf } from "./leaves.ts";
import { type Constant, stemOf } from "./token_constants.ts";

/** Two themes are a light and a dark one, which are read as twins. */
export const FEWEST_THEMES = 3;
/** A hue's shades are alike too, but they are numbered or few. */
const FEWEST_ROLES = 8;
const SHARED_ROLES = 0.8;
const USUAL = ["", "default", "original", "base", "standard", "classic", "main", "light"];

const plain = (name: string): string =>
  name.replace(/^themes\.|themes?|colou?rs|palette|[\W_]/gi, "").toLowerCase();

/** A file that is named for one mode says more than its export, whose name is often left from a copy. */
export function labelOf({ name, file }: Constant): string {
  const stem = stemOf(file);
  return /dark/i.test(stem) !== /light/i.test(stem) && !name.includes(".") ? stem : name;
}

/** Of the themes that an app can choose from, the one that it starts with by their names, and its dark twin. */
export function usualOf<Theme>(
  themes: Theme[],
  nameOf: (theme: Theme) => string,
): { main: Theme; dark?: Theme } {
  const named = (names: string[]): Theme | undefined =>
    names.map((name) => themes.find((theme) => plain(nameOf(theme)) === name)).find(Boolean);
  const main = named(USUAL) ?? themes.find((one) => !/dark/i.test(nameOf(one))) ?? themes[0];
  const name = plain(nameOf(main));
  const twins = [name.replace("light", "dark"), `${name}dark`, `dark${name}`, "dark"];
  return { main, dark: named(twins.filter((twin) => twin !== name)) };
}

/** The file that chooses names the theme that it starts with more often than those that it only lists. */
export function mostNamedFirst<Theme>(
  themes: Theme[],
  nameOf: (theme: Theme) => string,
  texts: string[],
): Theme[] {
  if (themes.length < FEWEST_THEMES) return themes;
  const mentions = new Map(themes.map((theme) => {
    const words = wordsOf(nameOf(theme).replace(/^themes\./, "")).map(RegExp.escape);
    const name = new RegExp(`(?<![\\w-])${words.join("[-_ ]?")}(?![\\w-])`, "gi");
    return [theme, texts.reduce((most, text) => Math.max(most, text.match(name)?.length ?? 0), 0)];
  }));
  return themes.toSorted((a, b) => mentions.get(b)! - mentions.get(a)!);
}

const isCalledTheme = ({ name, file }: Constant): boolean =>
  /theme$|^themes\./i.test(name) || /\bthemes[/.]/i.test(file);

function rolesIn(theme: unknown): Set<string> {
  const roles = isData(theme) ? leavesOf(theme, "light").map(({ path }) => nameOf(path)) : [];
  return new Set(roles.filter((role) => !/^\d+$/.test(role)));
}

/** Whether `given`, a provider's theme, is of the same kind as `main` or was made of one. */
export function hasRolesOf(main: Constant, given: unknown): boolean {
  const roles = rolesIn(main.light);
  return roles.intersection(rolesIn(given)).size >= SHARED_ROLES * roles.size;
}

/** A theme that holds both of its modes is given to a provider in one of them. */
function inEachMode(constant: Constant): Constant {
  const { light: both } = constant;
  return isData(both) && isData(both.light) && isData(both.dark)
    ? { ...constant, light: both.light, dark: both.dark }
    : constant;
}

/** The members of an export that gathers themes by name, or else the export itself. */
export function membersOf(constant: Constant): Constant[] {
  const { name, light } = constant;
  if (!/^(?:all)?themes$/i.test(name) || !isData(light)) return [constant];
  return Object.entries(light).filter(([, theme]) => isData(theme))
    .map(([key, theme]) => ({ ...constant, name: `themes.${key}`, light: theme, dark: theme }));
}

/**
 * Splits off the themes of which an app chooses one. They give the same roles other values, so one
 * stands for them all: `main`, with the dark one's values if there is one.
 */
export function splitAlternatives(
  all: Constant[],
  texts: string[],
): { main?: Constant; rest: Constant[] } {
  const candidates = all.flatMap((whole) =>
    membersOf(whole).map(inEachMode).map((theme) => ({ whole, theme, roles: rolesIn(theme.light) }))
  ).filter(({ roles }) => roles.size >= FEWEST_ROLES);
  const alike =
    candidates.filter(({ theme }) => isCalledTheme(theme)).map(({ roles }) =>
      candidates.filter((other) =>
        other.roles.intersection(roles).size >=
          SHARED_ROLES * Math.max(roles.size, other.roles.size)
      )
    ).sort((a, b) => b.length - a.length)[0] ?? [];
  const themes = mostNamedFirst(alike.map(({ theme }) => theme), ({ name }) => name, texts)
    .sort((a, b) => Number(a.name.includes(".")) - Number(b.name.includes(".")));
  if (new Set(themes.map(({ name }) => plain(name))).size < FEWEST_THEMES) return { rest: all };
  const { main, dark = main } = usualOf(themes, ({ name }) => name);
  return {
    main: { ...main, dark: dark.dark },
    rest: all.filter((one) => !alike.some(({ whole }) => whole === one)),
  };
}
