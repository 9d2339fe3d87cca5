// Libraries that an app takes a few controls from, beside its design system.
import { familyOf } from "../../system/text/names.ts";
import { candidatesAmong, describesSystem } from "./libraries.ts";
import { endsLikeControl, isNamedLikeSystem, isUnstyledKit } from "./names.ts";
import { liesIn, namesIn, type Survey } from "./survey.ts";
import type { System } from "./systems.ts";

/** Each is compiled whole. */
const MOST_BORROWED = 3;

/** The most used first. What only the system's own files render is how the system is made. */
export function borrowedBy({ home, parts }: System, survey: Survey): string[] {
  const places = parts.flatMap((part) => part.places);
  const uses = survey.uses.filter(({ user, library, file }) =>
    user === home && !parts.some((part) => part.library === library) &&
    !places.some((place) => liesIn(place, file))
  );
  return candidatesAmong(home, uses, survey).filter(([name, own]) =>
    namesIn(own).some(endsLikeControl) && survey.installed(name, home) &&
    (describesSystem(name, home, survey) ||
      isNamedLikeSystem(familyOf(name)) && !isUnstyledKit(name))
  ).slice(0, MOST_BORROWED).map(([name]) => name);
}
