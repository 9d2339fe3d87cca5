import { groupsOf } from "../../system/collections/groups.ts";
import { MANY_USERS } from "./much_used.ts";
import { isDecoration } from "./names.ts";
import { liesIn, type Survey, type Use } from "./survey.ts";
import type { System } from "./systems.ts";

const usersOf = (uses: Use[]): number => new Set(uses.map(({ file }) => file)).size;

/** The files of the app's own components that are much used and that `system` does not take. */
export function passedOverBy({ home, parts }: System, survey: Survey): string[] {
  const places = parts.flatMap((part) => part.places);
  const uses = survey.uses.filter(({ user, name, origin, passedOn }) =>
    user === home && !isDecoration(name) && origin && !origin.endsWith(".svg") && !passedOn &&
    liesIn(home, origin) && !places.some((place) => liesIn(place, origin))
  );
  return groupsOf(uses, ({ origin }) => origin!).filter((own) => usersOf(own) >= MANY_USERS)
    .sort((a, b) => usersOf(b) - usersOf(a)).map(([{ origin }]) => origin!);
}
