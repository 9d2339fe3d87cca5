import { posix } from "node:path";
import { packageAliases } from "../../project/aliases.ts";
import { childOf } from "../../project/files.ts";
import { asObject } from "../../project/folders.ts";
import { dependenciesOf, textOf } from "../../project/packages.ts";
import { remember } from "../../system/collections/remember.ts";
import { mostCommon } from "../../system/text/names.ts";
import { count } from "../../system/text/plain_text.ts";
import { isCompanion, librariesOf } from "./libraries.ts";
import {
  endsLikeControl,
  hasOtherJob,
  isGenericName,
  isNamedLikeSystem,
  isSample,
  isSideProject,
  isUnstyledKit,
  saysItIsSystem,
} from "./names.ts";
import { type SharedFolder, sharedFoldersOf } from "./shared_folders.ts";
import { elementsIn, liesIn, namesIn, type Survey, type Use } from "./survey.ts";
import { groupsOf } from "../../system/collections/groups.ts";

/** A library, or places in the repository, that a package builds with. */
export interface Part {
  library?: string;
  /** From the project's root. Empty for a library. */
  places: string[];
  why: string;
  uses: Use[];
  /** It lies in the package that uses it, and is not offered to others. */
  isOwn?: boolean;
  isDeclared?: boolean;
}

/** What one catalog should hold. */
export interface System {
  /** The folder of the package that uses it most. */
  home: string;
  parts: Part[];
  weight: number;
}

const MIN_GENERIC = 3;
const MIN_ELEMENTS = 10;
const FEW_EXPORTED = 10;
const RUNS_AN_APP = /^(?:expo|next|gatsby|react-scripts|react-native|@remix-run\/react)$/;

/** A package of this repository that is a design system as a whole. */
interface SystemPackage {
  place: string;
  why: string;
  /** How many components it exports, if it is published. */
  exported?: number;
  /** What it exports, if few of those are controls. */
  productExports?: Set<string>;
  /** The packages whose exports its main entry passes on. */
  passesOn?: Set<string>;
}

const keyOf = ({ library, places }: Part): string => library ?? places.join();

class Packages {
  readonly #usesBy: Map<string, Use[]>;
  readonly #usesOf: Map<string | undefined, Use[]>;
  readonly #files: Map<string, string[]>;
  readonly #folders = new Map<string, SharedFolder[]>();
  readonly #libraryPackages = new Map<string, SystemPackage | undefined>();
  readonly #whole = new Map<string, SystemPackage | undefined>();

  constructor(private readonly survey: Survey) {
    this.#usesBy = Map.groupBy(survey.uses, ({ user }) => user);
    this.#usesOf = Map.groupBy(survey.uses, ({ owner }) => owner);
    this.#files = Map.groupBy(survey.componentFiles, (file) => survey.packageOf(file));
  }

  /** What each package builds with. */
  systems(): System[] {
    return [...new Set([".", ...this.#files.keys()])].filter((home) => !this.#hasOtherJob(home))
      .map((home) => this.#systemOf(home)).filter(({ parts }) => parts.length > 0);
  }

  #hasOtherJob(home: string): boolean {
    return home !== "." && /(?:^|[-_])(?:icons?|e?mails?|charts?|illustrations?)(?:$|[-_])/
      .test(posix.basename(home));
  }

  #systemOf(home: string): System {
    const all = this.#usesBy.get(home) ?? [];
    const whole = this.#asWhole(home);
    if (whole) {
      // Its users install its peers themselves, and render them beside it.
      const peers = asObject(this.survey.folders.manifest(home).peerDependencies);
      const libraries = this.#libraries(home, all).filter(({ library }) =>
        whole.exported && library! in peers && !isUnstyledKit(library!)
      );
      const own = { places: [whole.place], why: whole.why, uses: all, isDeclared: true };
      const weight = whole.exported ? elementsIn(all) + 10 * whole.exported : 1;
      return {
        home,
        parts: [own, ...this.#unexportedParts(home, whole, all), ...libraries],
        weight: this.#weighed(home, weight),
      };
    }
    const owners = new Set([home, ...all.flatMap(({ owner }) => owner ?? [])]);
    const taken = [...owners].flatMap((owner) => this.#partsOf(owner, home, all));
    const local = groupsOf(taken, keyOf)
      .map((same) => ({ ...same[0], uses: same.flatMap(({ uses }) => uses) }));
    // What only the wrappers render is how they are made, and not what the app builds with.
    const wrappers = local.filter(({ isDeclared }) => isDeclared).flatMap(({ places }) => places);
    const isLocal = (path?: string): boolean =>
      local.some(({ places }) => places.some((place) => liesIn(place, path)));
    const direct = all.filter(({ file }) => !wrappers.some((place) => liesIn(place, file)))
      .map((use) =>
        use.passedOn && !isLocal(use.origin)
          ? { ...use, library: use.passedOn, owner: undefined }
          : use
      ).filter(({ library = "", file }) => !isUnstyledKit(library) || !isLocal(file));
    // Of two folders that are named like a system, one that nothing renders is a spare or a variant.
    const isInUse = local.some(({ isDeclared, uses }) =>
      isDeclared && elementsIn(uses) >= MIN_ELEMENTS
    );
    const kept = local.filter(({ isDeclared, uses }) => !isInUse || !isDeclared || uses.length > 0);
    const parts = [...kept, ...this.#libraries(home, direct)];
    const weight = parts.reduce((sum, { uses }) => sum + 1 + elementsIn(uses), 0);
    return { home, parts, weight: this.#weighed(home, weight) };
  }

  /** The shared components that a published product is built with, and mostly keeps to itself. */
  #unexportedParts(home: string, { productExports }: SystemPackage, uses: Use[]): Part[] {
    if (!productExports) return [];
    return this.#sharedFolders(home).flatMap(({ places }) => places).flatMap((place) => {
      const own = uses.filter(({ origin, file }) => liesIn(place, origin) && !liesIn(place, file));
      const kept = namesIn(own).filter((name) => !productExports.has(name));
      return kept.length >= FEW_EXPORTED && kept.length * 2 > namesIn(own).length
        ? { places: [place], why: "the package builds with it", uses: own, isOwn: true }
        : [];
    });
  }

  #weighed(home: string, weight: number): number {
    return weight / (isSample(home) ? 1000 : isSideProject(home) ? 10 : 1);
  }

  #libraries(home: string, uses: Use[]): Part[] {
    return [...librariesOf(home, uses, this.survey)].map(([library, own]) => ({
      library,
      places: [],
      why: `the project renders ${count(namesIn(own).length, "component")} of it`,
      uses: own,
    }));
  }

  /** What the package in `home`, with its `uses`, takes from the package in `owner`. */
  #partsOf(owner: string, home: string, uses: Use[]): Part[] {
    if (this.#hasOtherJob(owner)) return [];
    const whole = this.#asWhole(owner);
    if (whole) {
      const own = uses.filter((use) => use.owner === owner);
      return [{ places: [whole.place], why: whole.why, uses: own, isDeclared: true }];
    }
    return this.#sharedFolders(owner).map((folder): Part => {
      const holds = (path?: string): boolean => folder.places.some((one) => liesIn(one, path));
      const own = uses.filter(({ origin, file }) => holds(origin) && !holds(file));
      return { ...folder, uses: own, isOwn: owner === home };
    }).filter(({ isOwn, uses }) => isOwn || uses.length > 0);
  }

  #sharedFolders(home: string): SharedFolder[] {
    return remember(this.#folders, home, () => {
      const uses = this.#usesOf.get(home)?.filter(({ origin }) =>
        origin && this.survey.packageOf(origin) === home
      );
      return sharedFoldersOf(home, this.#files.get(home) ?? [], uses ?? [], this.survey);
    });
  }

  #asWhole(home: string): SystemPackage | undefined {
    return remember(this.#whole, home, () => {
      const own = this.#published(home);
      return this.#gatheredIn(home, own) ?? own ?? this.#sharedPackage(home);
    });
  }

  /** The package that passes on what this one exports, under the name that users know. */
  #gatheredIn(home: string, own: SystemPackage | undefined): SystemPackage | undefined {
    const { survey } = this;
    const { name } = survey.folders.manifest(home);
    if (home === "." || typeof name !== "string") return undefined;
    return survey.packages.filter((other) =>
      name in asObject(survey.folders.manifest(other).dependencies)
    )
      .map((other) => this.#published(other)).find((one) =>
        one?.exported && one.exported >= (own?.exported ?? 0) && one.passesOn?.has(home)
      );
  }

  #published(home: string): SystemPackage | undefined {
    return remember(this.#libraryPackages, home, () => this.#readEntries(home));
  }

  /** A library whose entry points export the components that any interface has. */
  #readEntries(home: string): SystemPackage | undefined {
    const { folders, barrels } = this.survey;
    const manifest = this.survey.folders.manifest(home);
    if (!(manifest.exports ?? manifest.types ?? manifest.module ?? manifest.main)) return undefined;
    // An app's `main` starts it, and names no exports.
    const isApp = !manifest.peerDependencies && !manifest.exports && !manifest.types &&
      Object.keys(asObject(manifest.dependencies)).some((name) => RUNS_AN_APP.test(name));
    if (isApp && home === ".") return undefined;
    const entries = packageAliases(folders, home).map(({ targets }) => targets[0])
      .filter((path) => !path.includes("*"));
    const names = new Set(
      entries.slice(0, 40).flatMap((file) => [...barrels.exportsOf(file).keys()])
        .filter((name) => /^[A-Z][a-z]|^[A-Z]{2,4}[a-z]/.test(name) && !/Props$/.test(name)),
    );
    const generic = [...names].filter(isGenericName).length;
    if (generic < MIN_GENERIC || generic < Math.min(names.size / 10, 20)) return undefined;
    if (!this.#files.has(home) && !this.#usesOf.has(home) && generic < 3 * MIN_GENERIC) {
      return undefined;
    }
    const kept = generic < FEW_EXPORTED ? this.#controlsKeptInside(home, names) : [];
    if (kept.length > FEW_EXPORTED + generic) {
      const folder = mostCommon(
        kept.map((file) => /^(.*?\bcomponents)\//i.exec(file)?.[1] ?? home),
      );
      if (liesIn(home, folder) && folder !== home) {
        return { place: folder!, why: "the package builds with far more of it than it exports" };
      }
    }
    const inSource = entries.every((file) => liesIn("src", file));
    return {
      place: home === "." && inSource ? "src" : home,
      why: home === "." ? "this project is a library" : "it is a library of components",
      exported: manifest.private ? undefined : generic,
      productExports: generic * 4 < names.size ? names : undefined,
      passesOn: new Set(
        [...barrels.exportsOf(entries[0])].flatMap(([name, from]) =>
          from?.file && endsLikeControl(name) ? this.survey.packageOf(from.file) : []
        ),
      ),
    };
  }

  /** The files of the controls that a package renders and does not export. A published editor has many. */
  #controlsKeptInside(home: string, exported: Set<string>): string[] {
    const uses = this.#usesOf.get(home)?.filter(({ name, origin }) =>
      origin && !exported.has(name) && isGenericName(name)
    );
    return [...new Set(uses?.map(({ origin }) => origin!))];
  }

  /** A package that the repository's other packages take their components from. */
  #sharedPackage(home: string): SystemPackage | undefined {
    if (home === ".") return undefined;
    const { name, description } = this.survey.folders.manifest(home);
    const ownName = textOf(name) ?? home;
    const uses = this.#usesOf.get(home)?.filter(({ user }) => user !== home) ?? [];
    const names = namesIn(uses);
    if (names.length === 0 || hasOtherJob(posix.basename(ownName))) return undefined;
    const isNamed =
      [posix.basename(home), posix.basename(ownName)].some((one) =>
        isNamedLikeSystem(one) || /(?:^|-)components$/.test(one)
      ) || saysItIsSystem(String(description)) && names.some(endsLikeControl);
    const controls = names.filter(isNamed ? endsLikeControl : isGenericName).length;
    const hasShadcn = this.survey.folders.has(childOf(home, "components.json"));
    const isSystem = isNamed
      ? controls > 0 || names.length < MIN_ELEMENTS || hasShadcn
      : controls >= MIN_GENERIC && controls >= names.length / 2;
    const why = `the project renders ${count(names.length, "component")} of it`;
    return isSystem ? { place: home, why } : undefined;
  }
}

/** Adds `other` to `system`, if one catalog can serve both without mixing two systems. */
function join(system: System, other: System, survey: Survey): boolean {
  const known = new Set(system.parts.map(keyOf));
  const size = ({ uses }: Part): number => elementsIn(uses);
  const { name } = survey.folders.manifest(other.home);
  // The packages that a system is made of have no system of their own.
  const isInside = system.parts.some(({ places: [place], isOwn, library }) => {
    const home = library || isOwn ? undefined : survey.packageOf(`${place}/*`);
    return home === other.home || home !== undefined && other.parts[0].places[0] === other.home &&
        dependenciesOf(survey.folders.manifest(home)).includes(String(name));
  });
  if (isInside) return true;
  const total = other.parts.reduce((sum, part) => sum + size(part), 0);
  const shared = other.parts.filter((part) => known.has(keyOf(part)));
  const majorIn = (home: string, library: string): number =>
    parseInt(String(survey.installed(library, home)?.version));
  // Another major version of a library has other props.
  const isOtherVersion = ({ library }: Part): boolean =>
    !!library && Math.abs(majorIn(system.home, library) - majorIn(other.home, library)) > 0;
  if (shared.length === 0 || shared.some(isOtherVersion)) return false;
  const added = other.parts.filter((part) => !known.has(keyOf(part)));
  const fits = ({ library, isOwn }: Part): boolean =>
    library
      ? system.parts.some((one) =>
        one.library && isCompanion(library, one.library, other.home, survey)
      )
      : !isOwn;
  const isSlight = (part: Part): boolean =>
    !part.isDeclared && size(part) < Math.max(total / 10, MIN_ELEMENTS);
  if (!added.every((part) => fits(part) || isSlight(part))) return false;
  system.parts.push(...added.filter(fits));
  return true;
}

/** The design systems that the project's code builds with. The first is the project's own. */
export const systemsOf = (survey: Survey): System[] =>
  remember(found, survey, () => findSystems(survey));

const found = new WeakMap<Survey, System[]>();

function findSystems(survey: Survey): System[] {
  const all = new Packages(survey).systems().sort((a, b) => b.weight - a.weight);
  const own = all.find(({ home, weight }) => home === "." && weight * 10 >= all[0].weight);
  const systems: System[] = [];
  for (const one of own ? [own, ...all.filter((other) => other !== own)] : all) {
    if (systems.some((system) => join(system, one, survey))) continue;
    const isWorthIt = one.home !== "." && !isSample(one.home) &&
      one.parts.some(({ isDeclared, uses }) => isDeclared || elementsIn(uses) >= MIN_ELEMENTS);
    if (systems.length === 0 || isWorthIt) systems.push(one);
  }
  return systems;
}
