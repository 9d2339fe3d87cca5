import { cpSync, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildCatalog } from "../src/catalog/build.ts";
import { detectSources, surveyProject } from "../src/catalog/detect/detect.ts";
import { DEFAULT_CATALOG } from "../src/project/locate.ts";
import { withScratchProject } from "../src/catalog/sources/scratch_project.ts";
import { indexSettings } from "../src/catalog/settings.ts";
import { saveCatalog } from "../src/catalog/store.ts";
import { linkConcepts } from "../src/search/link.ts";
import { loadSettings } from "../src/project/settings.ts";

// Rebuilds the catalog of each embedded design system, laid over the base template as in a trial.
const TEMPLATES = resolve(import.meta.dirname!, "../tasks/templates");

for (const name of ["sample", "rival"].filter((one) => existsSync(join(TEMPLATES, one)))) {
  await withScratchProject([], async (root) => {
    for (const layer of ["base", name]) {
      cpSync(join(TEMPLATES, layer), root, {
        recursive: true,
        filter: (path) => !path.endsWith("node_modules"),
      });
    }
    const settings = loadSettings(root);
    const {
      sources = detectSources(await surveyProject(root)).choices.map(({ source }) => source),
      ...options
    } = indexSettings(
      settings,
    );
    const catalog = await buildCatalog(sources, { ...options, root, warn: console.warn });
    saveCatalog(join(TEMPLATES, name, DEFAULT_CATALOG), linkConcepts(catalog, settings));
    console.log(
      `${name}: ${catalog.components.length} components, ${catalog.tokens.length} tokens`,
    );
  });
}
