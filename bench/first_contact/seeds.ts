// Mistakes to put in a repository's code, which `check` must then report.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { groupsOf } from "../../src/system/collections/groups.ts";
import { importedTags } from "./compiler.ts";
import type { Repository, Use } from "./system_uses.ts";

const LOOK_PROP = /variant|size|kind|appearance|severity|theme/i;
const OTHER_CHOICE = /tone|mode|intent|status|align|justify|direction|placement/i;
export const WRONG = { name: "Nonesuch", value: "nonesuch" };

export interface Seed {
  file: string;
  text: string;
}

/** The uses in pages, or all of them in a library that has only stories and tests. */
function inPages(uses: Use[]): Use[] {
  const own = uses.filter(({ file }) => !/\.(stories|test|spec)\.|__tests__/.test(file));
  return own.length > 0 ? own : uses;
}

/** Imports an invented name beside the most used import, and renders it. */
export function wrongName(uses: Use[]): Seed | undefined {
  const [use] = groupsOf(inPages(uses), ({ specifier }) => specifier)
    .sort((a, b) => b.length - a.length)[0] ?? [];
  if (!use) return undefined;
  const added = `import { ${WRONG.name} } from "${use.specifier}";\n`;
  const text =
    `${added}${use.tag.getSourceFile().text}\nexport const Seeded = () => <${WRONG.name} />;\n`;
  return { file: use.file, text };
}

/** Replaces the first literal whose prop, by TypeScript, takes only a few words. */
export const wrongValueIn = (program: ts.Program, uses: Use[]): Seed | undefined =>
  wrongValueOf(program, uses, LOOK_PROP) ?? wrongValueOf(program, uses, OTHER_CHOICE);

function wrongValueOf(program: ts.Program, uses: Use[], prop: RegExp): Seed | undefined {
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

export function labelledWrongValue(
  { file, from, to }: NonNullable<Repository["wrongValue"]>,
  root: string,
): Seed {
  const path = join(root, file);
  return { file: path, text: readFileSync(path, "utf8").replace(from, to) };
}
