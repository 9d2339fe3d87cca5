import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";
import { globSync } from "tinyglobby";
import { loadCatalog } from "../../src/catalog/store.ts";
import { checkFiles } from "../../src/check/check.ts";
import type { Finding } from "../../src/check/finding.ts";
import type { Catalog } from "../../src/model/catalog.ts";
import { importLine } from "../../src/model/import_line.ts";
import { filesOnDisk } from "../../src/project/files.ts";
import {
  CompiledProject,
  type ImportedTag,
  importedTags,
  projectFolderOf,
  rejectsAt,
} from "./compiler.ts";

/** Model-labelled from a repository's files, before dsx is run on it. */
export interface Repository {
  name: string;
  commit: string;
  /** Its design system: packages by name, and folders or files as `./path`. */
  system: string[];
  /** Patterns, each of which must match some `name: value` that `dsx tokens` lists. */
  tokens: string[];
  /** Aliases that only its bundler or its build makes, as `paths` from the repository's root. */
  aliases?: Record<string, string[]>;
  /** A wrong value, for a system whose choices TypeScript cannot see. */
  wrongValue?: { file: string; from: string; to: string };
}

export interface Result {
  elements: number;
  resolved: number;
  /** What fails the repository, by criterion. */
  misses: Record<"elements" | "imports" | "tokens" | "falseErrors" | "seeds", string[]>;
  findings: Finding[];
  warnings: string;
}

interface Use extends ImportedTag {
  file: string;
}

const API_RULES = /^(unknown-(import|part|prop)|invalid-value|missing-prop)$/;
const LEAST_RESOLVED = 0.95;
const LOOK_PROP = /variant|size|kind|appearance|severity|theme/i;
const OTHER_CHOICE = /tone|mode|intent|status|align|justify|direction|placement/i;
const WRONG = { name: "Nonesuch", value: "nonesuch" };

/** Runs the README's commands in an installed copy of a repository, and judges what they give. */
export async function tryRepository(
  repository: Repository,
  root: string,
  binary: string,
): Promise<Result> {
  const dsx = (args: string[], input?: string): { stdout: string; stderr: string } =>
    spawnSync(binary, args, {
      cwd: root,
      input,
      encoding: "utf8",
      maxBuffer: 2 ** 28,
      timeout: 9e5,
    });
  const findingsOf = (args: string[], input?: string): Finding[] =>
    JSON.parse(dsx(["check", ...args, "--json"], input).stdout || "{}").findings ?? [];
  const catalogFiles = (): string[] =>
    globSync("**/.dsx/catalog.json", {
      cwd: root,
      absolute: true,
      dot: true,
      ignore: ["**/node_modules/**"],
    });
  for (const file of catalogFiles()) rmSync(file);
  const indexed = dsx(["index"]);
  const misses: Result["misses"] = {
    elements: [],
    imports: [],
    tokens: [],
    falseErrors: [],
    seeds: [],
  };
  const result = { elements: 0, resolved: 0, misses, findings: [], warnings: indexed.stderr };
  if (!indexed.stdout) return { ...result, misses: { ...misses, elements: ["index failed"] } };

  // A repository with several systems has a catalog for each; the deepest that holds a file is its.
  const catalogs = catalogFiles().sort((a, b) => b.length - a.length)
    .map((file) => ({ file, folder: join(file, "../.."), catalog: loadCatalog(file) }));
  const findings = findingsOf([]);
  const files = globSync("**/*.{js,jsx,tsx}", {
    cwd: root,
    absolute: true,
    ignore: ["**/{node_modules,dist,build,public}/**"],
  });
  const aliases = Object.fromEntries(
    Object.entries(repository.aliases ?? {})
      .map(([name, paths]) => [name, paths.map((path) => join(root, path))]),
  );
  const projects = [...Map.groupBy(files, (file) => projectFolderOf(file, root))]
    .map(([folder, own]) => {
      const project = new CompiledProject(folder, aliases);
      return { project, uses: own.flatMap((file) => systemUses(file, project, repository, root)) };
    }).sort((a, b) => b.uses.length - a.uses.length);
  const uses = projects.flatMap((one) => one.uses);

  const unresolved: Use[] = [];
  const catalogOf = ({ file }: Use): (typeof catalogs)[number] | undefined =>
    catalogs.find(({ folder }) => file.startsWith(`${folder}/`));
  for (const [home, own] of Map.groupBy(uses, catalogOf)) {
    unresolved.push(...home ? await unresolvedAmong(own, home.catalog, home.folder) : own);
  }
  const resolved = uses.length - unresolved.length;
  if (!(resolved >= LEAST_RESOLVED * uses.length && resolved > 0)) {
    misses.elements = [
      ...Map.groupBy(unresolved, (use) => `${use.tag.tagName.getText()} of ${use.specifier}`),
    ]
      .sort((a, b) => b[1].length - a[1].length).map(([name, all]) => `${name} ×${all.length}`);
    if (uses.length === 0) misses.elements.push("the labels match no element");
  }

  const listed = catalogs.flatMap(({ file }): Catalog["tokens"] =>
    JSON.parse(dsx(["tokens", "--all", "--json", "--catalog", file]).stdout || "{}").tokens ?? []
  ).map(({ name, value }) => `${name}: ${value}`);
  misses.tokens = repository.tokens.filter((pattern) =>
    !listed.some((token) => new RegExp(pattern, "i").test(token))
  );

  // An import passes if it compiles in any of the repository's projects that uses the system
  // or holds its catalog.
  let failing = catalogs.flatMap(({ catalog, folder }) =>
    catalog.components.map((component) => ({ ...component, folder }))
  );
  let wrongValue = repository.wrongValue && labelledWrongValue(repository.wrongValue, root);
  const errors = findings.filter(({ rule, severity }) =>
    API_RULES.test(rule) && severity === "error"
  );
  for (const { project, uses } of projects) {
    const own = errors.filter(({ file }) =>
      projectFolderOf(join(root, file), root) === project.folder
    );
    const mayImport = failing.some(({ folder }) => uses.length > 0 || folder === project.folder);
    if (own.length === 0 && !mayImport && (wrongValue || uses.length === 0)) continue;
    const probe = join(project.folder, "probe.tsx");
    const lines = failing.map((component, i) => {
      const specifier = component.import.startsWith(".")
        ? `./${relative(project.folder, join(component.folder, component.import))}`
        : component.import;
      return component.customElement
        ? importLine(component, specifier)
        : `import { ${
          component.defaultExport ? "default" : component.name.split(".")[0]
        } as C${i} } from "${specifier}";`;
    });
    const roots = [...own.map(({ file }) => join(root, file)), ...uses.map(({ file }) => file)];
    const program = project.program([...new Set(roots)], new Map([[probe, lines.join("\n")]]));
    const source = program.getSourceFile(probe)!;
    const broken = new Set(
      program.getSemanticDiagnostics(source)
        .map(({ start }) => source.getLineAndCharacterOfPosition(start!).line),
    );
    failing = failing.filter((_, i) => broken.has(i));
    wrongValue ??= wrongValueIn(program, uses, LOOK_PROP) ??
      wrongValueIn(program, uses, OTHER_CHOICE);
    for (const { file, line, column, message } of own) {
      const path = join(root, file);
      const offset = program.getSourceFile(path)?.getPositionOfLineAndCharacter(
        line - 1,
        column - 1,
      );
      if (offset === undefined || !rejectsAt(program, path, offset)) {
        misses.falseErrors.push(`${file}:${line} ${message}`);
      }
    }
  }
  misses.imports = failing.map((component) => importLine(component));

  const seeds = [["unknown-import", WRONG.name, wrongName(uses)], [
    "invalid-value",
    WRONG.value,
    wrongValue,
  ]] as const;
  for (const [rule, word, seed] of seeds) {
    const found = seed &&
      findingsOf(["-", "--stdin-filename", relative(root, seed.file)], seed.text)
        .some((finding) => finding.rule === rule && finding.message.includes(word));
    if (!found) {
      misses.seeds.push(
        `${rule} ${seed ? `in ${relative(root, seed.file)}` : "could not be seeded"}`,
      );
    }
  }
  return { ...result, elements: uses.length, resolved, findings };
}

/** The tags of the system that a file renders, unless the file is part of the system. */
function systemUses(
  file: string,
  project: CompiledProject,
  { system }: Repository,
  root: string,
): Use[] {
  const isLocal = (path = ""): boolean =>
    system.some((one) => one.startsWith(".") && `${path}/`.startsWith(`${join(root, one)}/`));
  if (isLocal(file)) return [];
  const text = readFileSync(file, "utf8");
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.TSX);
  return importedTags(source).filter(({ specifier }) =>
    system.some((name) => `${specifier}/`.startsWith(`${name}/`)) ||
    isLocal(project.resolve(specifier, file))
  ).map((tag) => ({ ...tag, file }));
}

async function unresolvedAmong(uses: Use[], catalog: Catalog, root: string): Promise<Use[]> {
  const paths = uses.map(({ file }) => relative(root, file));
  const { facts } = await checkFiles({ files: filesOnDisk(root), paths, catalog, keepFacts: true });
  // By line and column, since dsx reads every line ending as one character.
  const held = new Set(
    facts.flatMap(({ path, elements, locate }) =>
      elements.filter(({ target }) => target)
        .map(({ start }) => `${path}:${locate(start).line}:${locate(start).column}`)
    ),
  );
  return uses.filter(({ tag }, i) => {
    const { line, character } = tag.getSourceFile().getLineAndCharacterOfPosition(
      tag.tagName.getStart(),
    );
    return !held.has(`${paths[i]}:${line + 1}:${character + 1}`);
  });
}

interface Seed {
  file: string;
  text: string;
}

/** The uses in pages, or all of them in a library that has only stories and tests. */
function inPages(uses: Use[]): Use[] {
  const own = uses.filter(({ file }) => !/\.(stories|test|spec)\.|__tests__/.test(file));
  return own.length > 0 ? own : uses;
}

/** Imports an invented name beside the most used import, and renders it. */
function wrongName(uses: Use[]): Seed | undefined {
  const [use] = [...Map.groupBy(inPages(uses), ({ specifier }) => specifier).values()]
    .sort((a, b) => b.length - a.length)[0] ?? [];
  if (!use) return undefined;
  const added = `import { ${WRONG.name} } from "${use.specifier}";\n`;
  const text =
    `${added}${use.tag.getSourceFile().text}\nexport const Seeded = () => <${WRONG.name} />;\n`;
  return { file: use.file, text };
}

/** Replaces the first literal whose prop, by TypeScript, takes only a few words. */
function wrongValueIn(program: ts.Program, uses: Use[], prop: RegExp): Seed | undefined {
  const checker = program.getTypeChecker();
  for (const [file, own] of Map.groupBy(inPages(uses), (use) => use.file)) {
    const source = program.getSourceFile(file)!;
    const starts = new Set(own.map(({ tag }) => tag.pos));
    for (const { tag } of importedTags(source).filter(({ tag }) => starts.has(tag.pos))) {
      for (const { name, initializer } of tag.attributes.properties.filter(ts.isJsxAttribute)) {
        if (!initializer || !ts.isStringLiteral(initializer)) continue;
        if (!prop.test(name.getText())) continue;
        const type = checker.getContextualType(initializer);
        if (!type || checker.isTypeAssignableTo(checker.getStringLiteralType(WRONG.value), type)) {
          continue;
        }
        const { text } = source;
        return {
          file,
          text: `${text.slice(0, initializer.getStart())}"${WRONG.value}"${
            text.slice(initializer.end)
          }`,
        };
      }
    }
  }
}

function labelledWrongValue(
  { file, from, to }: NonNullable<Repository["wrongValue"]>,
  root: string,
): Seed {
  const path = join(root, file);
  return { file: path, text: readFileSync(path, "utf8").replace(from, to) };
}
