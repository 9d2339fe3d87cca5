import { type AtRule, type ChildNode, type Container, parse as parseCss, type Root } from "postcss";
import { parse as parseScss } from "postcss-scss";
import type { Span } from "../../model/facts.ts";
import { remember, rememberParses } from "../../system/collections/remember.ts";
import { parseIndentedSass } from "./indented_sass.ts";
import { commentOn, type TokenScope, tokenScopeOf } from "./token_scope.ts";

export interface Declaration extends Span {
  property: string;
  value: string;
  valueStart: number;
}

/** Declarations that share a selector; its span is the selector. */
export interface Block extends Span {
  /** With nesting resolved. Empty at the top level; `@theme` for Tailwind's. */
  selector: string;
  dark: boolean;
  declarations: Declaration[];
  /** The parameters of each `@apply`. */
  applied: { start: number; text: string }[];
}

export interface TokenDeclaration extends TokenScope {
  name: string;
  value: string;
  comment?: string;
}

/** A variable of Sass or Less, with its sign. */
export interface Variable {
  name: string;
  value: string;
  comment?: string;
}

export interface Statement {
  name: string;
  params: string;
  block?: Block;
}

/** What syntax alone says of a stylesheet. */
export interface Sheet {
  path: string;
  error?: { message: string; offset: number };
  blocks: Block[];
  /** The custom properties that it sets for the whole page, in order. */
  tokens: TokenDeclaration[];
  /** Those at its top level. */
  variables: Variable[];
  /** At-rules in order: imports, plugins, themes and the like. */
  statements: Statement[];
  /** Every class that a selector names, with the blocks that style an element of that class. */
  classes: Map<string, Block[]>;
  comments: (Span & { value: string })[];
}

const DARK =
  /\.(?:(?:theme|[a-z]+-ui|bp\d)--?)?dark(?:-theme|-mode)?(?![\w-])|(?:theme|mode|scheme)[\w-]*[=:]\s*["']?dark|^dark$/;
const NOT_STYLING =
  /^(?:font-face|property|page|counter-style|font-feature-values|function|plugin)$/;
const THEME_SELECTOR =
  /:root|:host|^(?:html|body|\*)(?![\w-])|(?<![a-z])(?:dark|light|theme|scheme|mode)(?![a-z])/i;
/** Mixin calls and interpolation: without them, Less reads as SCSS. */
const LESS_ONLY =
  /@\{[\w-]+\}|(?<=^|[{;])(?<![,(:]\s{0,80})[ \t]*(?:[.#][\w.#> -]+|@[\w-]+(?=\())(?:\((?:@\{[\w-]+\}|[^{}])*?\))?(?: !important)?;/gm;
/** The brackets round a block that is passed to a mixin: without them, it is a nested rule. */
const AROUND_RULESET =
  /(?<=^[ \t]*[.#][\w.#-]+)\([^(){};]*(?=\{)(?<!@)|(?<=\})(?<!@\{[\w-]+\})\s*\);?/gm;
const CLASS_NAME = /\.((?:[\w-]|\\.|[^\0-\x7f])+)/g;

/** Its custom properties may be a theme's, so raw values are allowed there. Wider than `Sheet.tokens`. */
export function holdsTokens({ selector }: Block): boolean {
  return selector === "" || THEME_SELECTOR.test(selector);
}

/** The compound selectors that a rule's styles land on. */
export function subjectsOf(selector: string): string[] {
  const flat = selector.replace(/:(?:not|has)\((?:[^()]|\([^()]*\))*\)/g, "");
  return flat.split(",").map((part) => part.trim().split(/[\s>+~]+(?![^[]*\])/).at(-1)!);
}

function classesIn(selector: string): string[] {
  return [...selector.matchAll(CLASS_NAME)].map(([, name]) => name.replace(/\\(.)/g, "$1"));
}

function nest(parent: string, selector: string): string {
  if (!parent) return selector;
  // Nested selector lists grow exponentially, so only the first few parents are kept.
  const parents = parent.split(",").slice(0, 4).map((outer) => outer.trim().slice(-200));
  return selector.split(",").flatMap((inner) =>
    parents.map((outer) =>
      inner.includes("&") ? inner.trim().replaceAll("&", () => outer) : `${outer} ${inner.trim()}`
    )
  ).join(", ");
}

function variableIn(node: ChildNode): Variable | undefined {
  if (node.type === "decl" && node.prop[0] === "$") return { name: node.prop, value: node.value };
  if (node.type !== "atrule" || node.nodes) return undefined;
  // To the parser, a Less variable is an at-rule.
  const [, name, value] = /^([\w-]+)\s*:\s*([^]+)/.exec(
    node.name + (node.raws.afterName ?? " ") + node.params,
  ) ?? [];
  return name ? { name: `@${name}`, value } : undefined;
}

export function parseRoot(path: string, text: string): Root {
  // Left to itself, postcss would open the source map that a comment names.
  const options = { map: { prev: false } };
  if (/\.sass$/i.test(path)) return parseIndentedSass(text);
  if (/\.less$/i.test(path)) {
    text = text.replace(AROUND_RULESET, (part) => part.replace(/./g, " "))
      .replace(LESS_ONLY, (part) => part.replace(/./g, part[0] === "@" ? "_" : " "));
  }
  return /\.css$/i.test(path) ? parseCss(text, options) : parseScss(text, options);
}

/** For a `<style>` or a template: `offset` is where its text starts, and `language` its `lang`. */
export function parseSheet(path: string, text: string, offset = 0, language?: string): Sheet {
  const sheet: Sheet = {
    path,
    blocks: [],
    tokens: [],
    variables: [],
    statements: [],
    classes: new Map(),
    comments: [],
  };
  const startOf = (node: ChildNode): number => offset + (node.source?.start?.offset ?? 0);
  const endOf = (node: ChildNode): number => offset + (node.source?.end?.offset ?? 0);
  const placeOf = (part: string, node: ChildNode, skip: number): number => {
    const from = startOf(node) - offset + skip;
    return offset + from + Math.max(0, text.slice(from, endOf(node) - offset + 1).indexOf(part));
  };

  function open(selector: string, { start, end }: Span, dark: boolean): Block {
    const block = { start, end, selector, dark, declarations: [], applied: [] };
    sheet.blocks.push(block);
    if (!selector.includes(".")) return block;
    for (const name of classesIn(selector)) remember(sheet.classes, name, () => []);
    for (const name of new Set(subjectsOf(selector).flatMap(classesIn))) {
      sheet.classes.get(name)?.push(block);
    }
    return block;
  }

  function visitAtRule(node: AtRule, block: Block): void {
    const { name, params } = node;
    const statement: Statement = { name, params };
    sheet.statements.push(statement);
    if (!node.nodes || NOT_STYLING.test(name)) return;
    const standsAlone = /^(?:theme|mixin|(?:-\w+-)?keyframes)$/.test(name);
    const selector = name === "utility"
      ? `.${params}`
      : standsAlone
      ? `@${name} ${params}`.trim()
      : block.selector;
    const own = { start: startOf(node), end: startOf(node) + `@${name} ${params}`.length };
    statement.block = open(
      selector,
      selector && selector === block.selector ? block : own,
      block.dark || DARK.test(params),
    );
    visit(node, statement.block);
  }

  function visit(container: Container, block: Block): void {
    const { nodes = [] } = container;
    const setsVariables = nodes.some((node) => node.type === "decl" && node.prop.startsWith("--"));
    const scope = setsVariables && tokenScopeOf(container);
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index];
      const start = startOf(node);
      const variable = container.type === "root" && variableIn(node);
      if (variable) sheet.variables.push({ ...variable, comment: commentOn(nodes, index) });
      if (node.type === "comment") {
        sheet.comments.push({ start, end: endOf(node), value: node.text });
      } else if (node.type === "decl") {
        // PostCSS leaves the space before a closing brace in a custom property.
        const [prop, value] = [node.prop, node.value.trimEnd()];
        const valueStart = placeOf(value, node, prop.length);
        const property = /^(--|\$)/.test(prop) ? prop : prop.toLowerCase();
        block.declarations.push({
          start,
          end: valueStart + value.length,
          property,
          value,
          valueStart,
        });
        if (scope && prop.startsWith("--")) {
          sheet.tokens.push({ name: prop, value, comment: commentOn(nodes, index), ...scope });
        }
      } else if (node.type === "rule") {
        if (/^:(?:export|import)/.test(node.selector)) continue;
        const selector = nest(block.selector, node.selector.replace(/\s+/g, " "));
        visit(
          node,
          open(
            selector,
            { start, end: start + node.selector.length },
            block.dark || DARK.test(selector),
          ),
        );
      } else if (node.name === "apply") {
        block.applied.push({
          start: placeOf(node.params, node, "@apply".length),
          text: node.params,
        });
      } else visitAtRule(node, block);
    }
  }

  try {
    visit(
      parseRoot(/^(?:less|sass)$/.test(language ?? "") ? `.${language}` : path, text),
      open("", { start: offset, end: offset }, false),
    );
  } catch (error) {
    const { reason, input } = error as { reason?: string; input?: { offset?: number } };
    if (!reason && !(error instanceof RangeError)) throw error;
    sheet.error = {
      message: reason ?? "It is nested too deeply",
      offset: offset + (input?.offset ?? 0),
    };
  }
  return sheet;
}

export const sheetOf: (path: string, text: string) => Sheet = rememberParses(parseSheet, 4e6);
