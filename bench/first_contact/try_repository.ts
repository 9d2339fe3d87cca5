import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { globSync } from "tinyglobby";
import { loadCatalog } from "../../src/catalog/store.ts";
import { checkFiles } from "../../src/check/check.ts";
import type { Finding } from "../../src/check/finding.ts";
import type { Catalog } from "../../src/model/catalog.ts";
import { importLine } from "../../src/model/import_line.ts";
import { filesOnDisk } from "../../src/project/files.ts";
import { projectFolderOf, rejectsAt, rejectsWithoutSpread } from "./compiler.ts";
import { labelledWrongValue, WRONG, wrongName, wrongValueIn } from "./seeds.ts";
import { projectsOf, type Repository, type Use } from "./system_uses.ts";
import { isNoColor } from "./theme_colors.ts";

export interface Result {
  elements: number;
  resolved: number;
  /** What fails the repository, by criterion. */
  misses: Record<"elements" | "imports" | "tokens" | "falseErrors" | "seeds", string[]>;
  findings: Finding[];
  warnings: string;
}

const API_RULES = /^(unknown-(import|part|prop)|invalid-value|missing-prop)$/;
const LEAST_RESOLVED = 0.95;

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
      followSymbolicLinks: false,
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
  const projects = projectsOf(repository, root);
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
  ).flatMap(({ name, value, dark = value, otherValues = [] }) =>
    [value, dark, ...otherValues.map((other) => other.value)].map((one) => `${name}: ${one}`)
  );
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
    wrongValue ??= wrongValueIn(program, uses);
    for (const { file, line, column, message } of own) {
      const path = join(root, file);
      const code = program.getSourceFile(path);
      const offset = code?.getPositionOfLineAndCharacter(
        line - 1,
        column - 1,
      );
      const color = /^"([\w.-]+)".* is not a colour of the theme/.exec(message)?.[1];
      const isTrue = color ? isNoColor(color, path, project) : offset !== undefined &&
        (rejectsAt(program, path, offset) || rejectsWithoutSpread(project, code!, offset));
      if (!isTrue) {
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
