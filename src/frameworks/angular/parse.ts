import type { Span } from "../../syntax/lines.ts";
import { identifier } from "../../syntax/make_nodes.ts";
import { rememberFiles } from "../../syntax/scripts.ts";
import { componentFile } from "../template/component_file.ts";
import type { Markup } from "../template/markup.ts";
import type { ReadFile } from "../template/tags.ts";
import { hostBindings, STRING } from "./host_bindings.ts";
import { TemplateReader } from "./template.ts";

/** Strings and comments are passed over whole, so that nothing in them is taken for code. */
const PIECE = new RegExp(
  String
    .raw`${STRING}|//.*|/\*[^]*?\*/|@(?:Component|Directive)\(|\b(?:template|styles)\s*:|\bhost\s*:\s*\{|[()[\],}]`,
  "g",
);

interface InlineBlocks {
  /** What stands inside the quotes of each `template` and `styles` of a script's components. */
  templates: Span[];
  styles: Span[];
  hosts: Span[];
  /** The first value of each key that is more than strings, such as a constant, from its key on. */
  computed: { templates?: Span; styles?: Span };
}

const noBlocks = (): InlineBlocks => ({ templates: [], styles: [], hosts: [], computed: {} });

function inlineBlocks(text: string): InlineBlocks {
  const blocks = noBlocks();
  let host: Span | undefined;
  let depth = 0;
  let into: "templates" | "styles" | undefined;
  let [keyStart, previousEnd] = [0, 0];
  for (const { 0: piece, index } of text.matchAll(PIECE)) {
    const code = into && /^\s*[\w$+.]+/.exec(text.slice(previousEnd, index));
    if (into && code) {
      blocks.computed[into] ??= { start: keyStart, end: previousEnd + code[0].length };
    }
    previousEnd = index + piece.length;
    if (piece[0] === "@") depth = 1;
    else if (depth === 0 || piece[0] === "/") continue;
    else if (piece[0] === "h") blocks.hosts.push(host = { start: index, end: index });
    else if (piece === "}") {
      if (host) host.end = index;
      host = undefined;
    } else if (/^[([]$/.test(piece)) depth++;
    else if (/^[)\]]$/.test(piece)) depth--;
    else if (/^["'`]/.test(piece)) {
      if (into) blocks[into].push({ start: index + 1, end: previousEnd - 1 });
    } else if (depth === 1) {
      into = piece === "," ? undefined : piece[0] === "t" ? "templates" : "styles";
      keyStart = index;
    }
    if (depth === 0) into = undefined;
  }
  return blocks;
}

/** An external template, or a script whose components may have theirs inline. */
export const readAngularFile: ReadFile = rememberFiles((path, text, lean) => {
  const whole = { start: 0, end: text.length };
  const isScript = !/\.html?$/i.test(path);
  const { templates, styles, hosts, computed } = isScript
    ? inlineBlocks(text)
    : { ...noBlocks(), templates: [whole] };
  const reader = new TemplateReader(text);
  // A template names the members of its class, and must not see the script's variables.
  const hidden = new Set(isScript ? text.match(/(?<=\b(?:const|let|var|function)\s+)[\w$]+/g) : []);
  const scoped = (span: Span, children: Markup[]): Markup & Span => ({
    type: "scope",
    ...span,
    names: [...hidden].map((name) => ({ pattern: identifier(name, span) })),
    children,
  });
  const markup = [
    ...templates.map((span) => scoped(span, reader.read(span))),
    ...(isScript ? hostBindings(text, hosts) : []).map((binding) =>
      scoped({ start: binding.key.start, end: binding.value!.end }, [reader.host(binding)])
    ),
  ].sort((a, b) => a.start - b.start);
  const file = componentFile({
    path,
    text,
    scripts: isScript ? [whole] : [],
    language: "ts",
    markup,
    expressions: reader.expressions,
    isLenient: true,
    styleBlocks: styles.map((span) => ({
      ...span,
      scoped: true,
      css: text.slice(span.start, span.end),
    })),
    comments: reader.comments,
    unread: computed.styles
      ? [{ ...computed.styles, reason: "styles that are not written out" }]
      : [],
    error: reader.error,
  }, lean);
  const hasHoles = isScript &&
    templates.some(({ start, end }) => /(?<!\\)\$\{(?!\{)/.test(text.slice(start, end)));
  const mark = computed.templates
    ? text.slice(computed.templates.start, computed.templates.end)
    : hasHoles && "${";
  if (mark) file.unreadMarkup = { title: "computed template", mark };
  return file;
});
