import { detectSources, surveyProject } from "../../../src/catalog/detect/detect.ts";
import { project } from "../../support/project.ts";
import { declared, installedPackage } from "../support.ts";

export const component = (name, values = '"calm" | "loud"') =>
  `export const ${name} = (props: { tone?: ${values} }) => <div />;`;

/** A file in `folder` for each name. */
export const components = (folder, ...names) =>
  Object.fromEntries(names.map((name) => [`${folder}/${name}.tsx`, component(name)]));

/** A file that renders, from each specifier, the names given with spaces between them. */
export function page(imports, times = 1) {
  const names = Object.values(imports).flatMap((list) => list.split(" "));
  const lines = Object.entries(imports)
    .map(([from, list]) => `import { ${list.split(" ").join(", ")} } from "${from}";`);
  const tags = names.map((name) => `<${name} />`).join("").repeat(times);
  return `${lines.join("\n")}\nexport default () => <>${tags}</>;`;
}

/** The imports of a page that takes each name from its own file under `prefix`. */
export const eachFrom = (prefix, ...names) =>
  Object.fromEntries(names.map((name) => [`${prefix}/${name}`, name]));

export const library = (name, names, manifest = {}) =>
  installedPackage(name, manifest, { "index.d.ts": declared(...names.split(" ")) });

export const needs = (...names) => ({
  dependencies: Object.fromEntries(names.map((name) => [name, "*"])),
});

export const ALIAS = { compilerOptions: { paths: { "@/*": ["./src/*"] } } };

export const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

/** The sources that a bare `index` would take, and those of each package with a catalog of its own. */
export async function detected(files) {
  const { choices, others } = detectSources(await surveyProject(project(files)));
  const sources = (list) => list.map(({ source }) => source);
  return [...sources(choices), ...others.map((one) => [one.folder, ...sources(one.choices)])];
}
