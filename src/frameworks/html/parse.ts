import { type DefaultTreeAdapterTypes as Tree, parse as parsePage, parseFragment } from "parse5";
import type {
  Attribute,
  StyleBlock,
  TemplateElement,
  TemplateNode,
} from "../../syntax/template.ts";
import type { ParsedFile, SourceText } from "../framework.ts";

/** An expression of Lit or of a server's templates. */
const EXPRESSION = /\{|<[%?]/;
const BINDING_MARKS = /^(?:v-bind|bind)?[:.?[]|\]$/g;
/** With the ways in which Vue, Angular, Alpine and Lit write each. */
const KINDS: [RegExp, Attribute["kind"]][] = [
  [/^(?:(?:(?:v-bind|x-bind)?:)?class|\[(?:ng)?class\])$/i, "class"],
  [/^(?:(?:(?:v-bind|x-bind)?:)?style|\[(?:ng)?style\])$/i, "style"],
  [/^(?:v-bind$|\{)/, "spread"],
  [/^(?:[vx]-model|bind:|\[\()/, "model"],
  [/^(?:[@(]|(?:[vx]-)?on:)/, "event"],
];

export function parse(source: SourceText): ParsedFile {
  const { text, offset } = source;
  const options = { sourceCodeLocationInfo: true };
  const root = /<(?:html|body)[\s>]/i.test(text)
    ? parsePage(text, options)
    : parseFragment(text, options);
  const file: ParsedFile = { styleBlocks: [], elements: [], comments: [], unread: [] };

  function visit(node: Tree.Node, parent: number, siblings: TemplateNode[]): void {
    const location = node.sourceCodeLocation;
    if ("data" in node && location) {
      const [start, end] = [offset + location.startOffset, offset + location.endOffset];
      file.comments.push({ start, end, value: node.data });
    }
    if ("value" in node && node.value.trim()) siblings.push({ type: "text" });
    // An element with no start tag is one that the parser has supplied, such as <tbody>.
    if ("tagName" in node && node.sourceCodeLocation?.startTag) {
      if (node.tagName === "style") file.styleBlocks.push(...styleBlockOf(node, source));
      const element = elementOf(node, parent, source);
      siblings.push(element);
      siblings = element.children;
      parent = file.elements.push(element) - 1;
    }
    const holder = "content" in node ? node.content : node;
    for (const child of "childNodes" in holder ? holder.childNodes : []) {
      visit(child, parent, siblings);
    }
  }

  visit(root, -1, []);
  return file;
}

function styleBlockOf(node: Tree.Element, { text, offset }: SourceText): StyleBlock[] {
  const location = node.childNodes[0]?.sourceCodeLocation;
  if (!location) return [];
  const { startOffset, endOffset } = location;
  const scoped = node.attrs.some(({ name }) => name === "scoped");
  const css = text.slice(startOffset, endOffset);
  return [{ start: offset + startOffset, end: offset + endOffset, scoped, css }];
}

function elementOf(node: Tree.Element, parent: number, source: SourceText): TemplateElement {
  const { text, offset } = source;
  const { startTag, attrs: places = {} } = node.sourceCodeLocation!;
  const nameStart = startTag!.startOffset + 1;
  const written = text.slice(nameStart, nameStart + node.tagName.length);
  // The parser lowers the case that tells a framework's <Button> from <button>.
  const kind = node.tagName.includes("-")
    ? "custom"
    : /^[A-Z].*[a-z]/.test(written)
    ? "component"
    : "html";
  const attributes = node.attrs.map(({ name, value }) => {
    const { startOffset = nameStart, endOffset = nameStart } = places[name.toLowerCase()] ?? {};
    return attributeOf(name, value, text.slice(startOffset, endOffset), offset + startOffset);
  });
  return {
    type: "element",
    start: offset + nameStart,
    end: offset + nameStart + written.length,
    tag: kind === "component" ? written : node.tagName,
    kind,
    attributes,
    openingEnd: offset + startTag!.endOffset,
    parent,
    hasChildren: node.childNodes.some((child) => !("value" in child) || !!child.value.trim()),
    children: [],
  };
}

/** `written` is the whole attribute as it stands in the file, from `start`. */
function attributeOf(name: string, value: string, written: string, start: number): Attribute {
  const kind = KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? "prop";
  const binds = name.replace(BINDING_MARKS, "");
  const boundStyling = (kind === "class" || kind === "style") && name !== kind;
  const within = value ? written.indexOf(value, name.length) : -1;
  const from = start + Math.max(within, 0);
  return {
    start,
    end: start + name.length,
    kind,
    name,
    binds: binds === name ? undefined : binds,
    text: boundStyling || EXPRESSION.test(value)
      ? undefined
      : { start: from, end: from + value.length, verbatim: within >= 0, value },
  };
}
