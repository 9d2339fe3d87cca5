// Usage: deno run -A bench/first_contact/labels.ts FOLDER [ROUND or NAME...]
// Tries the labels with the compiler alone. dsx does not run, so they can still be corrected.
import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { packageNameOf } from "../../src/system/text/names.ts";
import { type CompiledProject, importedTags, projectFolderOf, rejectsAt } from "./compiler.ts";
import { printMisses, tryRounds } from "./rounds.ts";
import { labelledWrongValue, type Seed, WRONG, wrongValueIn } from "./seeds.ts";
import { projectsOf, type Repository, type Use, type UsingProject } from "./system_uses.ts";
import { manifestAt } from "./unbuilt.ts";

const NOT_A_SCRIPT = /\.(?:svg|mdx?|vue|svelte|astro)(?:\?|$)|^(?:virtual:|~icons\/)/;

/** The imports of tags that lead nowhere: a missing alias, or a package that is not installed. */
function unresolvedImports({ project, tags }: UsingProject, root: string): string[] {
  return tags.filter(({ specifier, file }) =>
    !specifier.startsWith(".") && !NOT_A_SCRIPT.test(specifier) && !project.resolve(specifier, file)
  ).map(({ specifier }) =>
    `${packageNameOf(specifier) ?? specifier} in ${relative(root, project.folder) || "."}`
  );
}

/** Whether the file that defines the tag's component lists choices for `prop` in PropTypes. */
function hasOneOf(program: ts.Program, tag: ts.JsxOpeningLikeElement, prop: string): boolean {
  const checker = program.getTypeChecker();
  const symbol = checker.getSymbolAtLocation(tag.tagName);
  const own = symbol && symbol.flags & ts.SymbolFlags.Alias
    ? checker.getAliasedSymbol(symbol)
    : symbol;
  const choices = new RegExp(`\\b${prop}"?:\\s*[\\w.]*oneOf\\(`);
  return !!own?.declarations?.some((node) => choices.test(node.getSourceFile().text));
}

/** Why a labelled wrong value is no test of dsx, if it is none. */
function faultOf({ file, text }: Seed, project: CompiledProject, uses: Use[]): string | undefined {
  const original = readFileSync(file, "utf8");
  if (text === original) return "its `from` is not in its file";
  if (!text.includes(WRONG.value)) return `its \`to\` must hold "${WRONG.value}"`;
  const offset = text.split("").findIndex((letter, i) => letter !== original[i]);
  const use = uses.findLast(({ tag, file: own }) =>
    own === file && tag.pos <= offset && offset < tag.end
  );
  if (!use) return "it is not in a tag of the system";
  const program = project.program([], new Map([[file, text]]));
  const { tag } = importedTags(program.getSourceFile(file)!).find(({ tag }) =>
    tag.pos === use.tag.pos
  )!;
  const prop = tag.attributes.properties.findLast(({ pos }) => pos <= offset)?.name?.getText() ??
    "";
  const accepted = program.getTypeChecker().getContextualType(tag.attributes);
  if (
    accepted?.getProperties().length && !accepted.isUnion() && !accepted.getProperty(prop) &&
    !hasOneOf(program, tag, prop)
  ) {
    return `${tag.tagName.getText()} has no prop ${prop}, so that is no wrong value`;
  }
  return rejectsAt(program, file, offset) || hasOneOf(program, tag, prop)
    ? undefined
    : `neither TypeScript nor PropTypes rejects it for ${tag.tagName.getText()}'s ${prop}`;
}

function seedFaults({ wrongValue }: Repository, projects: UsingProject[], root: string): string[] {
  if (!wrongValue) {
    const isSeeded = projects.some(({ project, uses }) =>
      uses.length > 0 &&
      wrongValueIn(project.program([...new Set(uses.map(({ file }) => file))], new Map()), uses)
    );
    return isSeeded ? [] : ["TypeScript sees no choice to get wrong: label a wrongValue"];
  }
  const path = join(root, wrongValue.file);
  const home = projects.find(({ uses }) => uses.some(({ file }) => file === path));
  const fault = home
    ? faultOf(labelledWrongValue(wrongValue, root), home.project, home.uses)
    : "its file renders nothing of the system";
  return fault ? [`wrongValue: ${fault}`] : [];
}

/** The published packages of the system that the compiler cannot find by name, as they are not built. */
function unbuiltPackages({ system }: Repository, projects: UsingProject[], root: string): string[] {
  return system.filter((one) => one.startsWith(".")).flatMap((place) => {
    const manifest = join(projectFolderOf(join(root, place, "a.ts"), root), "package.json");
    const { name = "", exports, types } = manifestAt(manifest);
    const hasEntry = types ?? exports?.["."];
    const isFound = (): boolean =>
      projects.some(({ project }) => project.resolve(name, join(project.folder, "a.ts")));
    return hasEntry && !isFound() ? `${name} is not built: give it an alias` : [];
  });
}

function isPattern(text: string): boolean {
  try {
    return !new RegExp(text, "i").test("");
  } catch {
    return false;
  }
}

await tryRounds<Repository>(new URL("repositories.json", import.meta.url), (repository, root) => {
  const projects = projectsOf(repository, root);
  const uses = projects.flatMap((one) => one.uses);
  const faults = {
    system: [
      ...uses.length === 0 ? ["the labels match no element"] : [],
      ...repository.system.filter((one) => one.startsWith(".") && !existsSync(join(root, one)))
        .map((one) => `${one} does not exist`),
    ],
    unbuilt: unbuiltPackages(repository, projects, root),
    tokens: repository.tokens.filter((one) => !isPattern(one)),
    seeds: seedFaults(repository, projects, root),
    unresolved: projects.filter((one) => one.uses.length > 0)
      .flatMap((one) => unresolvedImports(one, root)),
  };
  const holds = Object.values(faults).every(({ length }) => length === 0);
  console.log(`${repository.name}: labels ${holds ? "hold" : "FAIL"}, ${uses.length} elements`);
  printMisses(faults);
  return Promise.resolve(holds);
});
