import type { CallExpression, Node } from "oxc-parser";
import type { FileFacts, Medium, Span, StyleDecision } from "../../model/facts.ts";
import type { ClassPiece } from "../../syntax/class_reader.ts";
import type { Script } from "../../syntax/script.ts";
import { calledName, type Value } from "../../syntax/values.ts";
import { hyphenate } from "../../system/text/names.ts";
import type { Project } from "../project/project.ts";
import { classDecision, definedClass, opaqueClass, wordsIn } from "../styles/decisions.ts";
import { StyleReader, type StyleSite, type Themed } from "./css_in_js.ts";
import type { Markup } from "./elements.ts";
import { placeOf } from "./places.ts";
import type { StyleCollector } from "./style_collector.ts";
import { twrncClassesIn } from "./twrnc.ts";

const STYLE_FUNCTION =
  /^(?:css|style|styleVariants|globalStyle|keyframes|create(?:Global|Use)?Styles?|(?:make|with)Styles|injectGlobal|create)$/;
const STYLE_PACKAGE =
  /styl|emotion|linaria|goober|vanilla-extract|jss|griffel|^tss-|^lit|^@(?:mui|material-ui|mantine|fluentui|compiled|pandacss)\//;

/** Reads the styling in a script's expressions. */
export class ScriptStyles {
  private readonly facts: FileFacts;
  private readonly project: Project;
  readonly #reader: StyleReader;
  /** What elements have read, so that it is not counted again by itself. */
  readonly #usedValues = new Set<Value>();
  readonly #usedNodes = new Set<Node>();

  constructor(
    private readonly script: Script,
    private readonly markup: Markup,
    private readonly collector: StyleCollector,
  ) {
    this.facts = collector.facts;
    this.project = collector.project;
    this.#reader = new StyleReader(this.project, this.facts);
  }

  /** The CSS that the expressions of a `<style>` give. */
  readBlock(expressions: Node[], at: Span, medium: Medium): void {
    const { script, collector, project: { tracer } } = this;
    for (const content of expressions.flatMap((node) => tracer.values(node, script))) {
      const here = "script" in content && content.script === script ? content.node : undefined;
      if (here?.type === "TemplateLiteral") {
        collector.sheets.push(this.#reader.readTemplate(here, script, this.#site(at, medium)));
      } else if (here && content.kind === "literal") {
        const css = script.text.slice(here.start + 1, here.end - 1).replace(/\\[nt]/g, "  ");
        collector.sheets.push(collector.readCss(css, here.start + 1, medium, at));
      } else collector.unread(at, "a <style> whose CSS is not written here");
    }
  }

  /** `{...stylex.props(styles.card)}`, and objects that hold classes or a `style`. */
  readSpread(argument: Node): void {
    const { script, project: { tracer, classes } } = this;
    const called = argument.type === "CallExpression" && calledName(argument.callee);
    if (called === "props" || called === "attrs") return this.readStyles(argument, "css-in-js");
    const objects = tracer.values(argument, script)
      .filter((value) => value.kind === "syntax" && value.node.type === "ObjectExpression");
    for (const value of tracer.member(objects, this.markup.conventions.classProp)) {
      if ("node" in value) this.#addClasses(classes.read(value.node, value.script), argument);
    }
    for (const value of tracer.member(objects, "style")) {
      if ("node" in value) {
        this.#reader.read(value.node, value.script, this.#site(argument, "inline"));
      }
    }
  }

  /** Class helpers and style definitions that no element has used, such as exported ones. */
  readUnused(): void {
    const { script, project: { packages, tracer } } = this;
    if (packages.of(script.path).dependencies.has("twrnc")) {
      for (const node of twrncClassesIn(script, tracer)) this.readClasses(node, false);
    }
    for (const call of script.calls) this.#readCall(call);
    for (const template of script.templates) {
      this.#readDefinition(template, template.tag, [template]);
    }
  }

  #site(span: Span, medium: Medium, themed?: Themed): StyleSite {
    return { script: this.script, span, medium, themed, seen: new Set() };
  }

  readStyles(node: Node, medium: Medium, themed?: Themed, at: Span = node): void {
    const site = this.#site(at, medium, themed);
    this.#reader.read(node, this.script, site);
    for (const used of site.seen) this.#usedNodes.add(used);
  }

  readStyleProp(name: string, node: Node): void {
    this.#reader.readProp(name, node, this.script, this.#site(node, "css-in-js", "props"));
  }

  readClasses(node: Node, slots: boolean): void {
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
        this.readStyles(made, "css-in-js", undefined, node);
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
        if (!forwarded) this.collector.unread(span, "classes that are worked out at run time");
      } else {
        const elsewhere = piece.script.path !== script.path;
        // Classes from a recipe of the system's are its own styling, wherever they are used.
        if (elsewhere && piece.inHelper && this.project.policy.inSystem(piece.script.path)) {
          continue;
        }
        let from = piece.node.start;
        for (const [name] of wordsIn(piece.text)) {
          const at = placeOf(piece.kind === "partial" ? "" : name, piece, site, from);
          if (at.verbatim) from = at.end;
          const made = piece.kind === "partial"
            ? opaqueClass(name, at)
            : classDecision(name, this.collector.styling, at, this.collector.sheets);
          made.partial = piece.kind === "partial";
          made.checkedAtOrigin = elsewhere && piece.inHelper;
          styles.push(made);
        }
      }
    }
  }

  #moduleClass(file: string, name: string, { start, end }: Span): StyleDecision {
    const at = { start, end, verbatim: false };
    const sheet = this.collector.styling.sheet(file);
    const dashed = hyphenate(name);
    const blocks = sheet?.classes.get(name) ?? sheet?.classes.get(dashed);
    if (blocks) {
      return definedClass(name, { file, blocks, module: true }, this.collector.styling.theme, at);
    }
    return Object.assign(opaqueClass(name, at), {
      defined: { file, module: true, declarations: [] },
    });
  }

  #readCall(call: CallExpression): void {
    const { script, project: { classes, tracer } } = this;
    if (!classes.helperKind(call, script)) {
      return this.#readDefinition(call, call.callee, call.arguments);
    }
    if (tracer.values(call, script).some((value) => this.#usedValues.has(value))) return;
    this.readClasses(call, false);
  }

  #readDefinition(node: Node, callee: Node, contents: readonly Node[]): void {
    const { script, markup: { tags, conventions } } = this;
    if (
      this.#usedNodes.has(node) ||
      !script.text.slice(callee.start, callee.start + 12).match(
        /^(?:styl|css|create|make|with|tss|key|global|inject)/,
      )
    ) return;
    const styled = tags?.styledBy(callee, script);
    const builds = callee.type === "MemberExpression" &&
      /^(?:attrs|withConfig)$/.test(calledName(callee) ?? "");
    if (builds || (!styled && !this.#isStyleFunction(callee))) return;
    const first = this.facts.styles.length;
    const site = { ...this.#site(callee, "css-in-js"), seen: this.#usedNodes };
    for (const content of contents) this.#reader.read(content, script, site);
    const lands = styled && tags?.receiver(styled, conventions.classProp)?.target;
    this.collector.attach(first, undefined, lands);
  }

  #isStyleFunction(callee: Node): boolean {
    // tss-react takes its options first: `makeStyles()(styles)`, `tss.withParams().create(styles)`.
    if (callee.type === "CallExpression") {
      return calledName(callee.callee) === "makeStyles" && this.#isStyleFunction(callee.callee);
    }
    const name = calledName(callee) ?? "";
    if (!STYLE_FUNCTION.test(name)) return false;
    if (this.script.text.startsWith("tss.", callee.start)) return true;
    // A project often makes these two itself, to give them its theme.
    return this.project.tracer.values(callee, this.script).some((value) =>
      value.kind === "external"
        ? STYLE_PACKAGE.test(value.specifier)
        : /^(?:css|makeStyles)$/.test(name)
    );
  }
}
