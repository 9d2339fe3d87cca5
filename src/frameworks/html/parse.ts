import { type DefaultTreeAdapterTypes as Tree, parse, parseFragment } from "parse5";
import type { ElementFact, FileFacts, PropFact } from "../../model/facts.ts";
import type { Project } from "../../check/project/project.ts";
import { classDecision, wordsIn } from "../../check/styles/decisions.ts";
import { propDecisions } from "../../check/styles/prop_styles.ts";
import { parseSheet, type Sheet } from "../../theme/css/sheet.ts";
import { addSheetFacts } from "../../check/styles/sheet_facts.ts";

/** An expression of Svelte, Astro, Lit or a server's templates. */
const EXPRESSION = /\{|<[%?]/;
const BOUND_STYLING =
  /^(?:(?:v-bind|x-bind)?:(?:class|style)|\[(?:ng)?(?:class|style)\]|class:list)$/i;

/** Adds the elements and styling of HTML to `facts`. `offset` is where `html` starts in the file. */
export function addMarkupFacts(
  facts: FileFacts,
  html: string,
  offset: number,
  project: Project,
): void {
  const options = { sourceCodeLocationInfo: true };
  const root = /<(?:html|body)[\s>]/i.test(html)
    ? parse(html, options)
    : parseFragment(html, options);
  const sheets: Sheet[] = [];
  const elements: ElementFact[] = [];

  function readStyle({ attrs, childNodes: [content] }: Tree.Element): void {
    if (!content?.sourceCodeLocation) return;
    const { startOffset, endOffset } = content.sourceCodeLocation;
    const has = (pattern: RegExp): boolean =>
      attrs.some(({ name, value }) => pattern.test(`${name}=${value}`));
    const scoped = has(/^(?:scoped|module)=/) ||
      (/\.(?:svelte|astro)$/.test(facts.path) && !has(/global/));
    const sheet = parseSheet(facts.path, html.slice(startOffset, endOffset), offset + startOffset);
    addSheet(sheet, scoped ? "css-module" : "stylesheet");
    sheets.push(sheet);
    facts.comments.push(...sheet.comments);
  }

  function addSheet(sheet: Sheet, medium: "css-module" | "stylesheet" | "inline"): void {
    addSheetFacts(facts, sheet, medium, project);
    if (!sheet.error) return;
    const { offset: start, message } = sheet.error;
    facts.unread.push({ start, end: start, reason: `CSS that does not parse: ${message}` });
  }

  function visit(node: Tree.Node, parent?: ElementFact): void {
    const location = node.sourceCodeLocation;
    if ("data" in node && location) {
      facts.comments.push({
        start: offset + location.startOffset,
        end: offset + location.endOffset,
        value: node.data,
      });
    }
    if ("tagName" in node && node.sourceCodeLocation?.startTag) {
      if (node.tagName === "style") readStyle(node);
      const element = describeElement(node, html, offset, project);
      element.parent = parent;
      parent?.children.push(element);
      elements.push(parent = element);
    }
    const holder = "content" in node ? node.content : node;
    if ("childNodes" in holder) { for (const child of holder.childNodes) visit(child, parent); }
  }

  function readAttribute(element: ElementFact, prop: PropFact): void {
    const [written] = prop.values;
    const styled = prop.name === "class" || prop.name === "style";
    if (BOUND_STYLING.test(prop.name) || (styled && !written)) {
      facts.unread.push({
        start: prop.start,
        end: prop.end,
        reason: "styling that is worked out at run time",
      });
    } else if (prop.name === "style") {
      addSheet(parseSheet(facts.path, String(written.value), written.start), "inline");
    } else if (prop.name === "class") {
      for (const [name, within] of wordsIn(String(written.value))) {
        const start = written.start + within;
        const at = { start, end: start + name.length, verbatim: written.verbatim };
        facts.styles.push(classDecision(name, project.stylingOf(facts.path), at, sheets));
      }
    } else facts.styles.push(...propDecisions(element, prop));
  }

  visit(root);
  for (const element of elements) {
    facts.elements.push(element);
    const first = facts.styles.length;
    for (const prop of element.props) readAttribute(element, prop);
    for (const made of facts.styles.slice(first)) {
      Object.assign(made, {
        element,
        rule: undefined,
        styles: made.medium === "prop" ? undefined : element.styles,
      });
    }
  }
}

function describeElement(
  node: Tree.Element,
  html: string,
  offset: number,
  { index }: Project,
): ElementFact {
  const { startTag, attrs: places = {} } = node.sourceCodeLocation!;
  const nameStart = startTag!.startOffset + 1;
  const written = html.slice(nameStart, nameStart + node.tagName.length);
  // The parser lowers the case that tells a framework's <Button> from <button>.
  const kind = node.tagName.includes("-")
    ? "custom"
    : /^[A-Z].*[a-z]/.test(written)
    ? "component"
    : "html";
  const component = index.customElements.get(node.tagName);
  const target = component && { component, api: component };
  const props = node.attrs.map(({ name, value }): PropFact => {
    const { startOffset = nameStart, endOffset = nameStart } = places[name.toLowerCase()] ?? {};
    const within = value ? html.slice(startOffset, endOffset).indexOf(value, name.length) : -1;
    const start = offset + startOffset;
    const from = start + Math.max(within, 0);
    const complete = !EXPRESSION.test(value);
    const values = complete
      ? [{ start: from, end: from + value.length, verbatim: within >= 0, value }]
      : [];
    return { start, end: start + name.length, name, values, complete };
  });
  return {
    start: offset + nameStart,
    end: offset + nameStart + written.length,
    tag: kind === "component" ? written : node.tagName,
    kind,
    target,
    styles: target,
    props,
    hasSpread: props.some(({ name }) => name === "v-bind" || name.startsWith("{")),
    hasChildren: node.childNodes.some((child) => !("value" in child) || !!child.value.trim()),
    openingEnd: offset + startTag!.endOffset,
    children: [],
  };
}
