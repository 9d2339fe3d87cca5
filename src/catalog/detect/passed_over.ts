import { groupsOf } from "../../system/collections/groups.ts";
import { isDecoration } from "./names.ts";
import { MANY_USERS } from "./shared_folders.ts";
import { liesIn, type Survey, type Use } from "./survey.ts";
import type { System } from "./systems.ts";

const usersOf = (uses: Use[]): number => new Set(uses.map(({ file }) => file)).size;

/** The files of the app's own much-used components that `system` does not take, the most used first. */
export function passedOverBy({ home, parts }: System, { uses }: Survey): string[] {
  const places = parts.flatMap((part) => part.places);
  const outside = uses.filter(({ user, origin, passedOn, name }) =>
    user === home && origin && liesIn(home, origin) && !passedOn && !isDecoration(name) &&
    !places.some((place) => liesIn(place, origin))
  );
  return groupsOf(outside, ({ origin }) => origin).filter((own) => usersOf(own) >= MANY_USERS)
    .sort((a, b) => usersOf(b) - usersOf(a)).map(([{ origin }]) => origin!);
}
