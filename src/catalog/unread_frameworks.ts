import { foldersOnDisk } from "../project/folders.ts";
import { type PackageJson, runtimeDependenciesOf } from "../project/packages.ts";
import { filesUnder } from "../project/walk.ts";

/** The frameworks whose components dsx does not read, by their files and by their runtime. */
const UNREAD = [
  { title: "Marko", files: /\.marko$/, runtime: "marko" },
  { title: "Ember", files: /\.g[jt]s$/, runtime: "ember-source" },
  { title: "Solid", runtime: "solid-js", code: /\.[jt]sx$/ },
  { title: "Qwik", runtime: "@builder.io/qwik", code: /\.[jt]sx$/ },
];

/** For a file with markup, in a package with `dependencies`: the unread framework that it is for. */
export function unreadFrameworkOfCode(
  path: string,
  dependencies: ReadonlySet<string>,
): string | undefined {
  if (dependencies.has("react") && /x$/.test(path)) return undefined;
  return UNREAD.find(({ runtime, code }) => dependencies.has(runtime) && code?.test(path))?.title;
}

export const unreadFrameworkOfFile = (path: string): string | undefined =>
  UNREAD.find(({ files }) => files?.test(path))?.title;

export function unreadFrameworkIn(folder: string): string | undefined {
  const [file] = filesUnder(foldersOnDisk(folder), ".", (name) => !!unreadFrameworkOfFile(name));
  return file && unreadFrameworkOfFile(file);
}

/** The framework that a package is made for, if that is none of `runtimes`, which dsx reads. */
export function unreadFrameworkOfPackage(
  manifest: PackageJson,
  runtimes: string[],
): string | undefined {
  const needed = runtimeDependenciesOf(manifest);
  return runtimes.some((runtime) => needed.includes(runtime))
    ? undefined
    : UNREAD.find(({ runtime }) => needed.includes(runtime))?.title;
}

export const WHAT_ELSE_IS_READ =
  "Name a Storybook build, a custom-elements.json or a file of tokens: dsx index SOURCE";
