import { join } from "node:path";
import { UserError } from "../system/errors.ts";
import { isFile, isFolder, portablePath } from "../system/files/paths.ts";
import { count } from "../system/text/plain_text.ts";
import type { Indexer } from "../frameworks/indexer.ts";
import { loadIndexers } from "../frameworks/frameworks.ts";
import { isComponentFile } from "./sources/read_components.ts";
import { importsIn } from "../syntax/imports.ts";
import { dependenciesOf, findInstalled, readPackageJson } from "../project/packages.ts";
import { filesOnDisk } from "../project/files.ts";
import { Folders } from "../project/folders.ts";
import { filesUnder } from "../project/walk.ts";
import { filesIn, isHiddenOrOutput } from "./local_files.ts";
import { packageNameOf } from "../system/text/names.ts";
import { shadcnProjectIn } from "../project/shadcn.ts";
import { workspacePackages } from "../project/workspaces.ts";

export interface Choice {
  source: string;
  /** Why it was chosen, to follow the source in a sentence. */
  why: string;
}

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
const SAYS_SYSTEM =
  /design[- ]?system|design language|components? librar|ui[- ](?:components?|librar|kit|framework|toolkit)|(?:react|web)[- ]components\b|components (?:for|that)/i;
const NOT_A_SYSTEM =
  /icon|lucide|router|storybook|^@types\/|testing|eslint|hooks?$|i18n|intl|query|redux|motion|chart|^@emotion|^styled-/;
const MIN_TAGS = 3;
const MAX_FILES_READ = 2000;

const asPath = (root: string, folder: string): string =>
  portablePath(root, folder).replace(/^(?!\.\.\/)/, "./");

const holdsComponents = (folder: string, root: string, indexers: Indexer[]): boolean =>
  isFolder(folder) && filesIn(folder, root).some((file) => isComponentFile(file, indexers));

/** The project's dependencies, without those that are known to be no design system. */
function candidateDependencies(root: string, indexers: Indexer[]): string[] {
  const frameworks = indexers.flatMap(({ detection }) => detection?.ownPackages ?? []);
  return dependenciesOf(readPackageJson(root)).filter((name) =>
    !frameworks.includes(name) && !NOT_A_SYSTEM.test(name)
  );
}

/** For each package, the distinct components of it that the project's code renders. */
function tagsByPackage(root: string, indexers: Indexer[]): Map<string, Set<string>> {
  const used = new Map<string, Set<string>>();
  const folders = new Folders(filesOnDisk(root));
  const files = filesUnder(folders, ".", (file) => isComponentFile(file, indexers), {
    skips: isHiddenOrOutput,
  });
  for (const file of files.slice(0, MAX_FILES_READ)) {
    const text = folders.read(file) ?? "";
    for (const { local, from } of importsIn(text)) {
      const name = packageNameOf(from);
      if (name && text.includes(`<${local}`)) {
        used.set(name, (used.get(name) ?? new Set()).add(local));
      }
    }
  }
  return used;
}

function installedSystems(root: string, indexers: Indexer[]): Choice[] {
  const used = tagsByPackage(root, indexers);
  const candidates = candidateDependencies(root, indexers).flatMap((name) => {
    const folder = findInstalled(name, root);
    const manifest = folder ? readPackageJson(folder) : undefined;
    if (!manifest) return [];
    const saysSo = !!manifest.customElements ||
      SAYS_SYSTEM.test([name, manifest.description, manifest.keywords].join(" "));
    return [{
      name,
      saysSo,
      tags: used.get(name)?.size ?? 0,
      builtOn: indexers.find(({ detection }) =>
        detection && dependenciesOf(manifest).includes(detection.runtime)
      )?.detection?.title,
    }];
  }).sort((a, b) => b.tags - a.tags);
  const most = candidates[0]?.tags ?? 0;
  const inUse = candidates.filter(({ tags, saysSo }) =>
    tags >= (saysSo ? 1 : MIN_TAGS) && tags * 3 >= most
  );
  if (inUse.length > 0) {
    return inUse.map(({ name, tags }) => ({
      source: name,
      why: `the project renders ${count(tags, "component")} of it`,
    }));
  }
  const described = candidates.filter(({ saysSo }) => saysSo);
  if (described.length > 0) {
    return described.map(({ name }) => ({
      source: name,
      why: "this dependency calls itself a component library",
    }));
  }
  const [only, another] = candidates.filter(({ builtOn }) => builtOn);
  return only && !another
    ? [{ source: only.name, why: `it is the only dependency that is built on ${only.builtOn}` }]
    : [];
}

/** The packages of the same monorepo that the project depends on, and that hold components. */
function workspaceSystems(root: string, indexers: Indexer[]): Choice[] {
  const packages = workspacePackages(root);
  return candidateDependencies(root, indexers).flatMap(
    (name) => {
      const folder = packages.get(name);
      return folder && holdsComponents(folder, root, indexers)
        ? [{
          source: asPath(root, folder),
          why: `it is the dependency ${name}, and holds components`,
        }]
        : [];
    },
  );
}

/** Works out the design system of the project in `root`. Paths are from there. */
export async function detectSources(root: string): Promise<Choice[]> {
  const indexers = await loadIndexers();
  const existing = (
    paths: string[],
    test: (path: string, root: string, indexers: Indexer[]) => boolean,
    why: string,
  ): Choice[] =>
    paths.filter((path) => test(join(root, path), root, indexers)).slice(0, 1).map((path) => ({
      source: `./${path}`,
      why,
    }));
  const shadcn = shadcnProjectIn(root)?.folder;
  const manifest = readPackageJson(root);
  const attempts: (() => Choice[])[] = [
    () => shadcn ? [{ source: asPath(root, shadcn), why: "components.json names it" }] : [],
    () =>
      existing(
        SYSTEM_FOLDERS,
        holdsComponents,
        "it is named like a design system and holds components",
      ),
    () =>
      manifest?.exports ?? manifest?.types
        ? existing(["src"], holdsComponents, "this project is a library")
        : [],
    () => installedSystems(root, indexers),
    () => workspaceSystems(root, indexers),
    () =>
      existing(
        ["custom-elements.json", "dist/custom-elements.json", "registry.json"],
        isFile,
        "it lists the project's components",
      ),
    () => existing(LAST_RESORTS, holdsComponents, "it holds the project's components"),
  ];
  const chosen = attempts.reduce(
    (found: Choice[], attempt) => found.length > 0 ? found : attempt(),
    [],
  );
  // A build is rarely committed, so it would make the catalog differ between machines.
  if (chosen.length === 0) {
    chosen.push(
      ...existing(
        ["storybook-static/manifests/components.json"],
        isFile,
        "it is the project's Storybook",
      ),
    );
  }
  if (chosen.length > 0) return chosen;
  const isBare = dependenciesOf(manifest).length > 0 && !isFolder(join(root, "node_modules"));
  throw new UserError(
    `Found no design system in ${root}: no components.json, folder of components or component library`,
    {
      hint: `${
        isBare ? "Install the dependencies, or name" : "Name"
      } it: dsx index PACKAGE, FOLDER, FILE or URL`,
    },
  );
}
