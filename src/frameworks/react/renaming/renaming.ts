import { join } from "node:path";
import ts from "typescript";
import { cannotRename, oldNameOf } from "../../../model/renames.ts";
import { foldersOnDisk } from "../../../project/folders.ts";
import { Resolver } from "../../../project/resolver.ts";
import { portablePath, toPosix } from "../../../system/files/paths.ts";
import { readText } from "../../../system/files/read.ts";
import { foldName } from "../../../system/text/names.ts";
import { applyEdits, type TextEdit } from "../../../system/text/text_edits.ts";
import type { RenamedProject, RenameRequest, Renaming } from "../../renaming.ts";
import { membersOf, resolveAlias } from "../../typescript/nodes.ts";
import { type Compiled, type Compiler, createCompiler } from "../../typescript/program.ts";
import { REACT_TYPES } from "../api/read_components.ts";
import { componentSignatures, propSetOf } from "../api/signatures.ts";
import { exportEdits, propertyEdits, type Scope, spellsOut, valueEdits } from "./edits.ts";
import { entryModule } from "./entry_module.ts";

function compilerFor(root: string): Compiler {
  const folders = foldersOnDisk(root);
  const resolver = new Resolver(folders);
  return createCompiler(root, (specifier, from) => {
    const path = resolver.resolve(specifier, portablePath(root, from));
    return path && toPosix(folders.absolute(path));
  });
}

/** The trees stay as they were written, since they are about to be edited. */
const compile = (compiler: Compiler, files: string[]): Compiled =>
  compiler.compile(files, { ...REACT_TYPES, prepare() {} }, {});

/** The declarations of the part or prop that is renamed. */
function declarationsOf(
  { checker, program }: Compiled,
  entry: string,
  request: RenameRequest,
): ts.Node[] {
  const [name, ...parts] = request.component.split(".");
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry)!);
  const exported = module &&
    checker.tryGetMemberInModuleExports(request.isDefaultExport ? "default" : name, module);
  const symbol = parts.reduce(
    (owner, part) => owner && checker.getTypeOfSymbol(owner).getProperty(part),
    exported && resolveAlias(checker, exported),
  );
  if (!symbol || request.prop === undefined) return symbol?.declarations ?? [];
  const signatures = componentSignatures(checker, checker.getTypeOfSymbol(symbol));
  return signatures.flatMap((signature) => {
    const { type } = propSetOf(checker, signature, signatures.length > 1);
    return (type ? membersOf(type) : []).flatMap((member) =>
      checker.getPropertyOfType(member, request.prop!)?.declarations ?? []
    );
  });
}

/** A file is a component's if it or its folder has that name, and it is not named for another. */
function isFileOf(path: string, { component, others }: RenameRequest): boolean {
  const [folder, stem] = `/${path}`.split("/").slice(-2).map((name) =>
    foldName(name.split(".")[0])
  );
  const [own, whole] = [component.split(".")[0], component].map(foldName);
  return stem === whole ||
    (!others.some((name) => foldName(name) === stem) && [stem, folder].includes(own));
}

function editsIn(file: ts.SourceFile, request: RenameRequest, scope: Scope): TextEdit[] {
  const { component, prop, value, to, values } = request;
  const old = oldNameOf(request);
  if (value !== undefined) return valueEdits(file, { prop: prop!, old, to, values }, scope);
  if (prop !== undefined || component.includes(".")) return propertyEdits(file, old, to, scope);
  return ["", "Props"].flatMap((end) => exportEdits(file, old + end, to + end, scope));
}

function rewrite({ root, paths }: RenamedProject, request: RenameRequest): Map<string, string> {
  const compiler = compilerFor(root);
  const entry = compiler.resolve(request.specifier);
  if (!entry) throw cannotRename(request, `the template cannot import ${request.specifier}`);
  const mentioning = paths.map((path) => toPosix(join(root, path)))
    .filter((path) => readText(path).includes(oldNameOf(request)));
  const compiled = compile(compiler, [entry, ...mentioning]);
  const editable = new Set(paths);
  const pathOf = (node: ts.Node): string => portablePath(root, node.getSourceFile().fileName);
  const isEditable = (node: ts.Node): boolean => editable.has(pathOf(node));
  const declarations = declarationsOf(compiled, entry, request).filter(isEditable);
  if (declarations.length === 0) {
    throw cannotRename(request, "the design system does not declare it itself");
  }
  const scope: Scope = {
    checker: compiled.checker,
    isEditable,
    isOwn: (node) => isEditable(node) && isFileOf(pathOf(node), request),
    declarations: new Set(declarations),
  };
  const texts = new Map<string, string>();
  for (const file of mentioning.flatMap((path) => compiled.program.getSourceFile(path) ?? [])) {
    if (request.value !== undefined && scope.isOwn(file) && spellsOut(file, request.prop!)) {
      throw cannotRename(request, `${pathOf(file)} passes the value on to a stylesheet`);
    }
    const edits = editsIn(file, request, scope).sort((a, b) => a.start - b.start);
    if (edits.length > 0) texts.set(pathOf(file), applyEdits(file.text, edits));
  }
  return texts;
}

function errorsIn({ root, paths }: RenamedProject): string[] {
  const files = paths.map((path) => toPosix(join(root, path)));
  const { program } = compile(compilerFor(root), files);
  return files.flatMap((path, i) =>
    program.getSemanticDiagnostics(program.getSourceFile(path)).map(({ messageText }) =>
      `${paths[i]}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`
    )
  );
}

export const renaming: Renaming = { rewrite, errorsIn, entryModule };
