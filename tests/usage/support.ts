import { execFileSync } from "node:child_process";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { project, writeFiles } from "../support/project.ts";

export const prop = (name, values, fields = {}) => ({
  name,
  type: values?.map((value) => `"${value}"`).join(" | ") ?? "string",
  values,
  ...fields,
});

/** A component of which all is known. */
export const known = (name, props = [], fields = {}) =>
  component(name, {
    props,
    propsComplete: true,
    partsComplete: true,
    attributes: ["className", "children", "onClick"],
    ...fields,
  });

export const part = (name, props = [], fields = {}) => ({
  name,
  description: "",
  status: "current",
  props,
  propsComplete: true,
  ...fields,
});

/** A catalog whose modules export its components, and the names in `exports`. */
export function catalogWith(components, { exports = {}, ...fields } = {}) {
  const modules = {};
  const add = (specifier, name) =>
    (modules[specifier] ??= { names: [], complete: true }).names.push(name);
  for (const one of components) {
    for (const specifier of [one.import, ...one.alsoFrom ?? []]) add(specifier, one.name);
  }
  for (const [specifier, names] of Object.entries(exports)) {
    for (const name of names) add(specifier, name);
  }
  return catalogOf(components, { modules, ...fields });
}

export const appWith = (catalog, files) =>
  project({
    "package.json": { name: "app", dependencies: { "@acme/ui": "1" } },
    ".dsx/catalog.json": serializeCatalog(catalog),
    ...files,
  });

export const git = (cwd, args, env = {}) =>
  execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], {
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    stdio: "pipe",
  });

export function commit(cwd, files = {}, date = "2026-01-01T12:00:00Z") {
  writeFiles(cwd, files);
  git(cwd, ["init", "-q"]);
  git(cwd, ["add", "-A"]);
  git(cwd, ["commit", "-m", "change"], { GIT_COMMITTER_DATE: date });
}
