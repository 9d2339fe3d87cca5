// Single components that the app builds with, outside any folder that is shared as a whole.
import { posix } from "node:path";
import { type Member, nameOfFile } from "./members.ts";
import {
  endsLikeControl,
  hasControlWord,
  isFeatureFolder,
  isForComponents,
  isGenericName,
  isNamedLikeSystem,
  NAMED_SHARED,
} from "./names.ts";
import { liesIn, type Survey } from "./survey.ts";

/** A component that fewer files render is most often one feature's. */
export const MANY_USERS = 5;
const SOME_USERS = 3;
const MANY_ELEMENTS = 15;
/** Some teams put the kind first, as in `InputUrl` and `FieldArray`. */
const KIND_OF_FIELD = /^(?:Input|Field)[A-Z]/;

/** Whether it lies among components, and in no feature's folder: `features/shared` is none. */
function isAmongComponents(folders: string[]): boolean {
  const feature = folders.findLastIndex(isFeatureFolder);
  const isHolder = (name: string): boolean =>
    isForComponents(name) || /kit$/i.test(name) && isNamedLikeSystem(name);
  return feature < 0 ? folders.some(isHolder) : isForComponents(folders[feature + 1] ?? "");
}

/** How many must render it. Fewer do where its name or its folder says that it is for any page. */
function usersNeeded({ file, elements, isGathered }: Member, folder: string): number {
  const name = nameOfFile(file);
  const isMeantSo = NAMED_SHARED.test(folder) && hasControlWord(name) ||
    isGathered && endsLikeControl(name) || isForComponents(folder) && KIND_OF_FIELD.test(name);
  if (isMeantSo) return 1;
  if (isGenericName(name)) return 2;
  return elements >= MANY_ELEMENTS ? SOME_USERS : MANY_USERS;
}

/** Among components, it counts the files that render it. Anywhere else, their folders. */
function isMuchUsed(member: Member, home: string): boolean {
  const { file, users, elements } = member;
  const own = posix.dirname(file);
  const folders = posix.relative(home, own).split("/");
  const folder = folders.at(-1)!;
  const outside = [...users].filter((user) => isForComponents(folder) || !liesIn(own, user));
  if (!isAmongComponents(folders)) {
    return new Set(outside.map((user) => posix.dirname(user))).size >= MANY_USERS;
  }
  // A folder of one kind, such as `modals`, holds the building block beside all that is built of it.
  const isBlock = users.size >= MANY_USERS &&
    (elements >= MANY_ELEMENTS || isGenericName(nameOfFile(file)));
  return isBlock || outside.length >= usersNeeded(member, folder);
}

/** The members that much of the package in `home` renders, and that know nothing of the app's state. */
export function muchUsedAmong(
  members: Member[],
  home: string,
  hasFolder: boolean,
  survey: Survey,
): Member[] {
  // An app's frame alone makes no design system.
  const hasSystem = hasFolder ||
    survey.uses.some(({ user, library, name }) =>
      user === home && library && endsLikeControl(name)
    );
  return members.filter((one) =>
    isMuchUsed(one, home) && (hasSystem || hasControlWord(nameOfFile(one.file))) &&
    !survey.usesAppState(one.file) && !survey.importsAppState(one.file)
  );
}
