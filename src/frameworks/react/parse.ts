import type { JSXElement } from "oxc-parser";
import type { Renderer, Unread } from "../../model/facts.ts";
import { identifier, memberAccess } from "../../syntax/make_nodes.ts";
import type { Script } from "../../syntax/script.ts";
import type { Scripts } from "../../syntax/scripts.ts";
import type { Attribute, StyleBlock, TemplateElement } from "../../syntax/template.ts";
import { calledName } from "../../syntax/values.ts";
import type { ParsedFile, SourceText } from "../framework.ts";
import { elementsIn, withoutBraces } from "./elements.ts";

const MAY_STYLE = /class|style/i;
const RENDERERS: [Renderer, RegExp][] = [
  ["image", /^(?:next\/og|@vercel\/og|satori|@react-pdf\/renderer)$/],
  ["mail", /^(?:@?react-email|@?jsx-email|@faire\/mjml-react|mjml-react)(?:$|\/)/],
  ["native", /^(?:@?react-native|expo|ink)(?:$|[/-])/],
];

function rendererOf(
  { moduleStatements }: Script,
  elements: TemplateElement[],
): Renderer | undefined {
  const [renderer] =
    RENDERERS.find(([, pattern]) =>
      moduleStatements.some(({ source }) => pattern.test(source!.value))
    ) ?? [];
  return renderer === "native" && elements.some(({ kind }) => kind === "html")
    ? undefined
    : renderer;
}

export function parse({ path, text }: SourceText, scripts: Scripts): ParsedFile {
  const script = scripts.parse(path, text);
  const elements = elementsIn(script);
  return {
    script,
    styleBlocks: elements.filter(({ tag }) => tag === "style").map(styleBlockOf),
    elements,
    comments: script.comments,
    unread: styledWithoutJsx(script),
    renderer: rendererOf(script, elements),
  };
}

function styleBlockOf({ start, end, attributes, node }: TemplateElement): StyleBlock {
  const attribute = (wanted: string): Attribute | undefined =>
    attributes.find(({ name }) => name === wanted);
  const html = attribute("dangerouslySetInnerHTML")?.expression;
  const expressions = html
    ? [memberAccess(html, identifier("__html", html), html)]
    : (node as JSXElement).children.filter(({ type }) => type !== "JSXText").map(withoutBraces);
  // styled-jsx scopes a <style jsx> to its component.
  return { start, end, scoped: !!attribute("jsx") && !attribute("global"), expressions };
}

function styledWithoutJsx({ calls, text }: Script): Unread[] {
  return calls.filter(({ callee, arguments: args }) =>
    args[1] && calledName(callee) === "createElement" &&
    MAY_STYLE.test(text.slice(args[1].start, args[1].end))
  ).map(({ start, end }) => ({ start, end, reason: "an element made without JSX" }));
}
