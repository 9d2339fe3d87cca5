import valueParser, { type Node } from "postcss-value-parser";
import type { StyleDecision } from "../../model/facts.ts";
import { STYLESHEET_FILE } from "../../theme/css/stylesheet_file.ts";
import { valueAtCompileTime } from "./compiled_variables.ts";
import { type PackageFiles, packageFiles } from "./package_files.ts";
import type { Doubt, Proposal } from "./proposal.ts";
import { isSameValue } from "./same_value.ts";
import { declarationsIn, surroundings } from "./sheet_nodes.ts";
import { type Resolved, valueOnPages } from "./variables.ts";

/** Functions that only a browser evaluates, in plain CSS. */
const BROWSER_FUNCTION =
  /^(?:(?:repeating-)?(?:linear|radial|conic)-gradient|color-mix|drop-shadow)$/;
/** At-rules whose declarations end up on elements. */
const STYLING_AT_RULE =
  /^(?:media|supports|layer|container|scope|starting-style|(?:-webkit-)?keyframes|utility|variant|screen|mixin|include|if|else|each|for|while|at-root)$/;
/** What may stand beside the value: no operator, interpolation, escape or vendor's keyword. */
const PLAIN_WORD =
  /^(?:[+-]?[\d.]+[a-z%]*|#[\da-f]+|(?:[\w-]+\.)?[$@][\w-]+|[a-z][a-z-]*|!important)$/i;
const MAIL_MARKUP = /<!--\[if[^\]]*mso|\bmso-|x-apple-disable|cellpadding=|<mj-/i;

const COMPILED = "the value may be worked on before a browser sees it";

/** Whether the part of a value between two offsets is one whole term, which nothing computes with. */
function isWholeTerm(nodes: Node[], start: number, end: number, isPlainCss: boolean): boolean {
  const isPlain = (node: Node): boolean =>
    node.type === "word"
      ? PLAIN_WORD.test(node.value)
      : node.type === "function"
      ? /^[a-z]/i.test(node.value)
      : node.type === "space" || (node.type === "div" && (node.value === "," || isPlainCss));
  const term = nodes.find((node) => node.sourceIndex <= start && end <= node.sourceEndIndex);
  if (!term || !nodes.every(isPlain)) return false;
  if (term.sourceIndex === start && term.sourceEndIndex === end) return true;
  return isPlainCss && term.type === "function" && BROWSER_FUNCTION.test(term.value) &&
    isWholeTerm(term.nodes, start, end, isPlainCss);
}

function stylesheetDoubt({ at, facts }: Proposal<StyleDecision>, files: PackageFiles): Doubt {
  const node = declarationsIn(facts.path, files, facts.text).get(at.start);
  if (!node) return COMPILED;
  const isLess = /\.less$/i.test(facts.path);
  for (const outer of surroundings(node)) {
    const head = outer.type === "rule" ? outer.selector : outer.params;
    const isInArguments = head.split("(").length > head.split(")").length;
    if (isInArguments || (outer.type === "atrule" && !STYLING_AT_RULE.test(outer.name))) {
      return COMPILED;
    }
  }
  // Less reads a declaration back as `$color`, `.rule[color]` or, for the last one, `.mixin()[]`.
  const lookUp = new RegExp(
    `[\\w)\\]]\\[(?:\\$?${at.property}|@@[\\w-]+|\\$@[\\w-]+)?\\]|\\$\\{?${at.property}(?![\\w-])`,
  );
  if (isLess && files.anySheetHas(lookUp)) return COMPILED;
}

function embeddedDoubt({ at, facts }: Proposal<StyleDecision>, files: PackageFiles): Doubt {
  if (facts.script && /\.[cm]?[jt]sx?$/i.test(facts.path)) {
    // Markup and `<style>` text that a script makes may be sent anywhere.
    const isComponentCss = at.medium === "css-in-js" || at.medium === "css-module";
    return isComponentCss ? undefined : "dsx cannot tell what page the styles end up on";
  }
  return files.once(`markup ${facts.path}`, () => {
    if (MAIL_MARKUP.test(facts.text)) return "mail clients do not read custom properties";
    const languages = facts.text.matchAll(/<style\b[^>]*\blang=["']?(\w+)/g);
    if ([...languages].some(([, language]) => !/^(?:s|post)?css$/.test(language))) return COMPILED;
  });
}

function placeDoubt(proposal: Proposal<StyleDecision>, files: PackageFiles): Doubt {
  const { at, edits: [edit], facts } = proposal;
  const { property = "", value = "" } = at;
  const valueStart = at.end - value.length;
  const isDeclaration = at.medium !== "prop" && /^(?!mso-)-?[a-z][a-z-]*$/.test(property) &&
    facts.text.startsWith(value, valueStart) &&
    facts.text.slice(at.start, valueStart).replace(/\s*:\s*$/, "").toLowerCase() === property;
  if (!isDeclaration) return "the value may not be read as CSS";
  const isPlainCss = /\.(?:css|html?)$/i.test(facts.path) || /\.[cm]?[jt]sx?$/i.test(facts.path);
  const [start, end] = [edit.start - valueStart, edit.end - valueStart];
  if (!isWholeTerm(valueParser(value).nodes, start, end, isPlainCss)) return COMPILED;
  if (at.rule?.selector.includes("::backdrop")) return "::backdrop may not inherit variables";
  return STYLESHEET_FILE.test(facts.path)
    ? stylesheetDoubt(proposal, files)
    : embeddedDoubt(proposal, files);
}

function valueOf(written: string, path: string, files: PackageFiles): Resolved {
  if (!written.includes("var(")) return valueAtCompileTime(written, path, files);
  if (files.isNative) return { doubt: "React Native has no custom properties" };
  // Old versions of Sass and Less try to compute the `hsl()` round a variable.
  if (!written.startsWith("var(") && /\.(?:s[ac]ss|less)$/i.test(path)) return { doubt: COMPILED };
  return valueOnPages(written, path, files);
}

/** For a raw value in a CSS declaration that would become a variable. */
export function declarationDoubt(proposal: Proposal<StyleDecision>): Doubt {
  const { edits: [edit], facts, project } = proposal;
  const files = packageFiles(facts.path, project);
  const doubt = placeDoubt(proposal, files);
  if (doubt) return doubt;
  const found = files.once(
    `value ${edit.text} ${facts.path}`,
    () => valueOf(edit.text, facts.path, files),
  );
  if ("doubt" in found) return found.doubt;
  const raw = facts.text.slice(edit.start, edit.end);
  if (!isSameValue(raw, found.value, files)) return `${edit.text} may not be exactly ${raw}`;
}
