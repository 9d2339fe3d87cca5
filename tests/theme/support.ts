import { buildCatalog } from "../../src/catalog/build.ts";
import { parseCatalog, serializeCatalog } from "../../src/catalog/store.ts";
import { checkFiles } from "../../src/check/check.ts";
import { filesOnDisk } from "../../src/project/files.ts";
import { project, writeFiles } from "../support/project.ts";

/** A system that needs no compiler, so that a project's theme is read beside it. */
const KIT = {
  schemaVersion: "1.0.0",
  modules: [{
    path: "a.js",
    declarations: [{ name: "Tag", tagName: "kit-tag", customElement: true }],
  }],
};

export const projectWithKit = (files) =>
  project({ "package.json": { name: "app" }, "kit.json": KIT, ...files });

export const tokensOf = (files, ...sources) => tokensIn(projectWithKit(files), ...sources);

/** Indexes the project in `root`. Without `sources`, its tokens must be found unnamed. */
export async function tokensIn(root, ...sources) {
  const warnings = [];
  const built = await buildCatalog(sources.length > 0 ? sources : ["kit.json"], {
    root,
    warn: (text) => warnings.push(text),
    withProjectTheme: true,
  });
  const catalog = parseCatalog(serializeCatalog(built), "catalog.json");
  const shown = ({ name, value, dark }) => [name, dark ? `${value} | ${dark}` : value];
  return {
    root,
    catalog,
    warnings,
    /** Each token's value, with any dark one after a bar. */
    values: Object.fromEntries(catalog.tokens.map(shown)),
    token: (name) => catalog.tokens.find((one) => one.name === name),
    async check(path, text, more = {}) {
      writeFiles(root, { [path]: text });
      const request = { files: filesOnDisk(root), paths: [path], settings: { strict: true } };
      return await checkFiles({ ...request, catalog: { ...catalog, ...more } });
    },
  };
}
