// Where a repository renders its design system, by its labels and the compiler.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { globSync } from "tinyglobby";
import { CompiledProject, type ImportedTag, importedTags, projectFolderOf } from "./compiler.ts";
import { aliasesOfUnbuilt } from "./unbuilt.ts";

/** Model-labelled from a repository's files, before dsx is run on it. */
export interface Repository {
  name: string;
  commit: string;
  /** Its design system: packages by name, and folders or files as `./path`. */
  system: string[];
  /** Patterns, each of which must match some `name: value` that `dsx tokens` lists, in any mode or theme. */
  tokens: string[];
  /** Aliases that only its bundler or its build makes, as `paths` from the repository's root. */
  aliases?: Record<string, string[]>;
  /** A wrong value, for a system whose choices TypeScript cannot see. */
  wrongValue?: { file: string; from: string; to: string };
}

export interface Use extends ImportedTag {
  file: string;
}

export interface UsingProject {
  project: CompiledProject;
  uses: Use[];
  /** Every imported tag, the system's or not. */
  tags: Use[];
}

/** The repository's projects. The one that uses the system most is first. */
export function projectsOf(repository: Repository, root: string): UsingProject[] {
  const outside = projectsBy(repository, root, () => false);
  // A library with no app beside it has only its stories for users.
  return outside.some(({ uses }) => uses.length > 0)
    ? outside
    : projectsBy(repository, root, (file) => /\.stories\./.test(file));
}

/** `isUser` tells which of the system's own files count as using it. */
function projectsBy(
  repository: Repository,
  root: string,
  isUser: (file: string) => boolean,
): UsingProject[] {
  const files = globSync(["**/*.{js,jsx,tsx}", ".storybook/**/*.{js,jsx,tsx}"], {
    cwd: root,
    absolute: true,
    ignore: ["**/{node_modules,dist,build,public}/**"],
  });
  const labelled = Object.fromEntries(
    Object.entries(repository.aliases ?? {})
      .map(([name, paths]) => [name, paths.map((path) => join(root, path))]),
  );
  const aliases = { ...aliasesOfUnbuilt(root), ...labelled };
  const isLocal = (path = ""): boolean =>
    repository.system.some((one) =>
      one.startsWith(".") && `${path}/`.startsWith(`${join(root, one)}/`)
    );
  // An index above the system's folders may pass their components on, among others.
  const gathers = (file: string): boolean =>
    /\/index\.\w+$/.test(file) &&
    repository.system.some((one) =>
      one.startsWith(".") && join(root, one).startsWith(`${dirname(file)}/`)
    );
  return [...Map.groupBy(files, (file) => projectFolderOf(file, root))].map(([folder, own]) => {
    const project = new CompiledProject(folder, aliases);
    // What the system's own files render is how it is made.
    const tags = own.filter((file) => !isLocal(file) || isUser(file)).flatMap(tagsIn);
    const isFromSystem = ({ tag, specifier, file }: Use): boolean => {
      const target = project.resolve(specifier, file);
      const name = tag.tagName.getText().split(".")[0];
      return isLocal(target) ||
        !!target && gathers(target) && isLocal(project.originsIn(target).get(name));
    };
    const uses = tags.filter((use) =>
      repository.system.some((name) => `${use.specifier}/`.startsWith(`${name}/`)) ||
      isFromSystem(use)
    );
    return { project, uses, tags };
  }).sort((a, b) => b.uses.length - a.uses.length);
}

function tagsIn(file: string): Use[] {
  const text = readFileSync(file, "utf8");
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.TSX);
  return importedTags(source).map((tag) => ({ ...tag, file }));
}
