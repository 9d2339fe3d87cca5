import { camelize, capitalize } from "@vue/shared";
import type { Node, ObjectExpression } from "oxc-parser";
import { keyOf } from "../../syntax/scope.ts";
import type { StyleBlock } from "../../syntax/template.ts";
import { rememberFiles } from "../../syntax/scripts.ts";
import { type ComponentFile, componentFile, declarePassed } from "../template/component_file.ts";
import type { Markup } from "../template/markup.ts";
import type { ReadFile } from "../template/tags.ts";
import { type Block, blocksOf, COMMENT } from "./blocks.ts";
import { TemplateReader } from "./template.ts";

const BOUND_IN_CSS = /\bv-bind\(\s*(?:'([^']+)'|"([^"]+)"|([\w$.]+))\s*\)/g;
/** A key of an object or a type, or a name in a list. */
const DECLARED_KEY = /[\w$]+(?=\??\s*[:,"'])/g;

function styleBlockOf({ start, end, attributes }: Block, text: string): StyleBlock {
  // What a script gives is no raw value, and so is read as a variable of the same length.
  const css = text.slice(start, end)
    .replace(BOUND_IN_CSS, (bound) => "$".padEnd(bound.length, "_"));
  const scoped = attributes.has("scoped") || attributes.has("module");
  return { start, end, scoped, css, language: attributes.get("lang") };
}

/** The object in `export default { … }` or `export default defineComponent({ … })`. */
export function optionsOf({ component: { options } }: ComponentFile): ObjectExpression | undefined {
  const object = options?.type === "CallExpression" ? options.arguments[0] : options;
  return object?.type === "ObjectExpression" ? object : undefined;
}

/** The `components` option, by each name in PascalCase. */
function localComponents(file: ComponentFile): Map<string, Node> {
  const entries = ({ properties }: ObjectExpression): [string, Node][] =>
    properties.flatMap((one) => one.type === "Property" ? [[keyOf(one) ?? "", one.value]] : []);
  const options = optionsOf(file);
  const listed = options && entries(options).find(([key]) => key === "components")?.[1];
  return new Map(
    listed?.type === "ObjectExpression"
      ? entries(listed).map(([key, value]) => [capitalize(camelize(key)), value])
      : [],
  );
}

/** Gives each tag the name that the script has for it: `<date-picker>` is `DatePicker`. */
function nameTags(file: ComponentFile): void {
  const { scope } = file.script;
  const registered = localComponents(file);
  for (const { reference, tag, start } of file.elements) {
    if (reference?.type !== "Identifier" || reference.start !== start) continue;
    const pascal = capitalize(camelize(tag));
    const given = registered.get(pascal);
    if (given && !(given.type === "Identifier" && given.name === pascal)) {
      scope.declare(`<${pascal}>`, { init: given, steps: [] });
    }
    // `<list>` may stand beside a variable `list` that holds data.
    const camel = scope.lookUp(camelize(tag), start)?.imported ? [camelize(tag)] : [];
    reference.name = [`<${pascal}>`, pascal, ...camel].find((name) => scope.lookUp(name, start)) ??
      pascal;
  }
}

/** A template names its props and attributes without a variable that holds them. */
function declareProps(file: ComponentFile, code: string): void {
  const names = /\bdefineProps\b|\bprops\s*:/.test(code) ? code.match(DECLARED_KEY) ?? [] : [];
  for (const name of names) {
    if (/^[a-z]/.test(name) && name !== "undefined" && !file.script.scope.lookUp(name, -1)) {
      declarePassed(file, name, name);
    }
  }
  for (const name of ["$props", "$attrs"]) declarePassed(file, name);
}

export const readVueFile: ReadFile = rememberFiles((path, text, lean) => {
  const { root, template, scripts, styles, language, error } = blocksOf(text);
  const reader = new TemplateReader(text);
  const templateLanguage = template?.attributes.get("lang") ?? "html";
  const isElsewhere = template?.attributes.has("src");
  const isRead = templateLanguage === "html" && !isElsewhere;
  const markup: Markup[] = template && isRead ? reader.read(template.node.children) : [];
  reader.read(root.children.filter(({ type }) => type === COMMENT));
  const boundInCss = styles.flatMap(({ start, end }) =>
    [...text.slice(start, end).matchAll(BOUND_IN_CSS)].map(({ index, 1: a, 2: b, 3: c }) =>
      reader.expressions.expression(start + index, a ?? b ?? c)
    )
  );
  const file = componentFile({
    path,
    text,
    scripts,
    language,
    markup,
    others: boundInCss,
    expressions: reader.expressions,
    styleBlocks: styles.map((block) => styleBlockOf(block, text)),
    comments: reader.comments,
    unread: [],
    error,
  }, lean);
  if (isElsewhere) file.unreadMarkup = { title: "<template src>", mark: "<template src" };
  else if (!isRead) {
    file.unreadMarkup = { title: capitalize(templateLanguage), mark: `lang="${templateLanguage}"` };
  } else if (file.script.elements.length > 0) {
    file.unreadMarkup = { title: "Vue JSX", mark: 'sx">' };
  }
  nameTags(file);
  declareProps(file, scripts.map(({ start, end }) => text.slice(start, end)).join("\n"));
  return file;
});
