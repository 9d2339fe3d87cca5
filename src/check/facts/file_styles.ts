import type { CallExpression, Node } from "oxc-parser";
import type { Found } from "../../model/lookup.ts";
import type { ElementFact, Medium, PropFact, Span, StyleDecision } from "../../model/facts.ts";
import type { Project } from "../project/project.ts";
import { classDecision, definedClass, opaqueClass, wordsIn } from "../styles/decisions.ts";
import { propDecisions } from "../styles/prop_styles.ts";
import { selectedByVariants } from "../styles/selectors.ts";
import { parseSheet, type Sheet } from "../../theme/css/sheet.ts";
import { addSheetFacts, type StyleFacts } from "../styles/sheet_facts.ts";
import type { Styling } from "../../theme/styling.ts";
import { meaningOf } from "../../theme/tailwind/class_meaning.ts";
import type { ClassPiece } from "../../syntax/class_reader.ts";
import { styledBase } from "../../frameworks/react/tags.ts";
import { StyleReader, type StyleSite } from "./css_in_js.ts";
import { placeOf } from "./places.ts";
import type { Script } from "../../syntax/script.ts";
import { calledName, type Value } from "../../syntax/values.ts";

const MAIN_CLASS = /^class(?:Name)?$/;
const CLASS_PROP = /^class$|[cC]lassName$/;
const SLOT_CLASSES = /^(?:classNames|classes)$/;
const MAY_STYLE = /class|style|^sx$|^css$/i;
const STYLE_PROPS = new Map<string, Medium>([
  ["style", "inline"],
  ["styles", "css-in-js"],
  ["sx", "css-in-js"],
  ["css", "css-in-js"],
  ["xstyle", "css-in-js"],
]);
const STYLE_FUNCTION =
  /^(?:css|style|styleVariants|globalStyle|keyframes|create(?:Global|Use)?Styles?|makeStyles|injectGlobal|create)$/;
const STYLE_PACKAGE =
  /styl|emotion|linaria|goober|vanilla-extract|jss|griffel|^lit|^@(?:mui|mantine|fluentui|compiled|pandacss)\//;
/** Renderers of images, mail and native views, which have no stylesheets. */
const NO_STYLESHEETS =
  /^(?:next\/og|@vercel\/og|satori|react-native|ink|@?react-email|@react-pdf)(?:$|\/)/;

/** Finds every styling decision in a script. */
export class ScriptStyles {
  readonly facts: StyleFacts = { styles: [], tokens: [], unread: [] };
  readonly #reader: StyleReader;
  readonly #sheets: Sheet[] = [];
  /** What elements have read, so that it is not counted again by itself. */
  readonly #usedValues = new Set<Value>();
  readonly #usedNodes = new Set<Node>();
  #found?: Styling;

  constructor(
    private readonly script: Script,
    elements: ElementFact[],
    private readonly project: Project,
  ) {
    this.#reader = new StyleReader(project, this.facts);
    if (script.links.some(({ source }) => NO_STYLESHEETS.test(source!.value))) {
      if (elements[0]) this.#unread(elements[0], "it is rendered without the system's stylesheets");
      return;
    }
    for (const element of elements) if (element.tag === "style") this.#readStyleElement(element);
    for (const element of elements) this.#readElement(element);
    for (const call of script.calls) this.#readCall(call);
    for (const template of script.templates) {
      this.#readDefinition(template, template.tag, [template]);
    }
  }

  get #styling(): Styling {
    return this.#found ??= this.project.stylingOf(this.script.path);
  }

  #unread({ start, end }: Span, reason: string): void {
    if (this.facts.unread.at(-1)?.start !== start) this.facts.unread.push({ start, end, reason });
  }

  #site(span: Span, medium: Medium, themed = false): StyleSite {
    return { script: this.script, span, medium, themed, seen: new Set() };
  }

  #readStyleElement(element: ElementFact): void {
    const { script, project: { tracer } } = this;
    const has = (name: string): boolean => element.props.some((prop) => prop.name === name);
    const medium = has("jsx") && !has("global") ? "css-module" : "stylesheet";
    const html = element.props.find(({ name }) => name === "dangerouslySetInnerHTML")?.node;
    const contents = html
      ? tracer.member(tracer.values(html, script), "__html")
      : element.node!.children.flatMap((child) =>
        child.type === "JSXText" ? [] : tracer.values(child, script)
      );
    for (const content of contents) {
      const here = "script" in content && content.script === script ? content.node : undefined;
      if (here?.type === "TemplateLiteral") {
        this.#sheets.push(this.#reader.readTemplate(here, script, this.#site(element, medium)));
      } else if (here && content.kind === "literal") {
        const css = script.text.slice(here.start + 1, here.end - 1).replace(/\\[nt]/g, "  ");
        const sheet = parseSheet(script.path, css, here.start + 1);
        addSheetFacts(this.facts, sheet, medium, this.project);
        this.#sheets.push(sheet);
        if (sheet.error) this.#unread(element, `CSS that does not parse: ${sheet.error.message}`);
      } else this.#unread(element, "a <style> whose CSS is not written here");
    }
  }

  #readElement(element: ElementFact): void {
    const { styles } = this.facts;
    for (const prop of element.props) {
      const { name, node } = prop;
      // Most props are handlers and data, with no value to speak of.
      if (prop.values.length === 0 && !MAY_STYLE.test(name)) continue;
      const first = styles.length;
      const medium = STYLE_PROPS.get(name);
      let lands = name === "styles" ? undefined : element.styles;
      if (!node) styles.push(...propDecisions(element, prop));
      else if (medium) this.#readStyles(node, this.#site(node, medium, name === "sx"));
      else if (
        CLASS_PROP.test(name) || SLOT_CLASSES.test(name) || this.#holdsClasses(element, prop)
      ) {
        if (!MAIN_CLASS.test(name)) {
          lands = prop.forwardedTo?.name === "className" ? prop.forwardedTo.target : undefined;
        }
        this.#readClasses(node, SLOT_CLASSES.test(name));
      } else styles.push(...propDecisions(element, prop));
      if (styles.length > first) this.#attach(first, element, lands);
    }
    if (element.hasSpread) this.#readSpreads(element);
  }

  /** A local component may take classes under any name: `<Stat tone="text-red-600">`. */
  #holdsClasses({ kind, target, node }: ElementFact, { name, values }: PropFact): boolean {
    if (
      kind !== "component" || target || !values.some(({ value }) => /[a-z]-/.test(String(value)))
    ) return false;
    const { components } = this.project;
    const { local } = components.identify(node!.openingElement.name, this.script);
    return !!local && components.takesClasses(local, name);
  }

  /** `{...stylex.props(styles.card)}`, and objects that hold a `className` or a `style`. */
  #readSpreads(element: ElementFact): void {
    const { script, project: { tracer } } = this;
    const first = this.facts.styles.length;
    for (const attribute of element.node!.openingElement.attributes) {
      if (attribute.type !== "JSXSpreadAttribute") continue;
      const { argument } = attribute;
      if (
        argument.type === "CallExpression" &&
        /^(?:props|attrs)$/.test(calledName(argument.callee) ?? "")
      ) {
        this.#readStyles(argument, this.#site(argument, "css-in-js"));
        continue;
      }
      const objects = tracer.values(argument, script)
        .filter((value) => value.kind === "syntax" && value.node.type === "ObjectExpression");
      const written = (key: string): Value[] =>
        tracer.member(objects, key).filter((value) => "node" in value);
      for (const value of written("className")) {
        if ("node" in value) {
          this.#addClasses(this.project.classes.read(value.node, value.script), argument);
        }
      }
      for (const value of written("style")) {
        if ("node" in value) {
          this.#reader.read(value.node, value.script, this.#site(argument, "inline"));
        }
      }
    }
    this.#attach(first, element, element.styles);
  }

  #attach(first: number, element: ElementFact | undefined, lands: Found | undefined): void {
    const { styles } = this.facts;
    for (let index = first; index < styles.length; index++) {
      const made = styles[index];
      made.element = element;
      if (made.medium === "prop") continue;
      const reaches = element && made.medium === "class" && /[&*]/.test(made.text)
        ? selectedByVariants(
          meaningOf(made.text, this.#styling.theme).variants,
          element,
          this.project.index,
        )
        : undefined;
      made.styles ??= reaches ?? lands;
      made.inside ||= !reaches && made.medium === "class" && /^\*|\[&[^\]]*[>_]/.test(made.text);
    }
  }

  #readStyles(node: Node, site: StyleSite): void {
    this.#reader.read(node, this.script, site);
    for (const used of site.seen) this.#usedNodes.add(used);
  }

  #readClasses(node: Node, slots: boolean): void {
    const { script } = this;
    if (node.type === "Literal") {
      return this.#addClasses([{
        kind: "classes",
        text: String(node.value),
        node,
        script,
        inHelper: false,
      }], node);
    }
    const seen = new Set<Value>();
    this.#addClasses(this.project.classes.read(node, this.script, slots, seen), node);
    for (const value of seen) if (value.kind === "syntax") this.#usedValues.add(value);
    // Emotion's `css` gives a class name.
    for (const value of seen) {
      if (value.kind !== "syntax" || value.script !== this.script) continue;
      const { node: made } = value;
      const callee = made.type === "CallExpression"
        ? made.callee
        : made.type === "TaggedTemplateExpression" && made.tag;
      if (callee && calledName(callee) === "css") {
        this.#readStyles(made, this.#site(node, "css-in-js"));
      }
    }
  }

  #addClasses(pieces: ClassPiece[], span: Span): void {
    const { script, facts: { styles } } = this;
    const site = { script, span };
    for (const piece of pieces) {
      if (piece.kind === "module") styles.push(this.#moduleClass(piece.file, piece.name, span));
      else if (piece.kind === "unknown" || piece.kind === "parameter") {
        const forwarded = piece.kind === "parameter" &&
          (piece.index > 0 || piece.path.length < 2 || /class/i.test(piece.path.join()));
        if (!forwarded) this.#unread(span, "classes that are worked out at run time");
      } else {
        const elsewhere = piece.script.path !== script.path;
        // The system's own recipes give its own looks, wherever they are put.
        if (elsewhere && piece.inHelper && this.project.policy.inSystem(piece.script.path)) {
          continue;
        }
        let from = piece.node.start;
        for (const [name] of wordsIn(piece.text)) {
          const at = placeOf(piece.kind === "partial" ? "" : name, piece, site, from);
          if (at.verbatim) from = at.end;
          const made = piece.kind === "partial"
            ? opaqueClass(name, at)
            : classDecision(name, this.#styling, at, this.#sheets);
          made.partial = piece.kind === "partial";
          made.checkedAtOrigin = elsewhere && piece.inHelper;
          styles.push(made);
        }
      }
    }
  }

  #moduleClass(file: string, name: string, { start, end }: Span): StyleDecision {
    const at = { start, end, verbatim: false };
    const sheet = this.#styling.sheet(file);
    const dashed = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const blocks = sheet?.classes.get(name) ?? sheet?.classes.get(dashed);
    if (blocks) return definedClass(name, { file, blocks, module: true }, this.#styling.theme, at);
    return Object.assign(opaqueClass(name, at), {
      defined: { file, module: true, declarations: [] },
    });
  }

  /** Helpers and style definitions that no element here uses, such as exported ones. */
  #readCall(call: CallExpression): void {
    const { script, project: { classes, tracer } } = this;
    const [, props] = calledName(call.callee) === "createElement" ? call.arguments : [];
    if (props && MAY_STYLE.test(script.text.slice(props.start, props.end))) {
      this.#unread(call, "an element made without JSX");
    }
    if (!classes.helperKind(call, script)) {
      return this.#readDefinition(call, call.callee, call.arguments);
    }
    if (tracer.values(call, script).some((value) => this.#usedValues.has(value))) return;
    this.#readClasses(call, false);
  }

  #readDefinition(node: Node, callee: Node, contents: readonly Node[]): void {
    const { script, project } = this;
    if (
      this.#usedNodes.has(node) ||
      !script.text.slice(callee.start, callee.start + 12).match(
        /^(?:styl|css|create|make|key|global|inject)/,
      )
    ) return;
    const base = styledBase(callee, script, project.tracer);
    const builds = callee.type === "MemberExpression" &&
      /^(?:attrs|withConfig)$/.test(calledName(callee) ?? "");
    if (builds || (base === undefined && !this.#isStyleFunction(callee))) return;
    const first = this.facts.styles.length;
    const site = { ...this.#site(callee, "css-in-js"), seen: this.#usedNodes };
    for (const content of contents) this.#reader.read(content, script, site);
    const styled = typeof base === "object" ? project.components.identify(base, script) : {};
    this.#attach(first, undefined, project.components.receiver(styled, "className")?.target);
  }

  #isStyleFunction(callee: Node): boolean {
    if (!STYLE_FUNCTION.test(calledName(callee) ?? "")) return false;
    return this.project.tracer.values(callee, this.script).some((value) =>
      value.kind === "external" ? STYLE_PACKAGE.test(value.specifier) : calledName(callee) === "css"
    );
  }
}
