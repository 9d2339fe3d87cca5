import { join } from "node:path";
import ts from "typescript";
import { loadCatalog } from "../src/catalog/store.ts";
import { checkFiles } from "../src/check/check.ts";
import { listFiles } from "../src/check/check_project.ts";
import type { Finding } from "../src/check/finding.ts";
import { filesOnDisk, withChanges } from "../src/project/files.ts";

/** How the API rules compare with TypeScript on one app. */
export interface Accuracy {
  /** Files with JSX that were compared. */
  files: number;
  /** API errors at places where TypeScript has none. */
  falseErrors: Finding[];
  /** Seeded mistakes that TypeScript rejects. */
  seeded: Seed[];
}

interface Seed {
  kind: string;
  file: string;
  /** The opening tag or import after the change. */
  text: string;
  start: number;
  caught?: boolean;
}

type Tag = ts.JsxOpeningElement | ts.JsxSelfClosingElement;
type Change = [start: number, end: number, text: string];

const API_RULES = /^(unknown-(import|part|prop)|invalid-value|missing-prop)$/;
const FOREIGN_PROPS = ["isRounded", "colorScheme", "leftAddon", "kindOf", "fullBleed"];
const FOREIGN_VALUES = ["destructive-soft", "huge", "brandy", "x-small"];

const parse = (file: string, text: string): ts.SourceFile =>
  ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.TSX);

/** Opening tags and imports: the units that an error is attributed to. */
function unitsOf(source: ts.SourceFile): (Tag | ts.ImportDeclaration)[] {
  const units: (Tag | ts.ImportDeclaration)[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isJsxOpeningLikeElement(node) || ts.isImportDeclaration(node)) units.push(node);
    ts.forEachChild(node, visit);
  };
  visit(source);
  return units;
}

/** The start of the innermost unit round `offset`. */
const unitAt = (units: ts.Node[], offset: number): number | undefined =>
  units.findLast((unit) => unit.getStart() <= offset && offset < unit.end)?.getStart();

/** For each file, the units in which TypeScript finds an error. */
function rejected(root: string, texts: Map<string, string>): Map<string, Set<number | undefined>> {
  const config = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile).config ?? {};
  const options: ts.CompilerOptions = {
    ...ts.parseJsonConfigFileContent({ ...config, files: [], include: [] }, ts.sys, root).options,
    jsx: ts.JsxEmit.ReactJSX,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    target: ts.ScriptTarget.ESNext,
    strict: true,
    noImplicitAny: false,
    noUnusedLocals: false,
    noUnusedParameters: false,
    skipLibCheck: true,
    types: [],
  };
  const host = ts.createCompilerHost(options, true);
  host.readFile = (path) => texts.get(path.slice(root.length + 1)) ?? ts.sys.readFile(path);
  const program = ts.createProgram(
    [...texts.keys()].map((file) => join(root, file)),
    options,
    host,
  );
  return new Map([...texts.keys()].map((file) => {
    const source = program.getSourceFile(join(root, file))!;
    const units = unitsOf(source);
    return [
      file,
      new Set(program.getSemanticDiagnostics(source).map(({ start }) => unitAt(units, start!))),
    ];
  }));
}

/** The mistakes that agents make, chosen from syntax alone so that the catalog has no say. */
function mistakesIn(tag: Tag, turn: number): [kind: string, ...Change][] {
  const named = tag.attributes.properties.filter(ts.isJsxAttribute);
  const worded = named.find(({ name, initializer }) =>
    initializer && ts.isStringLiteral(initializer) && /^[a-z-]+$/.test(initializer.text) &&
    !/class|id$|name|aria-|data-/i.test(name.getText())
  )?.initializer;
  const [value, prop] = [FOREIGN_VALUES[turn % 4], FOREIGN_PROPS[turn % 5]];
  const { end } = tag.typeArguments?.at(-1) ? tag.attributes : tag.tagName;
  const last = named.at(-1);
  const mistakes: [string, ...Change][] = [["invented prop", end, end, ` ${prop}="yes"`]];
  if (worded) {
    mistakes.push(["foreign value", worded.getStart(), worded.end, `"${value}"`]);
    mistakes.push([
      "value in a ternary",
      worded.getStart(),
      worded.end,
      `{Date.now() ? ${worded.getText()} : "${value}"}`,
    ]);
  }
  if (last) {
    mistakes.push(["misspelt prop", last.name.end, last.name.end, "z"]);
    mistakes.push(["dropped prop", named[0].getStart(), named[0].end, ""]);
  }
  if (ts.isJsxSelfClosingElement(tag)) {
    mistakes.push(["invented part", tag.tagName.end, tag.tagName.end, ".Thing"]);
  }
  return mistakes;
}

function seed(
  file: string,
  text: string,
  isSystem: (specifier: string) => boolean,
  broken: Set<unknown>,
): { text: string; seeds: Seed[] } {
  const units = unitsOf(parse(file, text));
  const imports = units.filter(ts.isImportDeclaration).filter(({ moduleSpecifier }) =>
    isSystem(moduleSpecifier.getText().slice(1, -1))
  );
  const names = new Set(
    imports.flatMap(({ importClause }) => importClause?.getText().match(/\w+/g) ?? []),
  );
  const changes = new Map<number, [string, ...Change]>();
  units.forEach((unit, index) => {
    if (broken.has(unit.getStart())) return;
    const turn = index + text.length;
    if (ts.isImportDeclaration(unit)) {
      const list = imports.includes(unit) && unit.importClause?.namedBindings;
      if (list && ts.isNamedImports(list) && turn % 3 === 0) {
        changes.set(index, [
          "invented import",
          list.getStart() + 1,
          list.getStart() + 1,
          ` Widget${index},`,
        ]);
      }
    } else if (names.has(unit.tagName.getText().split(".")[0])) {
      // A tag with others among its props is left alone, so that each error has one cause.
      if (units[index + 1] && units[index + 1].getStart() < unit.end) return;
      const mistakes = mistakesIn(unit, turn);
      changes.set(index, mistakes[turn % mistakes.length]);
    }
  });
  for (const [, start, end, replacement] of [...changes.values()].reverse()) {
    text = text.slice(0, start) + replacement + text.slice(end);
  }
  const after = unitsOf(parse(file, text));
  const seeds = [...changes].map(([index, [kind]]) => ({
    kind,
    file,
    start: after[index].getStart(),
    text: after[index].getText(),
  }));
  return { text, seeds };
}

/** `root` is an app with its catalog built and its design system installed. */
export async function measureAccuracy(root: string, folder = "."): Promise<Accuracy> {
  const catalog = loadCatalog(join(root, ".dsx/catalog.json"));
  const disk = filesOnDisk(root);
  const paths = listFiles(filesOnDisk(root), [folder]).filter((path) => path.endsWith(".tsx"));
  const apiErrors = async (
    texts: Map<string, string>,
  ): Promise<(Finding & { unit?: number })[]> => {
    const { findings } = await checkFiles({ files: withChanges(disk, texts), paths, catalog });
    const parsed = new Map<string, [ts.SourceFile, ts.Node[]]>();
    return findings.filter(({ rule }) => API_RULES.test(rule)).map((finding) => {
      if (!parsed.has(finding.file)) {
        const source = parse(finding.file, texts.get(finding.file)!);
        parsed.set(finding.file, [source, unitsOf(source)]);
      }
      const [source, units] = parsed.get(finding.file)!;
      return {
        ...finding,
        unit: unitAt(
          units,
          source.getPositionOfLineAndCharacter(finding.line - 1, finding.column - 1),
        ),
      };
    });
  };

  const original = new Map(paths.map((path) => [path, disk.read(path)!]));
  const broken = rejected(root, original);
  const falseErrors = (await apiErrors(original)).filter(({ file, unit }) =>
    !broken.get(file)!.has(unit)
  );

  const specifiers = new Set(
    catalog.components.flatMap((
      found,
    ) => [found.import, ...found.alsoFrom ?? [], ...found.defaultFrom ?? []]),
  );
  const mutated = paths.map((path) => ({
    path,
    ...seed(path, original.get(path)!, (from) => specifiers.has(from), broken.get(path)!),
  }));
  const texts = new Map(mutated.map(({ path, text }) => [path, text]));
  const mistaken = rejected(root, texts);
  const found = new Set((await apiErrors(texts)).map(({ file, unit }) => `${file}:${unit}`));
  const seeded = mutated.flatMap(({ seeds }) => seeds).filter(({ file, start }) =>
    mistaken.get(file)!.has(start)
  )
    .map((one) => ({ ...one, caught: found.has(`${one.file}:${one.start}`) }));
  return { files: paths.length, falseErrors, seeded };
}

if (import.meta.main) {
  for (const root of process.argv.slice(2)) {
    const { files, falseErrors, seeded } = await measureAccuracy(root);
    const missed = seeded.filter(({ caught }) => !caught);
    console.log(
      `${root}: ${files} files, ${falseErrors.length} false errors, ${
        seeded.length - missed.length
      } of ${seeded.length} mistakes caught`,
    );
    for (const { file, line, message } of falseErrors) {
      console.log(`  false ${file}:${line} ${message}`);
    }
    for (const { kind, text } of missed) {
      console.log(`  missed ${kind}: ${text.replace(/\s+/g, " ").slice(0, 160)}`);
    }
  }
}
