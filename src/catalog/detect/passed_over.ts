import { groupsOf } from "../../system/collections/groups.ts";
import { describesSystem, isCandidate } from "./libraries.ts";
import { MANY_USERS } from "./much_used.ts";
import { endsLikeControl, isDecoration } from "./names.ts";
import { liesIn, type Survey, type Use } from "./survey.ts";
import type { System } from "./systems.ts";

const USERS_OF_A_LIBRARY = 3;

const usersOf = (uses: Use[]): number => new Set(uses.map(({ file }) => file)).size;

const mostUsed = (uses: Use[], keyOf: (use: Use) => string, least: number): string[] =>
  groupsOf(uses, keyOf).filter((own) => usersOf(own) >= least)
    .sort((a, b) => usersOf(b) - usersOf(a)).map(([first]) => keyOf(first));

/** The libraries, and the files of the app's own components, that are much used and that `system` does not take. */
export function passedOverBy({ home, parts }: System, survey: Survey): string[] {
  const places = parts.flatMap((part) => part.places);
  const isTaken = (path: string): boolean => places.some((place) => liesIn(place, path));
  const uses = survey.uses.filter(({ user, name }) => user === home && !isDecoration(name));
  const own = uses.filter(({ origin, passedOn }) =>
    origin && !origin.endsWith(".svg") && liesIn(home, origin) && !passedOn && !isTaken(origin)
  );
  // A library that serves for one control would offer an agent all its others too.
  const borrowed = uses.filter(({ library, name, file }) =>
    library && endsLikeControl(name) && !isTaken(file) &&
    !parts.some((part) => part.library === library)
  );
  return [
    ...mostUsed(borrowed, ({ library }) => library!, USERS_OF_A_LIBRARY)
      .filter((name) => isCandidate(name, survey) && describesSystem(name, home, survey)),
    ...mostUsed(own, ({ origin }) => origin!, MANY_USERS),
  ];
}
