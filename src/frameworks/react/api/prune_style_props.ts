import ts from "typescript";
import { isPlatform, nameText, walk } from "../../typescript/nodes.ts";
import { groupsOf } from "../../../system/collections/groups.ts";

const LONG_LIST = 100;
const SOME_OF_CSS = ["marginTop", "flexWrap", "borderTopColor", "textOverflow", "zIndex"];

/** A member that was kept in its interface, and those that it stands for. */
export interface StandIn {
  kept: ts.TypeElement;
  others: ts.TypeElement[];
}

/** An interface with a prop for every CSS property, or for every state, as `_hover`. */
function isStyleList(node: ts.Statement): node is ts.InterfaceDeclaration {
  if (!ts.isInterfaceDeclaration(node) || node.members.length < LONG_LIST) return false;
  if (node.typeParameters || !node.members.every(ts.isPropertySignature)) return false;
  const names = node.members.map(({ name }) => nameText(name) ?? "");
  return names.filter((name) => /^_[a-z]/.test(name)).length >= LONG_LIST * 0.8 ||
    SOME_OF_CSS.every((name) => names.includes(name)) &&
      node.members.every(({ questionToken }) => questionToken);
}

/** For each of `names`, the interfaces, objects and unions that hold it, as text. */
function holdersOf(
  names: Set<string>,
  files: ts.SourceFile[],
  lists: ts.InterfaceDeclaration[],
): Map<string, string> {
  const holders = new Map<string, string>();
  const listNames = lists.map(({ name }) => name.text);
  const note = (name: string | undefined, holder: string): void => {
    if (name && names.has(name)) holders.set(name, `${holders.get(name) ?? ""} ${holder}`);
  };
  // The shape of a constant or of one member's value, as in a theme, is no list of props.
  const nested = new Set<ts.Node | undefined>();
  files.forEach((file, index) =>
    walk(file, (node) => {
      const holder = (): string => `${index}:${node.pos}`;
      if (ts.isPropertySignature(node) || ts.isVariableDeclaration(node)) nested.add(node.type);
      if (nested.has(node) && ts.isUnionTypeNode(node)) {
        node.types.forEach((one) => nested.add(one));
      }
      if (ts.isPropertyAssignment(node)) nested.add(node.initializer);
      if (
        nested.has(node) && (ts.isTypeLiteralNode(node) || ts.isObjectLiteralExpression(node))
      ) return;
      if (ts.isInterfaceDeclaration(node) || ts.isTypeLiteralNode(node)) {
        for (const { name } of node.members) note(nameText(name), holder());
      } else if (ts.isObjectLiteralExpression(node)) {
        for (const { name } of node.properties) note(nameText(name), holder());
      } else if (ts.isIndexedAccessTypeNode(node)) {
        // The lists take their own types from other tables, name by name.
        const table = ts.isTypeReferenceNode(node.objectType) && nameText(node.objectType.typeName);
        const isOwn = lists.some((list) =>
          file.statements.includes(list) && list.pos <= node.pos && node.end <= list.end
        );
        if (!isOwn || !table || listNames.includes(table)) {
          note(literalOf(node.indexType), holder());
        }
      } else ts.forEachChild(node, (child) => note(literalOf(child), placeOf(node, child, index)));
    })
  );
  return holders;
}

const literalOf = (node: ts.Node): string | undefined =>
  ts.isLiteralTypeNode(node) ? nameText(node.literal) : undefined;

const placeOf = (parent: ts.Node, child: ts.Node, file: number): string =>
  `${file}:${ts.isUnionTypeNode(parent) ? parent.pos : child.pos}`;

/** Takes `members` out of `list`, into a block where they still get their types and export nothing. */
function moveOut(
  file: ts.SourceFile,
  list: ts.InterfaceDeclaration,
  members: ts.TypeElement[],
): void {
  const { createBlock, createInterfaceDeclaration, createNodeArray } = ts.factory;
  const moved = new Set(members);
  const holder = createInterfaceDeclaration(undefined, "__pruned", undefined, undefined, members);
  Object.assign(list, { members: createNodeArray(list.members.filter((one) => !moved.has(one))) });
  Object.assign(file, { statements: createNodeArray([...file.statements, createBlock([holder])]) });
}

/**
 * A system with style props takes a thousand of them through each Omit of each component. Names that
 * stand in all the same interfaces and unions fare alike in any type, so one stands for the rest.
 * Call this before the files are bound.
 */
export function pruneStyleProps(program: ts.Program): Map<string, StandIn> {
  const files = program.getSourceFiles().filter((file) =>
    !program.isSourceFileDefaultLibrary(file)
  );
  const found = files.filter((file) =>
    file.isDeclarationFile && !isPlatform(file) && !file.fileName.includes("/csstype/")
  ).flatMap((file) => file.statements.filter(isStyleList).map((list) => ({ file, list })));
  const standIns = new Map<string, StandIn>();
  if (found.length === 0) return standIns;

  const nameOf = ({ name }: ts.TypeElement): string => nameText(name) ?? "";
  const lists = found.map(({ list }) => list);
  const byName = Map.groupBy(lists.flatMap(({ members }) => [...members]), nameOf);
  const holders = holdersOf(new Set(byName.keys()), files, lists);
  for (const { file, list } of found) {
    // A name in two lists, as in two versions of one package, has two types.
    const single = list.members.filter((one) => byName.get(nameOf(one))!.length === 1);
    const groups = groupsOf(single, (one) => holders.get(nameOf(one)))
      .filter(({ length }) => length > 1);
    for (const [kept, ...others] of groups) standIns.set(nameOf(kept), { kept, others });
    moveOut(file, list, groups.flatMap((group) => group.slice(1)));
  }
  return standIns;
}
