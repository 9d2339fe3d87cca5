import type { Node } from "oxc-parser";
import { parseScript } from "../../../syntax/script_parser.ts";
import { walkTree } from "../../../syntax/walk.ts";
import type { ExampleSubject } from "../../indexer.ts";

/** Without what only Storybook gives a meaning, and with a name for a function that has none. */
const withoutStoryParts = (snippet: string): string =>
  snippet.replace(/\s*\{\s*\.\.\.(?:args|props|rest)\s*\}/g, "")
    .replace(/\s+\w+=\{fn\(\)\}/g, "").trim()
    .replace(/^(async )?function\s*\(/, "$1function Example(");

/** The markup of a story that does nothing but return it. */
function onlyMarkup(statement: Node): Node | undefined {
  const value = statement.type === "VariableDeclaration"
    ? statement.declarations[0].init
    : statement.type === "ExpressionStatement"
    ? statement.expression
    : statement;
  if (!value || !("body" in value) || !value.body || Array.isArray(value.body)) return undefined;
  const { body } = value;
  const [first] = body.type === "BlockStatement" ? body.body : [];
  const returned = first?.type === "ReturnStatement" ? first.argument : body;
  return returned?.type.startsWith("JSX") ? returned : undefined;
}

/** The whole snippet, then each use of the component in it. It is parsed only when that is needed. */
export function* excerpts(snippet: string, { names }: ExampleSubject): Iterable<string> {
  const code = withoutStoryParts(snippet);
  if (code.startsWith("<")) yield code;
  const { program, errors } = parseScript("example.tsx", code);
  if (errors.length > 0) return yield code;
  const textOf = (node: Node): string => code.slice(node.start, node.end);
  const markup = program.body.length === 1 ? onlyMarkup(program.body[0]) : undefined;
  yield markup ? textOf(markup) : code;
  const uses: Node[] = [];
  walkTree(program, (node) => {
    if (node.type !== "JSXElement") return;
    if (!names.includes(textOf(node.openingElement.name).split(".")[0])) return;
    uses.push(node);
    // A part alone, out of its holder, is no example.
    return false;
  });
  yield* uses.map(textOf);
}
