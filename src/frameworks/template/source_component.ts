import ts from "typescript";
import type { Api, Component, Prop } from "../../model/catalog.ts";
import { isMeaningfulRole } from "../../model/roles.ts";
import { type DocComment, parseDocText } from "../../syntax/doc_comment.ts";
import type { Attribute, TemplateElement } from "../../syntax/template.ts";
import { joinClasses, withRecipe } from "../typescript/recipes.ts";
import { readStyling, type Styling } from "../typescript/styling.ts";
import type { ComponentFile } from "./component_file.ts";
import type { Markup } from "./markup.ts";

// What the source of a component says beyond its props, in any template language.

const CLASSES = "__dsxClasses";

const classesOf = ({ attributes }: TemplateElement): Attribute[] =>
  attributes.filter(({ name }) => name === "class");

/** The element that takes the component's own classes. */
function mainElement(
  { elements, script: { text } }: ComponentFile,
): TemplateElement | undefined {
  const passesClass = ({ expression }: Attribute): boolean =>
    !!expression && /\.class\b|\bclassName\b/.test(text.slice(expression.start, expression.end));
  return elements.find((element) => classesOf(element).some(passesClass)) ??
    elements.find(({ attributes }) => attributes.some(({ kind }) => kind === "spread")) ??
    elements[0];
}

/**
 * The file's code for the compiler. The classes of its main element follow as an expression, so
 * that a recipe is found wherever it is declared. `generics` is the attribute of that name, and
 * `type` is what the component is to other files.
 */
export function asTypeScript(
  file: ComponentFile,
  code: string,
  generics = "",
  type = "any",
): string {
  const { text } = file.script;
  const main = mainElement(file);
  const classes = (main ? classesOf(main) : []).map(({ expression, text: written }) => {
    if (!expression || written) return JSON.stringify(written?.value ?? "");
    const source = text.slice(expression.start, expression.end);
    // Text with holes, as in class="a {b}", is no expression as it stands.
    return expression.type === "TemplateLiteral" && source[0] !== "`"
      ? `[${JSON.stringify(source.replace(/\S*\{[^]*\}\S*/, ""))}, ${
        expression.expressions.map(({ start, end }) => `(${text.slice(start, end)})`)
      }]`
      : `(${source}\n)`;
  });
  const declaration = ts.createSourceFile(
    "a.ts",
    `type A<${generics}> = 0`,
    ts.ScriptTarget.Latest,
  );
  const { typeParameters = [] } = declaration.statements[0] as ts.TypeAliasDeclaration;
  return [
    code,
    ...typeParameters.map(({ name }) => `type ${name.text} = any;`),
    `const ${CLASSES} = [${classes}];`,
    `export default null as unknown as ${type};`,
  ].join("\n");
}

/** The initial value of a variable at the top of a script. */
export function constantIn(script: ts.SourceFile, name: string): ts.Expression | undefined {
  return script.statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find((one) => ts.isIdentifier(one.name) && one.name.text === name)?.initializer;
}

/** `props` with what the main element's classes say of them, and that element's tag and roles. */
export function mainElementFacts(
  file: ComponentFile,
  script: ts.SourceFile,
  checker: ts.TypeChecker,
  props: Prop[],
): Pick<Api, "props" | "classes" | "element"> & Pick<Component, "roles"> {
  const styling: Styling = { classes: [], recipes: [], more: false };
  const expression = constantIn(script, CLASSES);
  if (expression) readStyling(checker, expression, styling);
  const main = mainElement(file);
  const isUnstyled = main && !styling.more && file.styleBlocks.length === 0 &&
    !main.attributes.some(({ kind }) => kind === "style") &&
    (main.kind === "html" || file.elements.length === 1 && /primitive/i.test(main.tag));
  const roles = file.elements.flatMap(({ attributes }) => attributes)
    .flatMap(({ name, text }) => name === "role" && text ? String(text.value) : [])
    .filter(isMeaningfulRole);
  const renderedAs = /^(?:primitive|component)$/i.test(main?.tag ?? "")
    ? props.find(({ name }) => name === "as" || name === "tag")?.default
    : undefined;
  return {
    props: props.map((prop) => {
      const styled = withRecipe(prop, styling.recipes);
      return styled === prop ? prop : { ...styled, default: prop.default ?? styled.default };
    }),
    classes: joinClasses(styling.classes) || (isUnstyled ? "" : undefined),
    element: main?.kind === "html" ? main.tag : renderedAs?.match(/^[a-z][a-z\d]*$/)?.[0],
    roles: roles.length > 0 ? [...new Set(roles)] : undefined,
  };
}

/** The names of the slots that markup renders; undefined for one that is worked out at run time. */
export function slotsIn(markup: Markup[]): (string | undefined)[] {
  return markup.flatMap((item) =>
    item.type === "text" || item.type === "code" ? [] : [
      ...item.type === "slot" ? [item.name] : [],
      ...slotsIn(item.children),
      ...item.type === "if" ? slotsIn(item.otherwise) : [],
    ]
  );
}

/** A comment that describes the whole file: one marked `@component`, or a doc comment above all code. */
export function docOfFile(
  { comments, script: { text, program } }: ComponentFile,
): DocComment | undefined {
  const marked = comments.find(({ value }) => /^\W*@component\b/.test(value));
  if (marked) return parseDocText(marked.value.replace(/^\W*@component\b/, ""));
  const [first] = comments.toSorted((a, b) => a.start - b.start);
  if (!first || /eslint|prettier|copyright|licen[cs]e|@ts-|@vue-|@type/i.test(first.value)) return;
  const isAboveMarkup = !text.slice(0, first.start).trim();
  const [statement] = program.body;
  const isAboveCode = first.value.startsWith("*") && first.end <= statement.start &&
    statement.type === "ImportDeclaration";
  return isAboveMarkup || isAboveCode ? parseDocText(first.value.replace(/^\*/, "")) : undefined;
}
