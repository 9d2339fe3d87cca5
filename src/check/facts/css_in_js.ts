import type { Node, ObjectExpression, TemplateLiteral } from "oxc-parser";
import { isFunction } from "../../syntax/function_node.ts";
import type { Medium, StyleDecision } from "../../model/facts.ts";
import { propColors } from "../../theme/style_props.ts";
import type { Project } from "../project/project.ts";
import { DYNAMIC, THEMED } from "../../theme/css/css_value.ts";
import { declarationDecision } from "../styles/decisions.ts";
import { cssProperty, propertyInfo, takesTokenName } from "../../theme/css/properties.ts";
import { type Declaration, parseSheet, type Sheet } from "../../theme/css/sheet.ts";
import { addSheetFacts, noteUnread, type StyleFacts } from "../styles/sheet_facts.ts";
import { placeOf, type Site } from "./places.ts";
import { keyOf } from "../../syntax/scope.ts";
import type { Script } from "../../syntax/script.ts";
import {
  calledName,
  type Code,
  isJoinedString,
  piecesOf,
  type Value,
} from "../../syntax/values.ts";

/** In `sx`, numbers and dotted names refer to the theme. Under a style prop, every name does. */
export type Themed = "sx" | "props";

/** How style objects are being read, and where their findings point. */
export interface StyleSite extends Site {
  medium: Medium;
  themed?: Themed;
  /** Under a selector for descendants. */
  inside?: boolean;
  /** The objects and templates that have been read already. */
  seen: Set<Node>;
}

const THEME_OBJECT = /theme|token|palette|vars/i;
const CONDITION = /^(?:default|base|_\w*|xs|sm|md|lg|\d?xl|[:@].*)$/;
const STYLE_CALL = /^(?:css|style|props|attrs)$/;
const MAX_OPTIONS = 32;

/** A template's text at its own length, with each `${…}` blanked by `fill`. */
export function maskedTemplate(
  { expressions, start, end }: TemplateLiteral,
  { text }: Script,
  fill: (length: number, before: string, after: string) => string,
): string {
  let masked = "";
  let from = start + 1;
  for (const expression of expressions) {
    const [open, close] = [
      text.lastIndexOf("${", expression.start),
      text.indexOf("}", expression.end) + 1,
    ];
    masked += text.slice(from, open);
    masked += fill(close - open, masked, text.slice(close, end - 1));
    from = close;
  }
  return masked + text.slice(from, end - 1);
}

/** Reads style objects and CSS templates into decisions. */
export class StyleReader {
  constructor(private readonly project: Project, private readonly facts: StyleFacts) {}

  /** Reads whatever an expression holds: objects, lists of them, functions, templates. */
  read(node: Node, script: Script, site: StyleSite, dark = false): void {
    this.#readValues(this.project.tracer.values(node, script), site, dark);
  }

  /** Reads the values of one style prop, by breakpoint or by state. */
  readProp(name: string, node: Node, script: Script, site: StyleSite): void {
    this.#readEntry(name, node, node, script, site, /dark/i.test(name));
  }

  /** The sheet of a CSS template. Its holes are traced where they are values. */
  readTemplate(template: TemplateLiteral, script: Script, site: StyleSite): Sheet {
    const css = maskedTemplate(template, script, (length, before, after) => {
      const standsAlone = /(?:^|[;{}]|\*\/)\s*$/.test(before.slice(-200)) &&
        /^[ \t]*(?:[;}\n]|$)/.test(after);
      return standsAlone ? " ".repeat(length) : "$".padEnd(length, "_");
    });
    const sheet = parseSheet(script.path, css, template.start + 1);
    if (sheet.error) this.#unread(site, `CSS that does not parse: ${sheet.error.message}`);
    const first = this.facts.styles.length;
    const expand = (declaration: Declaration): string[] =>
      this.#expand(declaration, template, script);
    addSheetFacts(this.facts, sheet, site.medium, this.project, expand);
    if (script.path !== site.script.path) {
      const elsewhere = { ...placeOf("", { node: template, script }, site), checkedAtOrigin: true };
      for (const made of this.facts.styles.slice(first)) Object.assign(made, elsewhere);
    }
    return sheet;
  }

  #expand(
    { value, valueStart, end }: Declaration,
    template: TemplateLiteral,
    script: Script,
  ): string[] {
    const holes = template.expressions.filter((hole) =>
      hole.start >= valueStart && hole.end <= end
    );
    return holes.reduce((options, hole) => {
      const fillings = this.#texts(this.project.tracer.values(hole, script), script);
      return options.flatMap((option) =>
        fillings.map((text) => option.replace(/\$_{3,}/, () => text))
      )
        .slice(0, MAX_OPTIONS);
    }, [value]);
  }

  /** What values can be as CSS, with a stand-in for each that cannot be told. */
  #texts(values: readonly Value[], user: Script, depth = 0): string[] {
    const { tracer } = this.project;
    const texts = values.flatMap((value): string[] => {
      if (value.kind === "literal") {
        if (value.value === null) return [];
        return [value.script !== user && this.#isToken(value) ? THEMED : String(value.value)];
      }
      if (value.kind === "parameter") {
        return [
          THEME_OBJECT.test(value.path.join()) ||
            value.path.length > 1 && /colou?r|spac|radi|font/i.test(value.path[0])
            ? THEMED
            : DYNAMIC,
        ];
      }
      if (value.kind === "external" || value.kind === "listed") return [THEMED];
      if (value.kind !== "syntax" || depth > 4) return [DYNAMIC];
      const { node, script } = value;
      if (isFunction(node)) return this.#texts(tracer.returned(node, script), user, depth + 1);
      if (!isJoinedString(node)) return [DYNAMIC];
      return piecesOf(node).reduce((heads, piece) => {
        const tails = "at" in piece ? [piece.text] : this.#textsOf(piece, script, depth + 1);
        return heads.flatMap((head) => tails.map((tail) => head + tail)).slice(0, MAX_OPTIONS);
      }, [""]);
    });
    return texts.length > 0 ? [...new Set(texts)] : [DYNAMIC];
  }

  #textsOf(node: Node, script: Script, depth = 0): string[] {
    return this.#isThemed(node, script)
      ? [THEMED]
      : this.#texts(this.project.tracer.values(node, script), script, depth);
  }

  /** `theme.colors.brand`, `theme.spacing(2)`: named through a theme that the system or a provider holds. */
  #isThemed(node: Node, script: Script): boolean {
    if (node.type !== "MemberExpression" && node.type !== "CallExpression") return false;
    const values = this.project.tracer.values(node, script);
    const written = script.text.slice(node.start, Math.min(node.end, node.start + 60));
    return values.every((value) =>
      value.kind === "literal" ? this.#isToken(value) : THEME_OBJECT.test(written.split(/[([]/)[0])
    );
  }

  /** A constant that the system, or a file of tokens, exports. */
  #isToken({ script }: Code): boolean {
    return this.project.policy.inSystem(script.path) || this.project.definesTokens(script.path) ||
      /(?:^|[/.])(?:tokens?|themes?|\w*theme-?palette)[/.]/i.test(script.path);
  }

  #readValues(values: readonly Value[], site: StyleSite, dark: boolean): void {
    for (const value of values) {
      const isText = value.kind === "literal" ||
        value.kind === "syntax" && isJoinedString(value.node);
      if (isText && site.medium === "inline") this.#readDeclarations(value, site, dark);
      else if (value.kind === "literal") continue;
      else if (value.kind === "syntax") this.#readSyntax(value, site, dark);
      // Styles that a caller passes are checked where they are written.
      else if (value.kind !== "parameter") {
        this.#unread(site);
      }
    }
  }

  /** An inline style that is bound to a string of CSS. */
  #readDeclarations(value: Value & Code, site: StyleSite, dark: boolean): void {
    const declarations = this.#texts([value], value.script).flatMap((text) => text.split(";"));
    for (const declaration of new Set(declarations)) {
      const [, property, text] = /^\s*([\w-]+)\s*:\s*([^]*?)\s*$/.exec(declaration) ?? [];
      if (text) this.#add(property, text, value, site, dark);
      else if (declaration.includes(DYNAMIC)) {
        this.#unread(site);
      }
    }
  }

  #readSyntax({ node, script }: Code, site: StyleSite, dark: boolean): void {
    if (site.seen.has(node)) return;
    site.seen.add(node);
    const readAll = (items: readonly (Node | null)[]): void => {
      for (const item of items) {
        if (item) {
          this.read(item.type === "SpreadElement" ? item.argument : item, script, site, dark);
        }
      }
    };
    if (node.type === "ObjectExpression") this.#readObject(node, script, site, dark);
    else if (node.type === "ArrayExpression") readAll(node.elements);
    else if (node.type === "TaggedTemplateExpression") this.readTemplate(node.quasi, script, site);
    else if (isFunction(node)) {
      this.#readValues(this.project.tracer.returned(node, script), site, dark);
    } else if (node.type !== "CallExpression") {
      this.#unread(site);
    } else if (STYLE_CALL.test(calledName(node.callee) ?? "")) readAll(node.arguments);
    else this.read(node.callee, script, site, dark);
  }

  #readObject(
    { properties }: ObjectExpression,
    script: Script,
    site: StyleSite,
    dark: boolean,
  ): void {
    for (const property of properties) {
      if (property.type === "SpreadElement") {
        this.read(property.argument, script, site, dark);
        continue;
      }
      const [computed] = property.computed ? this.project.tracer.values(property.key, script) : [];
      const key = keyOf(property) ??
        (computed ? this.project.tracer.strings(computed, "&")[0] : "&");
      this.#readEntry(key, property, property.value, script, site, dark || /dark/i.test(key));
    }
  }

  #readEntry(
    key: string,
    entry: Node,
    node: Node,
    script: Script,
    site: StyleSite,
    dark: boolean,
  ): void {
    const { tracer } = this.project;
    if (/^[^\w-]|[\s&]/.test(key)) {
      return this.read(node, script, {
        ...site,
        inside: site.inside || /^[^@].*[\s>]|^[.>]/.test(key),
      }, dark);
    }
    const property = cssProperty(key);
    if (this.#isThemed(node, script)) {
      return this.#add(property, THEMED, { node: entry, script }, site, dark);
    }
    for (const value of tracer.values(node, script)) {
      const inner = value.kind === "syntax" ? this.#valuesWithin(value) : undefined;
      if (inner && value.kind === "syntax") {
        if (site.seen.has(value.node)) continue;
        site.seen.add(value.node);
        for (const [condition, item] of inner) {
          this.#readEntry(key, entry, item, value.script, site, dark || /dark/i.test(condition));
        }
      } else if (value.kind === "syntax" && this.#holdsStyles(value)) {
        this.#readSyntax(value, site, dark);
      } else if (value.kind !== "literal" || (value.value !== null && value.value !== false)) {
        for (const text of this.#texts([value], script)) {
          this.#add(property, text, { node: entry, script }, site, dark);
        }
      }
    }
  }

  #holdsStyles({ node, script }: Code): boolean {
    if (!isFunction(node)) return node.type === "ObjectExpression";
    return this.project.tracer.returned(node, script)
      .some((value) => value.kind === "syntax" && value.node.type === "ObjectExpression");
  }

  /** One property's values by breakpoint or state, as `sx` and StyleX write them. */
  #valuesWithin({ node }: Code): [condition: string, value: Node][] | undefined {
    if (node.type === "ArrayExpression") {
      return node.elements.flatMap((item) => item ? [["", item]] : []);
    }
    if (node.type !== "ObjectExpression") return undefined;
    const entries = node.properties.flatMap((item): [string, Node][] =>
      item.type === "Property" ? [[keyOf(item) ?? ":", item.value]] : []
    );
    const conditional = entries.every(([key, value]) =>
      CONDITION.test(key) && value.type !== "ObjectExpression"
    );
    return entries.length > 0 && (conditional || entries[0][0] === "default") ? entries : undefined;
  }

  #add(property: string, text: string, entry: Code, site: StyleSite, dark: boolean): void {
    const { scale, category } = propertyInfo(property);
    const isNumber = /^-?[\d.]+$/.test(text) && Number(text) !== 0;
    const fromTheme = site.themed &&
      (isNumber
        ? /^(?:spacing|radius|shadow)$/.test(scale ?? "") || (scale === "text" && Number(text) < 10)
        : (site.themed === "props" ? /^[a-z][\w.-]*$/i : /^[a-z]\w*(?:\.\w+)+$/i).test(text) ||
          category === "color" && this.#isThemeColor(text, site));
    const inPixels = isNumber && !fromTheme &&
      /^(?:spacing|size|radius|text|tracking)$/.test(scale ?? "");
    const at = placeOf("", entry, site);
    const made: StyleDecision = declarationDecision(
      site.medium,
      property,
      inPixels ? `${text}px` : text,
      at,
      site.themed && takesTokenName(property, text, site.themed === "props") ? "themed" : "script",
    );
    if (fromTheme) Object.assign(made, { source: "token", raw: [] });
    made.dark = dark;
    made.inside = site.inside;
    this.facts.styles.push(made);
  }

  /** A theme may give a name such as `red` a colour of its own. */
  #isThemeColor(name: string, { script }: StyleSite): boolean {
    const { project } = this;
    return propColors(project.stylingOf(script.path).theme, project.index.catalog.tokens).names.has(
      name,
    );
  }

  #unread({ span }: Site, reason = "styles that are worked out at run time"): void {
    noteUnread(this.facts, span, reason);
  }
}
