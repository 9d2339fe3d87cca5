// Single components that the app builds with, outside any folder that is shared as a whole.
import { posix } from "node:path";
import { type Member, nameOfFile } from "./members.ts";
import {
  endsLikeControl,
  hasControlWord,
  isFeatureFolder,
  isForComponents,
  isNamedLikeSystem,
} from "./names.ts";
import { liesIn, type Survey } from "./survey.ts";

/** A component that fewer files render is most often one feature's. */
export const MANY_USERS = 5;

/** Whether it lies among components, and in no feature's folder: `features/shared` is none. */
function isAmongComponents(folders: string[]): boolean {
  const feature = folders.findLastIndex(isFeatureFolder);
  const isHolder = (name: string): boolean =>
    isForComponents(name) || /kit$/i.test(name) && isNamedLikeSystem(name);
  return feature < 0 ? folders.some(isHolder) : isForComponents(folders[feature + 1] ?? "");
}

/** Among components, many files must render it. Anywhere else, files in many folders must. */
function isMuchUsed({ file, users }: Member, home: string): boolean {
  const own = posix.dirname(file);
  const folders = posix.relative(home, own).split("/");
  const outside = [...users].filter((user) =>
    isForComponents(folders.at(-1)!) || !liesIn(own, user)
  );
  const places = isAmongComponents(folders) ? outside : outside.map((user) => posix.dirname(user));
  return new Set(places).size >= MANY_USERS;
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
