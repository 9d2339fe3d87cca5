import type { ElementFact, FileFacts, PropFact } from "../../model/facts.ts";
import type { StyleBlock } from "../../syntax/template.ts";
import type { Project } from "../project/project.ts";
import { classDecision, wordsIn } from "../styles/decisions.ts";
import { holdsStyleValues, propDecisions, takesAllCss } from "../styles/prop_styles.ts";
import { identityOf, type Markup } from "./elements.ts";
import { ScriptStyles } from "./script_styles.ts";
import { StyleCollector } from "./style_collector.ts";

/** Finds every styling decision in a file's style blocks, elements and script. */
export class MarkupStyles {
  readonly #collector: StyleCollector;
  readonly #script?: ScriptStyles;

  constructor(
    private readonly facts: FileFacts,
    private readonly markup: Markup,
    private readonly project: Project,
  ) {
    this.#collector = new StyleCollector(facts, project);
    this.#script = markup.script && new ScriptStyles(markup.script, markup, this.#collector);
  }

  read(elements: ElementFact[]): void {
    const { markup } = this;
    for (const block of markup.styleBlocks) this.#readBlock(block);
    for (const element of elements) this.#readElement(element);
    this.#script?.readUnused();
    for (const unread of markup.unread) this.#collector.unread(unread, unread.reason);
  }

  #readBlock(block: StyleBlock): void {
    const medium = block.scoped ? "css-module" : "stylesheet";
    if ("expressions" in block) return this.#script?.readBlock(block.expressions, block, medium);
    const { css, start, language = "css" } = block;
    if (!/^(?:(?:s|p|post)?css|less|sass)$/.test(language)) {
      return this.#collector.unread(block, `a <style> in ${language}`);
    }
    const sheet = this.#collector.readCss(css, start, medium, undefined, language);
    this.#collector.sheets.push(sheet);
    this.facts.comments.push(...sheet.comments);
  }

  #readElement(element: ElementFact): void {
    const { styles } = this.facts;
    for (const prop of element.props) {
      const isStyling = prop.kind === "class" || prop.kind === "style";
      const first = styles.length;
      if (prop.kind === "slot" || prop.kind === "directive") continue;
      // Most props are handlers and data, with no literal value.
      if (!isStyling && prop.values.length === 0) {
        if (!holdsStyleValues(element, prop)) continue;
        this.#script?.readStyleProp(prop.name, prop.node!);
        this.#collector.attach(first, element, undefined);
        continue;
      }
      let lands = element.styles;
      if (isStyling || this.#holdsClasses(element, prop)) {
        this.#readStyling(element, prop);
        if (prop.styles || !isStyling) lands = this.#forwardedClasses(prop);
      } else styles.push(...propDecisions(element, prop));
      if (styles.length > first) this.#collector.attach(first, element, lands);
    }
    if (!element.hasSpread) return;
    const first = styles.length;
    for (const { kind, expression } of element.template.attributes) {
      if (kind === "spread" && expression) this.#script?.readSpread(expression);
    }
    this.#collector.attach(first, element, element.styles);
  }

  #readStyling(element: ElementFact, prop: PropFact): void {
    const { kind, node, library, values: [written] } = prop;
    const { styles } = this.facts;
    const collector = this.#collector;
    if (node && this.#script) {
      const themed = library && takesAllCss(element)
        ? "props"
        : library === "themed"
        ? "sx"
        : undefined;
      if (kind !== "style") this.#script.readClasses(node, prop.styles === "parts");
      else this.#script.readStyles(node, library ? "css-in-js" : "inline", themed);
    } else if (!written) collector.unread(prop, "styling that is worked out at run time");
    else if (kind === "style") {
      const first = styles.length;
      collector.readCss(String(written.value), written.start, "inline");
      for (const made of styles.slice(first)) made.rule = undefined;
    } else {
      for (const [name, within] of wordsIn(String(written.value))) {
        const start = written.start + within;
        const at = { start, end: start + name.length, verbatim: written.verbatim };
        styles.push(
          classDecision(
            name,
            collector.styling,
            at,
            collector.sheets,
            element.conventions.framework === "angular" ? this.facts.path : undefined,
          ),
        );
      }
    }
  }

  /** The catalog component that a wrapper gives this prop to as its classes. */
  #forwardedClasses({ kind, forwardedTo }: PropFact): ElementFact["styles"] {
    const asClasses = kind !== "style" && forwardedTo?.name === this.markup.conventions.classProp;
    return asClasses ? forwardedTo.target : undefined;
  }

  /** A local component may take classes under any name: `<Stat tone="text-red-600">`. */
  #holdsClasses({ kind, target, template }: ElementFact, prop: PropFact): boolean {
    const { markup, project } = this;
    return kind === "component" && !target && !prop.spread &&
      prop.values.some(({ value }) => /[a-z]-/.test(String(value))) &&
      !!markup.tags?.takesClasses(identityOf(template, markup, project), prop.name);
  }
}
