import ts from "typescript";
import { packageNameOf } from "../../system/text/names.ts";
import { walk } from "./nodes.ts";
import type { Augmentation, Lookups, Surroundings } from "./surroundings.ts";

/** Libraries let an app register its routes or queries here. That adds no prop, and imports the whole app. */
const REGISTRY = /^(?:Register|FileRoutesByPath)$/;

/** The part of a file that the compiler needs, to be read in its place. */
export interface Excerpt {
  file: string;
  text: string;
}

function declaredNames(statement: ts.Statement): string[] {
  const names: string[] = [];
  const holder = ts.isImportDeclaration(statement)
    ? [statement.importClause]
    : ts.isVariableStatement(statement)
    ? statement.declarationList.declarations.map(({ name }) => name)
    : [(statement as ts.DeclarationStatement).name];
  for (const part of holder) {
    if (part) walk(part, (node) => ts.isIdentifier(node) && names.push(node.text));
  }
  return names;
}

const parse = (file: string, text: string): readonly ts.Statement[] =>
  ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true).statements;

/** The blocks that augment `modules` and what they name. The rest may import a whole framework. */
function blocksOf(file: string, text: string, modules: (string | undefined)[]): string {
  const statements = parse(file, text);
  const kept = new Set(statements.filter((one) =>
    ts.isModuleDeclaration(one) &&
    modules.includes(ts.isStringLiteral(one.name) ? one.name.text : undefined)
  ));
  const declared = statements.map((statement) => ({ statement, names: declaredNames(statement) }));
  for (const user of kept) {
    const words = new Set(user.getText().match(/[\w$]+/g));
    for (const { statement, names } of declared) {
      if (names.some((name) => words.has(name))) kept.add(statement);
    }
  }
  const isModule = ts.isExternalModule(statements[0].getSourceFile());
  return statements.filter((one) => kept.has(one)).map((one) => one.getFullText()).join("\n")
    .replace(/^\/\/\/.*/gm, "") + (isModule ? "\nexport {};" : "");
}

/** A global file gives its types and those of pictures, since other `declare module` blocks would hide real packages. */
function globalsOf(file: string, text: string): string {
  return parse(file, text)
    .filter((one) =>
      !ts.isModuleDeclaration(one) || !ts.isStringLiteral(one.name) ||
      one.name.text.startsWith("*.svg")
    )
    .map((one) => one.getFullText()).join("\n").replace(/^\/\/\/.*/gm, "");
}

/**
 * What must be added to `program` for its props to be those that the project's compiler sees.
 * `addsProps` tells which of the framework's and the global interfaces are worth it.
 */
export function excerptsFor(
  program: ts.Program,
  { augmentations, globalFiles }: Surroundings,
  framework: { globalModules: string[]; addsProps: RegExp },
  { host, resolve }: Lookups,
): Excerpt[] {
  const files = program.getSourceFiles();
  const packages = new Set(
    files.map(({ fileName }) =>
      packageNameOf(fileName.split(/\/node_modules\/(?:@types\/)?/).at(-1)!)
    ),
  );
  const matters = ({ file, module, interfaces }: Augmentation): boolean => {
    if (program.getSourceFile(file)) return false;
    const name = module && packageNameOf(module);
    if (!module || name && framework.globalModules.includes(name)) {
      return interfaces.some((one) => framework.addsProps.test(one));
    }
    return interfaces.some((one) => !REGISTRY.test(one)) &&
      (!!name && packages.has(name) || !!program.getSourceFile(resolve(module, file) ?? ""));
  };
  const textOf = (file: string): string => host.readFile(file) ?? "";
  const blocks = [...Map.groupBy(augmentations.filter(matters), ({ file }) => file)].map((
    [file, own],
  ) => ({ file, text: blocksOf(file, textOf(file), own.map(({ module }) => module)) }));

  // A package cannot know the project's globals, and source needs only those that it names.
  const sources = globalFiles.length === 0 ? [] : files.filter((one) => !one.isDeclarationFile);
  const named = new Set(sources.flatMap(({ text }) => text.match(/\b[A-Z]\w*/g) ?? []));
  const importsPictures = sources.some(({ text }) => /\.svg(?:\?\w+)?["']/.test(text));
  const globals = globalFiles.filter((file) => !program.getSourceFile(file))
    .map((file) => ({ file, text: globalsOf(file, textOf(file)) }))
    .filter(({ file, text }) =>
      importsPictures && text.includes("*.svg") ||
      parse(file, text).flatMap(declaredNames).some((one) => named.has(one))
    );
  return [...blocks.filter(({ file }) => !globals.some((one) => one.file === file)), ...globals];
}
