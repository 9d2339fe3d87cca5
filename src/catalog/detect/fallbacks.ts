import { familyOf } from "../../system/text/names.ts";
import { childOf } from "../../project/files.ts";
import { dependenciesOf } from "../../project/packages.ts";
import { count } from "../../system/text/plain_text.ts";
import { filesIn } from "../local_files.ts";
import { isComponentFile, runtimesOf } from "../sources/read_components.ts";
import { unreadFrameworkOfPackage } from "../unread_frameworks.ts";
import { describesSystem, isCandidate } from "./libraries.ts";
import { isSample, isUnstyledKit } from "./names.ts";
import { liesIn, namesIn, type Survey } from "./survey.ts";
import type { Part, System } from "./systems.ts";

const MIN_TAGS = 3;
const MANIFESTS = ["custom-elements.json", "dist/custom-elements.json", "registry.json"];
const SYSTEM_FOLDERS = [
  "ds",
  "design-system",
  "designsystem",
  "components/ui",
  "components/ds",
  "ui",
  "ui-kit",
]
  .flatMap((name) => ["", "src/", "app/", "packages/", "libs/"].map((top) => top + name));
const LAST_RESORTS = ["src/components", "components", "app/components"];

/** The framework that an installed package is built on. */
const builtOn = (name: string, home: string, survey: Survey): string | undefined =>
  survey.indexers.find(({ detection }) =>
    detection && dependenciesOf(survey.installed(name, home)).includes(detection.runtime)
  )?.detection?.title;

/** The installed dependencies of the package in `home` that may hold components. */
export const componentDependencies = (home: string, survey: Survey): string[] =>
  dependenciesOf(survey.folders.manifest(home))
    .filter((name) => isCandidate(name, survey) && builtOn(name, home, survey));

/** What the package in `home` most likely builds with, where its code does not show it yet. */
function guess(home: string, survey: Survey): Part[] {
  const { folders, resolver, indexers } = survey;
  const manifest = survey.folders.manifest(home);
  const dependencies = dependenciesOf(manifest).filter((name) => isCandidate(name, survey));
  const installed = dependencies.filter((name) => survey.installed(name, home));
  const library = (name: string, why: string): Part => ({
    library: name,
    places: [],
    why,
    uses: [],
  });
  const first = (paths: string[], test: (path: string) => boolean, why: string): Part[] =>
    paths.map((path) => childOf(home, path)).filter(test).slice(0, 1)
      .map((path) => ({ places: [path], why, uses: [] }));
  const holdsComponents = (folder: string): boolean =>
    survey.componentFiles.some((file) => liesIn(folder, file));
  const isFile = (path: string): boolean => folders.has(path);
  const isUnread = (name: string): boolean => {
    const own = survey.installed(name, home) ?? {};
    return !own.customElements && !!unreadFrameworkOfPackage(own, runtimesOf(indexers));
  };

  const attempts: (() => Part[])[] = [
    () =>
      first(
        SYSTEM_FOLDERS,
        holdsComponents,
        "it is named like a design system and holds components",
      ),
    () =>
      manifest.exports ?? manifest.types
        ? first(["src"], holdsComponents, "this project is a library")
        : [],
    () =>
      installed.filter((name) => describesSystem(name, home, survey) && !isUnread(name))
        .map((name) => library(name, "this dependency calls itself a component library")),
    () =>
      installed.flatMap((name) => {
        const { length } = namesIn(survey.uses.filter((use) => use.library === name));
        const why = `the project renders ${count(length, "component")} of it`;
        // The parts of one unstyled control are how a component is made.
        return length >= MIN_TAGS && !isUnstyledKit(name) ? library(name, why) : [];
      }),
    () =>
      dependencies.flatMap((name) => {
        const folder = resolver.sourceOf(name, home);
        const holds = folder && filesIn(folders.absolute(folder), folders.files.root)
          .some((file) => isComponentFile(file, indexers));
        const why = `it is the dependency ${name}, and holds components`;
        return holds ? { places: [folder], why, uses: [] } : [];
      }),
    () => first(MANIFESTS, isFile, "it lists the project's components"),
    () =>
      first(
        LAST_RESORTS,
        holdsComponents,
        "nothing else was found, and it holds the project's components",
      ),
    () => {
      const names = componentDependencies(home, survey);
      const which = names.length > 1
        ? "its maker's are the only dependencies that are"
        : "it is the only dependency that is";
      return new Set(names.map(familyOf)).size === 1
        ? names.map((name) => library(name, `${which} built on ${builtOn(name, home, survey)}`))
        : [];
    },
    // A build is rarely committed, so it would make the catalog differ between machines.
    () =>
      first(
        ["storybook-static/manifests/components.json"],
        isFile,
        "it is the project's Storybook",
      ),
  ];
  return attempts.reduce((found: Part[], attempt) => found.length > 0 ? found : attempt(), []);
}

/** The system of the root, or else of the largest package below it, for want of evidence in the code. */
export function guessedSystem(survey: Survey): System | undefined {
  const sizes = Map.groupBy(survey.componentFiles, (file) => survey.packageOf(file));
  const below = survey.packages.filter((home) => !isSample(home))
    .sort((a, b) => (sizes.get(b)?.length ?? 0) - (sizes.get(a)?.length ?? 0));
  for (const home of new Set([".", ...below])) {
    const parts = guess(home, survey);
    if (parts.length > 0) return { home, parts, weight: 0 };
  }
}
