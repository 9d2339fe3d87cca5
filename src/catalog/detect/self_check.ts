import { posix } from "node:path";
import type { Catalog, Component, SourceRecord } from "../../model/catalog.ts";
import { CatalogIndex } from "../../model/catalog_index.ts";
import { matchingAliases } from "../../project/aliases.ts";
import { isConfigured } from "../../project/locate.ts";
import { placesOf } from "../../system/files/places.ts";
import { shellWord } from "../../system/process/shell_word.ts";
import { count, listed } from "../../system/text/plain_text.ts";
import { type IndexSettings, isExcluded } from "../settings.ts";
import { isInstalled, sourceOf, unreadFramework } from "./detect.ts";
import { elementsIn, liesIn, namesIn, type Survey, type Use } from "./survey.ts";
import { type System, systemsOf } from "./systems.ts";
import { unexportedIn } from "./unexported.ts";
import { usesOfSource } from "./usage.ts";

const MAX_NAMED = 6;
const MUCH_USED = { names: 3, elements: 10 };

/** Holds a new catalog against the code of its project. Each method gives warnings. */
class SelfCheck {
  #provided?: Set<string>;
  readonly #index: CatalogIndex;
  readonly #systems: System[];
  /** The sources that were asked for, and those of them that the compiler read. */
  readonly #named: SourceRecord[];
  readonly #compiled: SourceRecord[];

  constructor(
    private readonly catalog: Catalog,
    private readonly survey: Survey,
    private readonly settings: IndexSettings,
  ) {
    this.#index = CatalogIndex.of(catalog);
    this.#systems = systemsOf(survey);
    this.#named = catalog.sources.filter(({ implied }) => !implied);
    this.#compiled = this.#named.filter(({ kind, detached }) =>
      !detached && (kind === "local" || kind === "package")
    );
  }

  noComponents(): string[] {
    const unread = unreadFramework(this.survey);
    const isEmpty = this.catalog.components.length === 0;
    if (unread && (this.#compiled.length > 0 || isEmpty)) {
      const isOwnKind = this.catalog.components.some(({ customElement }) => customElement);
      return isOwnKind ? [] : [`${unread}, so check holds none of its elements to the catalog.`];
    }
    // Whoever names only a file of tokens in a project with no components has what they asked for.
    return isEmpty && (this.#compiled.length > 0 || this.#systems.length > 0)
      ? [
        "The catalog has no components, so check holds no element to it. " +
        "Name them too: dsx index PACKAGE or FOLDER",
      ]
      : [];
  }

  leftOut(): string[] {
    const { survey } = this;
    const system = this.#ownSystem();
    const total = elementsIn(system?.parts.flatMap(({ uses }) => uses) ?? []);
    const missing = (system?.parts ?? []).filter((part) => {
      const uses = part.uses.filter((use) => !this.#holds(use));
      const isIndexed = this.#named.some(({ id }) =>
        id === part.library || placesOf(id).some((place) => liesIn(place, part.places[0]))
      );
      // A few shared components beside the system are no omission.
      const matters = part.library || part.isDeclared || elementsIn(uses) * 4 >= total;
      return matters && !isIndexed && isInstalled(part, system!, survey) &&
        elementsIn(uses) * 2 > elementsIn(part.uses) && namesIn(uses).length >= MUCH_USED.names &&
        elementsIn(uses) >= MUCH_USED.elements;
    }).map((part) => ({ source: sourceOf(part, ".", survey), uses: part.uses }));
    if (missing.length === 0) return [];
    const described = missing.map(({ source, uses }) =>
      `${count(elementsIn(uses), "element")} of ${source}`
    );
    const all = [...this.#named.map(({ id }) => id), ...missing.map(({ source }) => source)];
    const advice = this.settings.sources
      ? `Add to index.sources in dsx.json: ${missing.map(({ source }) => source).join(", ")}`
      : `To take them in: dsx index ${all.map(shellWord).join(" ")}`;
    return [`The project renders ${described.join(" and ")}, which the catalog lacks. ${advice}`];
  }

  otherSystems(): string[] {
    const { folders } = this.survey;
    const own = this.#ownSystem();
    const homes = this.#systems.filter((system) =>
      system !== own && system.home !== "." && !this.catalog.others?.includes(system.home) &&
      system.parts.some((part) => isInstalled(part, system, this.survey)) &&
      !isConfigured(folders.absolute(system.home))
    ).map(({ home }) => home);
    return homes.length === 0 ? [] : [
      `${listed(homes, MAX_NAMED)} ${
        homes.length > 1 ? "build" : "builds"
      } with another design system, ` +
      `which no catalog holds. To give it one: cd ${shellWord(homes[0])} && dsx index`,
    ];
  }

  notInstalled(): string[] {
    const { survey, catalog } = this;
    const isAbsent = ({ library, user }: Use): boolean =>
      !!library && !survey.installed(library, user) && survey.declares(library, user);
    const unsure = new Set(catalog.components.flatMap((one) => one.propsComplete ? [] : one.file));
    const behind = survey.uses.filter((use) => unsure.has(use.file) && isAbsent(use));
    const libraries = this.#systems.slice(0, 1).flatMap(({ parts }) => parts)
      .flatMap(({ library, uses }) => library ? uses.filter(isAbsent) : []);
    const say = (uses: Use[], effect: string): string[] => {
      const names = [...new Set(uses.map(({ library }) => library!))].sort();
      return names.length === 0 ? [] : [
        `${listed(names, MAX_NAMED)} ${
          names.length > 1 ? "are" : "is"
        } not installed, so ${effect}. ` +
        "Install the dependencies, then run: dsx index",
      ];
    };
    return libraries.length > 0
      ? say(
        libraries,
        `the catalog lacks what ${count(elementsIn(libraries), "element")} come from`,
      )
      : say(behind, "the props that components take from there are unknown");
  }

  dropped(): string[] {
    return this.#compiled.flatMap(({ id }) => {
      const uses = usesOfSource(id, this.survey).filter((use) => {
        const { specifier, name, isDefault, target, library } = use;
        // A name that is not exported is the code's mistake, which `check` reports.
        const exports = this.#index.allExports(specifier);
        return (target ?? library) && !this.#holds(use) && !/(?:Context|Provider)$/.test(name) &&
          !isExcluded(name, this.settings) && !this.#isShadowed(use) &&
          (!exports || exports.includes(isDefault ? "default" : name));
      });
      const names = namesIn(uses);
      return names.length === 0 ? [] : [
        `${id}: left out ${count(names.length, "component")} that the project renders, so check ` +
        `passes over them: ${listed(names, MAX_NAMED)}. The first comes from ${
          uses[0].origin ?? uses[0].specifier
        }.`,
      ];
    });
  }

  unexported(): string[] {
    return this.#compiled.filter(({ kind }) => kind === "local").flatMap(({ id }) => {
      const missing = unexportedIn(id, this.catalog, this.survey)
        .filter(({ name }) => !isExcluded(name, this.settings));
      return missing.length === 0 ? [] : [
        `${id}: left out ${count(missing.length, "component")} that no entry point exports: ` +
        `${listed([...new Set(missing.map(({ name }) => name))], MAX_NAMED)}. The first is in ${
          missing[0].file
        }. ` +
        "Export what others should use, and list the rest under index.exclude in dsx.json.",
      ];
    });
  }

  unresolved(): string[] {
    const { survey, catalog } = this;
    const homes = new Set(this.#compiled.map(({ usedIn = "." }) => usedIn));
    // Where an alias fits, the file is missing, which `check` reports.
    const hasAlias = ({ specifier, file }: Use): boolean =>
      matchingAliases(survey.resolver.aliasesAt(posix.dirname(file)).aliases, specifier)
        .some(({ pattern }) => pattern !== "*");
    const lost = survey.uses.filter(({ target, owner, library, user, specifier, name }) =>
      !target && owner === undefined && homes.has(user) && !specifier.startsWith(".") &&
      !(library && (survey.installed(library, user) || survey.declares(library, user))) &&
      this.#index.named(name).some(({ file }) => file) && !this.#index.specifiers.has(specifier)
    ).filter((use) => !hasAlias(use));
    const broken = catalog.components.filter(({ file, import: specifier, sources: [source] }) => {
      const record = this.#compiled.find(({ id, kind }) => id === source && kind === "local");
      const home = specifier.startsWith(".") ? "." : record?.usedIn ?? ".";
      const importers = [posix.join(home, "package.json"), file!];
      return record && !importers.some((from) => survey.resolver.resolve(specifier, from));
    });
    const advice = "Declare the alias under `paths` in tsconfig.json or jsconfig.json, " +
      "then run: dsx index";
    return [
      ...lost.length === 0 ? [] : [
        `${count(lost.length, "import")} of the system's components cannot be resolved, ` +
        `such as "${lost[0].specifier}" in ${lost[0].file}. ${advice}`,
      ],
      ...broken.length === 0 ? [] : [
        `The import of ${count(broken.length, "component")} leads to no file, ` +
        `such as "${broken[0].import}". ${advice}`,
      ],
    ];
  }

  /** The system that the catalog is of: the one that it holds most of, or else the first. */
  #ownSystem(): System | undefined {
    const held = ({ parts }: System): number =>
      elementsIn(parts.flatMap(({ uses }) => uses.filter((use) => this.#holds(use))));
    const [first] = this.#systems;
    const isRoots = first && (first.home === "." || held(first) > 0);
    return isRoots ? first : this.#systems.find((system) => held(system) > 0) ?? first;
  }

  /** Angular's modules and lists of directives, which are imported in place of components. */
  get #providers(): Set<string> {
    return this.#provided ??= new Set(
      this.catalog.components.flatMap((one) => one.providedBy ?? []),
    );
  }

  /** As in `({ icon: Icon }) => <Icon />`, where the import of that name is a type. */
  #isShadowed({ file, name }: Use): boolean {
    return new RegExp(`\\w: ${name.replaceAll("$", "\\$")}\\s*[,}=]`)
      .test(this.survey.folders.read(file) ?? "");
  }

  #holds({ specifier, name, isDefault, isGlobal, origin, target, passedOn }: Use): boolean {
    const hasTag = (one: Component): boolean => one.name === name || !!one.aliases?.includes(name);
    if (isGlobal && !target && this.catalog.components.some(hasTag)) return true;
    if (this.#providers.has(name) || this.#providers.has(`${name}Module`)) return true;
    if (passedOn && this.#index.packages.has(passedOn)) return true;
    const exported = isDefault ? "default" : name;
    const listed = this.#index.exportedBy(specifier, exported);
    if (listed && (!listed.file || !target || liesIn(posix.dirname(target), listed.file))) {
      return true;
    }
    // A barrel may give another name to what its file exports.
    return [origin, target].some((file) =>
      file && (this.#index.definedIn(file, name) ?? this.#index.definedIn(file, "default"))
    ) || !!listed?.file && this.#index.ownPaths.some((path) => target?.startsWith(path));
  }
}

/** What is wrong with a new catalog, by the project's own code. Each warning says what helps. */
export function checkCatalog(catalog: Catalog, survey: Survey, settings: IndexSettings): string[] {
  const check = new SelfCheck(catalog, survey, settings);
  return [
    ...check.noComponents(),
    ...check.notInstalled(),
    ...check.leftOut(),
    ...check.otherSystems(),
    ...check.unresolved(),
    ...check.dropped(),
    ...check.unexported(),
  ];
}
