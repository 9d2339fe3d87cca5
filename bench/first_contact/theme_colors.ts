// A style prop takes any string, so no diagnostic tells whether a theme has a colour. Its types do.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import ts from "typescript";
import { globSync } from "tinyglobby";
import type { CompiledProject } from "./compiler.ts";

/** The keys under which a group has a colour of its own. */
const OWN_VALUE = ["DEFAULT", "default", "main", "value", "base", "_light", "_dark"];
const AMONG_COLORS = /palette|colou?r|theme|token/i;

/**
 * Whether no object in the project, or in the types that `file` imports, can give the colour `name`.
 * Any key of that name counts, a theme's or not, so what is in doubt is not confirmed.
 */
export function isNoColor(name: string, file: string, project: CompiledProject): boolean {
  const [group, shade] = name.split(".");
  const mentioning = globSync("**/*.{js,jsx,mjs,cjs,ts,tsx,json}", {
    cwd: project.folder,
    absolute: true,
    ignore: ["**/{node_modules,dist,build,public}/**"],
  }).filter((path) => readFileSync(path, "utf8").includes(group));
  const program = project.program([file, ...mentioning], new Map());
  const checker = program.getTypeChecker();
  const mayGive = (node: ts.Node): boolean => {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(node));
    if (type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown) || type.getStringIndexType()) {
      // Any object may have a `text` of no known type, so that counts only among colours.
      return !!ts.findAncestor(
        node.parent,
        (above) =>
          AMONG_COLORS.test(
            ts.isSourceFile(above)
              ? basename(above.fileName)
              : ts.getNameOfDeclaration(above as ts.Declaration)?.getText() ?? "",
          ),
      );
    }
    return shade === undefined
      ? checker.isTypeAssignableTo(type, checker.getStringType()) ||
        OWN_VALUE.some((key) => type.getProperty(key))
      : !!type.getProperty(shade);
  };
  const gives = (node: ts.Node): boolean => {
    const isKey = ts.isObjectLiteralElement(node) && !ts.isJsxAttribute(node) ||
      ts.isPropertySignature(node);
    const key = isKey && node.name?.getText().replace(/["']/g, "");
    return key === name && shade !== undefined || key === group && mayGive(node) ||
      !!node.forEachChild(gives);
  };
  return !program.getSourceFiles().some((source) => source.text.includes(group) && gives(source));
}
