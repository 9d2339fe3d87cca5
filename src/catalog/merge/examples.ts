import type { Node } from "oxc-parser";
import { plainText } from "../../system/text/plain_text.ts";
import { parseScript } from "../../syntax/script_parser.ts";
import { walkTree } from "../estree.ts";
import type { Component, Example } from "../../model/catalog.ts";

const MAX_EXAMPLES = 5;
const MAX_LINES = 28;
const MAX_CHARACTERS = 1100;
/** Stories past this many are variations that nobody would miss. */
const MAX_TRIED = 16;

function dedent(code: string): string {
  const [first, ...rest] = code.replaceAll("\t", "  ").trim().split("\n").filter((line) =>
    line.trim()
  );
  const margin = Math.min(...rest.map((line) => line.search(/\S/)));
  // The first line has lost its indentation, and only a closing line tells how much that was.
  const hang = first?.startsWith("<") && !/^\s*(<\/|\/>)/.test(rest.at(-1) ?? "") &&
      !/(\/>|<\/[\w.]+>)$/.test(first)
    ? "  "
    : "";
  const lines = [first, ...rest.map((line) => hang + line.slice(margin))];
  const steps = lines.map((line) => line?.search(/\S/) ?? 0);
  const isWide = steps.every((step) => step % 4 === 0);
  return lines.map((line, i) => isWide ? line?.slice(steps[i] / 2) : line).join("\n").replace(
    /[ \t]+$/gm,
    "",
  );
}

const isShort = (code: string): boolean =>
  code.length <= MAX_CHARACTERS && code.split("\n").length <= MAX_LINES;
const tagsIn = (code: string): string[] =>
  [...code.matchAll(/(?<![\w$])<([A-Z_][\w$]*|[a-z]\w*-[\w-]+)/g)].map(([, tag]) => tag);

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

/** A snippet as a short example with none of its file's private helpers, if it can be one. */
function shorten(
  snippet: string,
  own: string[],
  isKnown: (tag: string) => boolean,
): string | undefined {
  const code = plainText(snippet).replace(/\s*\{\s*\.\.\.(?:args|props|rest)\s*\}/g, "").replace(
    /\s+data-testid="[^"]*"/g,
    "",
  )
    .replace(/\s+\w+=\{fn\(\)\}/g, "").trim().replace(
      /^(async )?function\s*\(/,
      "$1function Example(",
    );
  const fits = (text: string): boolean => {
    const tags = tagsIn(text);
    const isDeclared = (tag: string): boolean =>
      new RegExp(`\\b(import\\b[^;]*|const |function )\\b${tag.replaceAll("$", "\\$")}\\b`).test(
        text,
      );
    return isShort(text) && tags.some((tag) => own.includes(tag)) && !/\bargs\b/.test(text) &&
      tags.every((tag) =>
        isKnown(tag) || /Icon$|^Icon|^(React|Fragment|Suspense)$/.test(tag) || isDeclared(tag)
      );
  };
  if (!tagsIn(code).some((tag) => own.includes(tag))) return undefined;
  if (code.startsWith("<") && fits(dedent(code))) return dedent(code);

  const { program, errors } = parseScript("example.tsx", code);
  if (errors.length > 0) return fits(dedent(code)) ? dedent(code) : undefined;
  const textOf = (node: Node): string => dedent(code.slice(node.start, node.end));
  const markup = program.body.length === 1 ? onlyMarkup(program.body[0]) : undefined;
  const whole = markup ? textOf(markup) : dedent(code);
  let found = fits(whole) ? whole : undefined;
  walkTree(program, (node) => {
    if (found) return false;
    if (
      node.type !== "JSXElement" ||
      !own.includes(tagsIn(code.slice(node.start, node.openingElement.end))[0])
    ) return;
    if (fits(textOf(node))) found = textOf(node);
    // A part alone, out of its holder, is no example.
    return false;
  });
  return found;
}

/** A few short, distinct examples, in the order that their authors gave them. */
export function chooseExamples(component: Component, isKnown: (tag: string) => boolean): Example[] {
  const own = [component.name, ...component.aliases ?? []];
  const chosen = new Map<string, Example>();
  for (const { name, code: snippet } of component.examples.slice(0, MAX_TRIED)) {
    const code = shorten(snippet, own, isKnown);
    const key = code?.replace(/\s+/g, "");
    if (code && !chosen.has(key!)) chosen.set(key!, { name, code });
    if (chosen.size === MAX_EXAMPLES) break;
  }
  // A tag with nothing in it shows less than any other.
  const telling = [...chosen.values()].filter(({ code }) =>
    !/^<[\w.]+\s*(\/>|><\/[\w.]+>)$/.test(code)
  );
  return telling.length > 0 ? telling : [...chosen.values()].slice(0, 1);
}
