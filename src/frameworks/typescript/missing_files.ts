import { basename, dirname, join } from "node:path";
import ts from "typescript";
import { foldersOnDisk } from "../../project/folders.ts";

/** The relative path that a project's barrel passes `symbol` on from, if no file of any kind is there. */
export function missingFileBehind(symbol: ts.Symbol, checker: ts.TypeChecker): string | undefined {
  const node = symbol.declarations?.find(ts.isExportSpecifier);
  const from = node?.parent.parent.moduleSpecifier;
  if (!from || !ts.isStringLiteral(from) || checker.getSymbolAtLocation(from)) return undefined;
  const { fileName, isDeclarationFile } = node.getSourceFile();
  if (isDeclarationFile || !from.text.startsWith(".")) return undefined;
  const place = join(dirname(fileName), from.text);
  const [stem] = basename(place).split(/[.?]/);
  const beside = foldersOnDisk(dirname(place)).list(".");
  return beside.some((name) => name.split(/[./]/)[0] === stem) ? undefined : from.text;
}
