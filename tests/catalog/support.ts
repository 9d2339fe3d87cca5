import { buildCatalog } from "../../src/catalog/build.ts";
import { lookUp } from "../../src/model/lookup.ts";
import { parseCatalog, serializeCatalog } from "../../src/catalog/store.ts";
import { project } from "../support/project.ts";

/** Indexes `sources` in a fresh project of `files`, and gives the catalog as it would be loaded. */
export async function indexed(files, ...sources) {
  return await indexedIn(project({ "package.json": {}, ...files }), ...sources);
}

export async function indexedIn(root, ...sources) {
  const warnings = [];
  const text = serializeCatalog(
    await buildCatalog(sources, { root, warn: (one) => warnings.push(one) }),
  );
  const catalog = parseCatalog(text, "catalog.json");
  const api = (name, from) => lookUp(catalog, name, from)[0]?.api;
  return {
    root,
    text,
    catalog,
    warnings,
    api,
    names: catalog.components.map(({ name }) => name),
    prop: (name, prop) => api(name).props?.find((one) => one.name === prop),
    token: (name) => catalog.tokens.find((one) => one.name === name),
  };
}

/** The files of an installed package. */
export function installedPackage(name, manifest, files) {
  const all = { "package.json": { name, version: "1.0.0", ...manifest }, ...files };
  return Object.fromEntries(
    Object.entries(all).map(([path, content]) => [`node_modules/${name}/${path}`, content]),
  );
}

/** Declarations of components that take one optional prop. */
export const declared = (...names) =>
  names.map((name) => `export declare const ${name}: import("react").FC<{ size?: "s" | "m" }>;`)
    .join("\n");

/** Runs `make` when the first test asks, for the tests that share a compilation. */
export function once(make) {
  let made;
  return () => made ??= make();
}
