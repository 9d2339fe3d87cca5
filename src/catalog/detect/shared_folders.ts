import { posix } from "node:path";
import { childOf } from "../../project/files.ts";
import { textOf } from "../../project/packages.ts";
import { shadcnProjectIn } from "../../project/shadcn.ts";
import { wordsOf } from "../../system/text/names.ts";
import { type Member, membersOf, nameOfFile } from "./members.ts";
import { muchUsedAmong } from "./much_used.ts";
import {
  isFeatureFolder,
  isForComponents,
  isGenericName,
  isNamedLikeSystem,
  isOtherFolder,
  NAMED_SHARED,
} from "./names.ts";
import { liesIn, type Survey, type Use } from "./survey.ts";

/** Folders and files of one package that hold its shared components. */
export interface SharedFolder {
  places: string[];
  /** Its name or a config says what it is, so it needs no use to prove it. */
  isDeclared: boolean;
  why: string;
}

const MIN_SHARED = 3;
const MANY_SHARED = 12;
const MIN_KIT = 6;
const MIN_USERS = 3;
const LEAST_SHARED_PART = 0.6;
const MOST_STATEFUL_PART = 0.3;
const HOLDS_THE_APP =
  /^(?:src|app|apps|client|frontend|web|renderer|js|javascript|resources|libs?|packages|@core|assets|public|static)$/;
const CAN_ONLY_BE_SYSTEM = /(?:^|\/)(?:ds|design[-_]?system|ui[-_]?kit|components\/ui)$/i;
/** A registry copies its components to a folder of its own name, beside shadcn's. */
const NAMED_LIKE_A_KIT = /(?:[-_](?:kit|primitives|elements)|.ui)$/i;
const HOLDS_FIELDS = /^(?:forms?|inputs?|fields?|controls)$/i;

const genericPart = (members: Member[]): number =>
  members.filter(({ isGeneric }) => isGeneric).length / members.length;

const renderings = (members: Member[]): number =>
  members.reduce((sum, { users }) => sum + users.size, 0);

/** Such a component is shared even if it reads the app's state, as an avatar or a link may. */
function isReusedControl(place: string, members: Member[]): boolean {
  const name = nameOfFile(place);
  const users = members.flatMap(({ users }) => [...users]).filter((user) => !liesIn(place, user));
  const isOneWord = wordsOf(name).length === 1;
  if (members.length === 1 && new Set(users).size >= MANY_SHARED) return true;
  return isGenericName(name) && (isOneWord || members.length === 1) &&
    new Set(users).size >= (isOneWord ? 2 : MIN_USERS);
}

/** The members that code outside `place` renders. */
const offeredBy = (place: string, members: Member[]): Member[] =>
  members.filter(({ users }) => users.values().some((user) => !liesIn(place, user)));

/** Tells the shared components of one package from its features. */
class Search {
  readonly declared: string[] = [];
  readonly shared: string[] = [];

  constructor(
    private readonly survey: Survey,
    private readonly home: string,
    private readonly configured: string | undefined,
    private readonly size: number,
    /** The names of the app's pages and features, in lower case. */
    private readonly features: Set<string>,
  ) {}

  visit(folder: string, members: Member[], inFeature: boolean, inComponents = false): void {
    const name = folder === this.home ? "src" : posix.basename(folder);
    if (folder === this.configured) return void this.declared.push(folder);
    const isKitBeside = posix.dirname(folder) === posix.dirname(this.configured ?? "/") &&
      NAMED_LIKE_A_KIT.test(name) && this.#statefulPart(members) <= MOST_STATEFUL_PART;
    if (isKitBeside || isNamedLikeSystem(name) && this.#isSystem(folder, members, inFeature)) {
      return void this.declared.push(folder);
    }
    if (!inFeature && this.#areWidgets(folder, members)) return void this.shared.push(folder);
    const before = { declared: this.declared.length, shared: this.shared.length };
    const children = Map.groupBy(
      members,
      ({ file }) => childOf(folder, file.slice(childOf(folder, "").length).split("/")[0]),
    );
    const isHolder = isForComponents(name) || isNamedLikeSystem(name);
    // A folder of any other name is one feature's, unless it holds most of the package.
    const isFeature = this.#holdsFeatures(folder, members) ||
      !isHolder && !HOLDS_THE_APP.test(name) && (inComponents || members.length * 2 < this.size);
    for (const [child, own] of children) {
      if (child === own[0].file) continue;
      this.visit(
        child,
        own,
        inFeature || isFeature,
        inComponents || /components?$|^ui$/i.test(name),
      );
    }
    if (HOLDS_THE_APP.test(name) || this.#holdsFeatures(folder, members)) return;

    const systems = this.declared.slice(before.declared);
    const inner = [...systems, ...this.shared.slice(before.shared)];
    const rest = members.filter(({ file }) => !inner.some((place) => liesIn(place, file)));
    const holdsFeatures = [...children].some(([child, own]) => this.#holdsFeatures(child, own));
    const takeWhole = (list: string[]): void => {
      this.declared.length = before.declared;
      this.shared.length = before.shared;
      list.push(folder);
    };
    if (systems.length === 0 && !holdsFeatures) {
      // A set of components to copy or to publish has no code that renders it.
      const isKit = !inFeature && members.length >= MIN_KIT && genericPart(members) >= 0.7 &&
        isHolder && this.#statefulPart(members) <= MOST_STATEFUL_PART / 2;
      // A folder that only leads to the shared one would add nothing but its other files.
      const addsMore = inner.length === 0 || this.#sharedAmong(folder, rest).length > 0;
      if (isKit && (addsMore || inner.length > 1 || rest.length >= MIN_KIT)) {
        return takeWhole(this.shared);
      }
      if (addsMore && this.#isShared(folder, rest, inFeature)) return takeWhole(this.shared);
    }
    if (!inFeature && HOLDS_FIELDS.test(name)) return this.#takeFields(children, inner);
    if (inFeature || !isHolder) return;

    const picked = [...children].filter(([child, own]) =>
      !inner.some((place) => liesIn(child, place)) && this.#isSharedChild(child, own)
    );
    const generic = picked.filter(([child, own]) =>
      child === own[0].file ? own[0].isGeneric : isGenericName(posix.basename(child))
    );
    if (generic.length < MIN_SHARED) return;
    // With this many, and the features kept elsewhere, it is the team's folder for what is shared.
    const many = systems.length > 0 ? generic.length : picked.length + inner.length;
    const isMeantSo = many >= MANY_SHARED && members.length * 2 <= this.size;
    const isCalledSo = folder.split("/").slice(-2).some((one) => NAMED_SHARED.test(one)) &&
      picked.length >= MIN_KIT;
    if ((isMeantSo || isCalledSo) && !systems.includes(this.configured!)) {
      return takeWhole(this.shared);
    }
    // Beside a folder that is the system, what many pages render is mostly the app's frame.
    const kept = systems.length > 0 && generic.length < MANY_SHARED ? generic : picked;
    // A control that nothing renders yet is there for the next page.
    const spare = [...children].filter(([child, own]) =>
      own.length === 1 && own[0].users.size === 0 && isGenericName(nameOfFile(own[0].file)) &&
      isGenericName(posix.parse(child).name) && this.#statefulPart(own) === 0
    );
    const plain = [...kept, ...spare].filter(([child, own]) =>
      isReusedControl(child, own) || own.some(({ file }) => !this.survey.importsAppState(file))
    );
    this.shared.push(...plain.map(([child]) => child));
  }

  /** A folder `widgets` mostly holds the blocks of pages, but to some teams the word means controls. */
  #areWidgets(folder: string, members: Member[]): boolean {
    if (!/(?:^|\/)widgets$/i.test(folder)) return false;
    const controls = this.#sharedAmong(folder, members).filter(({ isGeneric }) => isGeneric);
    return controls.length >= MIN_KIT &&
      controls.length * 5 >= members.length && this.#statefulPart(members) <= MOST_STATEFUL_PART;
  }

  /** Among components, a folder such as `views` or `containers` may hold shared ones by that name. */
  #holdsFeatures(folder: string, members: Member[]): boolean {
    if (folder === this.home || !isFeatureFolder(posix.basename(folder))) return false;
    const widely = this.#sharedAmong(folder, members).filter(({ users }) =>
      users.size >= MIN_USERS
    );
    return !isForComponents(posix.basename(posix.dirname(folder))) || widely.length < 2 ||
      widely.length * 3 < offeredBy(folder, members).length;
  }

  /** A folder of fields often holds the product's forms too, which are all that renders them. */
  #takeFields(children: Map<string, Member[]>, taken: string[]): void {
    const fields = [...children].filter(([child, own]) =>
      !taken.some((place) => liesIn(child, place)) && genericPart(own) >= 0.7 &&
      this.#statefulPart(own) === 0
    );
    const rendered = fields.flatMap(([, own]) => own).filter(({ users }) => users.size > 0);
    if (rendered.length >= MIN_SHARED) this.shared.push(...fields.map(([child]) => child));
  }

  /** In some layouts every feature has a folder `ui`, and in others all features lie in one. */
  #isSystem(folder: string, members: Member[], inFeature: boolean): boolean {
    // A route named `uikit` shows components, and offers none.
    const pages = members.filter(({ file }) => /\/page\.[jt]sx$/.test(file));
    if (pages.length * 2 > members.length) return false;
    const generic = members.filter(({ isGeneric }) => isGeneric).length;
    if (generic >= MANY_SHARED && genericPart(members) >= 0.5) return true;
    if (inFeature) return generic >= MIN_SHARED && this.#reachesOut(folder, members);
    const depth = posix.relative(this.home, folder).split("/").length;
    if (depth <= 4 && CAN_ONLY_BE_SYSTEM.test(folder)) return true;
    if (members.length <= MANY_SHARED) {
      return generic > 0 || depth <= 3 && /(?:^|\/)ui$/i.test(folder);
    }
    const holdsPages = members.some(({ file }) =>
      /^\/(?:pages|routes|screens|features)\//i.test(file.slice(folder.length))
    );
    const isReused = this.#sharedAmong(folder, members).length * 2 >=
      Math.max(offeredBy(folder, members).length, MANY_SHARED);
    return !holdsPages && this.#statefulPart(members) <= MOST_STATEFUL_PART &&
      (genericPart(members) >= 0.15 || isReused);
  }

  #isShared(folder: string, members: Member[], inFeature: boolean): boolean {
    const shared = this.#sharedAmong(folder, members);
    const generic = shared.filter(({ isGeneric }) => isGeneric).length;
    if (inFeature && (generic < MIN_SHARED || !this.#reachesOut(folder, members))) return false;
    const name = posix.basename(folder);
    const isOfOnePage = this.features.has(name.toLowerCase()) && !HOLDS_FIELDS.test(name) &&
      !isForComponents(name) && shared.filter(({ users }) => users.size >= MIN_USERS).length < 2;
    if (isOfOnePage) return false;
    const offered = offeredBy(folder, members);
    const isAmongComponents = isForComponents(posix.basename(posix.dirname(folder)));
    // Whoever calls a folder `common` means it so, before much renders it.
    const isCalledSo = !inFeature && NAMED_SHARED.test(name) && generic > 0 &&
      (offered.length >= MIN_SHARED || isAmongComponents && generic === members.length) &&
      this.#statefulPart(members) === 0;
    if (isCalledSo) return true;
    const part = shared.length / offered.length;
    // A folder of any other name must prove itself with components that any product has.
    const isEnough = isForComponents(name)
      ? shared.length >= (generic > 0 ? 2 : MIN_SHARED) && (part >= LEAST_SHARED_PART ||
        part >= 0.3 && (NAMED_SHARED.test(name) || members.length * 2 <= this.size) &&
          renderings(shared) >= renderings(offered) * 2 / 3)
      : shared.length >= MIN_SHARED && generic >= 2 && part >= LEAST_SHARED_PART;
    return isEnough && this.#statefulPart(members) <= MOST_STATEFUL_PART;
  }

  /** One component, in a file or a folder of its own, among others that belong to features. */
  #isSharedChild(child: string, members: Member[]): boolean {
    const [name] = posix.basename(child).split(".");
    if (isOtherFolder(name) || this.#holdsFeatures(child, members)) return false;
    if (isReusedControl(child, members)) return true;
    const shared = this.#sharedAmong(child, members);
    return shared.length > 0 &&
      shared.length >= offeredBy(child, members).length * LEAST_SHARED_PART &&
      this.#statefulPart(members) <= MOST_STATEFUL_PART;
  }

  #sharedAmong(place: string, members: Member[]): Member[] {
    return offeredBy(place, members).filter(({ file, isGeneric, users }) =>
      (isGeneric || users.size >= MIN_USERS) && !this.survey.usesAppState(file)
    );
  }

  #reachesOut(folder: string, members: Member[]): boolean {
    const above = posix.dirname(folder);
    return offeredBy(above, members).length >= MIN_SHARED || isFeatureFolder(posix.basename(above));
  }

  #statefulPart(members: Member[]): number {
    return members.filter(({ file }) => this.survey.usesAppState(file)).length / members.length;
  }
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
  // Spartan's file of the same name has a key of its own.
  const copiedTo = textOf(folders.json(childOf(home, "components.json"))?.componentsPath);
  const configured = named ? folders.pathTo(named) : copiedTo && posix.join(home, copiedTo, ".");
  const isOwn = configured !== undefined && survey.packageOf(`${configured}/*`) === home;
  const members = membersOf(home, files, uses.filter(({ origin }) => liesIn(home, origin)));
  const features = files.flatMap((file) =>
    file.toLowerCase().split(/[/.]/).filter((_, i, path) => i > 0 && isFeatureFolder(path[i - 1]))
  );
  const search = new Search(survey, home, configured, members.length, new Set(features));
  search.visit(home, members, false);
  const declared = new Set([...isOwn ? [configured] : [], ...search.declared]);
  const hasSystem = declared.size + search.shared.length > 0;
  const strays = muchUsedAmong(members, home, hasSystem, survey)
    .filter(({ file }) => !search.shared.some((place) => liesIn(place, file)));
  const shared = [...search.shared, ...strays.map(({ file }) => file)].filter((place) =>
    ![...declared].some((one) => liesIn(one, place))
  );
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
