import { posix } from "node:path";
import { childOf } from "../../project/files.ts";
import { shadcnProjectIn } from "../../project/shadcn.ts";
import { pascalCase } from "../../system/text/names.ts";
import {
  isDecoration,
  isFeatureFolder,
  isGenericName,
  isNamedLikeSystem,
  isOtherFolder,
} from "./names.ts";
import { liesIn, type Survey, type Use } from "./survey.ts";

/** Folders and files of one package that hold its shared components. */
export interface SharedFolder {
  places: string[];
  /** Its name or a config says what it is, so it needs no use to prove it. */
  isDeclared: boolean;
  why: string;
}

/** A file of components, with the files that render them. */
interface Member {
  file: string;
  isGeneric: boolean;
  users: Set<string>;
}

const MIN_SHARED = 3;
const MIN_USERS = 3;
const LEAST_SHARED_PART = 0.6;
const MOST_STATEFUL_PART = 0.3;
const HOLDS_THE_APP = /^(?:src|app|apps|client|frontend|web|renderer|js|javascript|resources)$/;
const NAMED_SHARED = /^(?:common|shared|base|core|atoms|molecules|elements|basics?|kit)$/i;

const isForComponents = (folder: string): boolean =>
  NAMED_SHARED.test(folder) || /components?$/i.test(folder);

/** The name that a file's path gives its component. */
function nameOfFile(file: string): string {
  const stem = posix.basename(file).split(".")[0];
  return pascalCase(stem === "index" ? posix.basename(posix.dirname(file)) : stem);
}

/** Tells the shared components of one package from its features. */
class Search {
  readonly declared: string[] = [];
  readonly shared: string[] = [];

  constructor(
    private readonly survey: Survey,
    private readonly home: string,
    private readonly configured: string | undefined,
  ) {}

  visit(folder: string, members: Member[], inFeature: boolean): void {
    const name = posix.basename(folder);
    const isTop = folder === this.home;
    if (folder === this.configured) return void this.declared.push(folder);
    if (!isTop && isOtherFolder(name)) return;
    if (!isTop && isNamedLikeSystem(name) && this.#isSystem(folder, members, inFeature)) {
      return void this.declared.push(folder);
    }
    const mayBeWhole = !isTop && !HOLDS_THE_APP.test(name) && !isFeatureFolder(name);
    const before = { declared: this.declared.length, shared: this.shared.length };
    const children = Map.groupBy(
      members,
      ({ file }) => childOf(folder, posix.relative(folder, file).split("/")[0]),
    );
    for (const [child, own] of children) {
      if (child === own[0].file) continue;
      this.visit(child, own, inFeature || !isTop && isFeatureFolder(name));
    }
    if (!mayBeWhole) return;
    const holdsFeatures = [...children.keys()].some((one) => isFeatureFolder(posix.basename(one)));
    const isApart = holdsFeatures || this.declared.length > before.declared;
    if (!isApart && this.#isShared(folder, members, inFeature)) {
      const inner = this.shared.slice(before.shared);
      const rest = members.filter(({ file }) => !inner.some((place) => liesIn(place, file)));
      // A folder that only leads to the shared one adds nothing but its other files.
      if (this.#sharedAmong(folder, rest).length === 0) return;
      return void this.shared.splice(before.shared, Infinity, folder);
    }
    if (inFeature || !isForComponents(name)) return;
    const taken = [...this.declared, ...this.shared];
    const picked = [...children].filter(([child, own]) =>
      !taken.some((place) => liesIn(child, place)) && this.#isSharedChild(child, own)
    );
    const generic = picked.filter(([child, own]) =>
      child === own[0].file ? own[0].isGeneric : isGenericName(posix.basename(child))
    );
    // Beside a folder that is the system, what many pages render is mostly the app's frame.
    const kept = this.declared.length > before.declared ? generic : picked;
    if (generic.length >= MIN_SHARED) this.shared.push(...kept.map(([child]) => child));
  }

  /** In some layouts every feature has a folder `ui`, and in others all pages lie in one. */
  #isSystem(folder: string, members: Member[], inFeature: boolean): boolean {
    const generic = members.filter(({ isGeneric }) => isGeneric).length;
    if (inFeature) return generic >= MIN_SHARED && this.#reachesOut(folder, members);
    const depth = posix.relative(this.home, folder).split("/").length;
    if (members.length <= 12) return generic > 0 || depth <= 3;
    return generic >= MIN_SHARED && this.#statefulPart(members) <= MOST_STATEFUL_PART &&
      !members.some(({ file }) =>
        isFeatureFolder(posix.relative(folder, file).split("/")[0]) &&
        /^(?:pages|routes|screens|features)\//i.test(posix.relative(folder, file))
      );
  }

  #isShared(folder: string, members: Member[], inFeature: boolean): boolean {
    const shared = this.#sharedAmong(folder, members);
    const generic = shared.filter(({ isGeneric }) => isGeneric).length;
    if (inFeature && (generic < MIN_SHARED || !this.#reachesOut(folder, members))) return false;
    const name = posix.basename(folder);
    const isNamed = isForComponents(name);
    const offered = this.#offered(folder, members);
    // A small folder of any other name must prove itself with components that any product has.
    return shared.length >= (isNamed ? 2 : MIN_SHARED) && (isNamed || generic > 0) &&
      shared.length >= offered.length * (NAMED_SHARED.test(name) ? 0.4 : LEAST_SHARED_PART) &&
      this.#statefulPart(members) <= MOST_STATEFUL_PART;
  }

  /** One component, in a file or a folder of its own, among others that belong to features. */
  #isSharedChild(child: string, members: Member[]): boolean {
    const name = posix.basename(child);
    if (isOtherFolder(name.split(".")[0]) && !isGenericName(name.split(".")[0])) return false;
    if (isFeatureFolder(name)) return false;
    const offered = this.#offered(child, members);
    const shared = this.#sharedAmong(child, members);
    return shared.length > 0 && shared.length >= offered.length * LEAST_SHARED_PART &&
      this.#statefulPart(members) <= MOST_STATEFUL_PART;
  }

  /** The members that code outside `place` renders. */
  #offered(place: string, members: Member[]): Member[] {
    return members.filter(({ users }) => users.values().some((user) => !liesIn(place, user)));
  }

  #sharedAmong(place: string, members: Member[]): Member[] {
    return this.#offered(place, members).filter(({ file, isGeneric, users }) =>
      (isGeneric || users.size >= MIN_USERS) && !this.survey.usesAppState(file)
    );
  }

  #reachesOut(folder: string, members: Member[]): boolean {
    return this.#offered(posix.dirname(folder), members).length >= MIN_SHARED ||
      isFeatureFolder(posix.basename(posix.dirname(folder)));
  }

  #statefulPart(members: Member[]): number {
    return members.filter(({ file }) => this.survey.usesAppState(file)).length / members.length;
  }
}

function membersOf(files: string[], uses: Use[]): Member[] {
  const byOrigin = Map.groupBy(uses, ({ origin }) => origin!);
  return [...new Set([...files, ...byOrigin.keys()])].sort().flatMap((file) => {
    const own = byOrigin.get(file) ?? [];
    const names = [nameOfFile(file), ...own.map(({ name }) => name)];
    const isGeneric = names.some(isGenericName);
    if (!isGeneric && (own.length > 0 ? names.slice(1) : names).every(isDecoration)) return [];
    return { file, isGeneric, users: new Set(own.map((use) => use.file)) };
  });
}

/** The shared components of the package in `home`, whose files are `files` and are rendered by `uses`. */
export function sharedFoldersOf(
  home: string,
  files: string[],
  uses: Use[],
  survey: Survey,
): SharedFolder[] {
  const { folders } = survey;
  const named = shadcnProjectIn(folders.absolute(home))?.folder;
  const configured = named && folders.pathTo(named);
  const isOwn = configured !== undefined && survey.packageOf(`${configured}/*`) === home;
  const search = new Search(survey, home, configured);
  search.visit(home, membersOf(files, uses.filter(({ origin }) => origin)), false);
  const declared = new Set([...isOwn ? [configured] : [], ...search.declared]);
  const shared = search.shared.filter((place) => ![...declared].some((one) => liesIn(one, place)));
  return [
    ...[...declared].filter((place) =>
      ![...declared].some((one) => one !== place && liesIn(one, place))
    )
      .map((place) => ({
        places: [place],
        isDeclared: true,
        why: place === configured
          ? "components.json names it"
          : "it is named like a design system and holds components",
      })),
    ...shared.length === 0 ? [] : [{
      places: shared.sort(),
      isDeclared: false,
      why: "it holds components that the project shares",
    }],
  ];
}
