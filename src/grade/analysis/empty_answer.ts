import type { ElementFact, FileFacts } from "../../model/facts.ts";
import { count } from "../../system/text/plain_text.ts";
import { withoutSpans } from "../../system/text/text_edits.ts";
import type { AnalysedFile, AnswerAnalysis } from "./answer_analysis.ts";
import {
  hasOwnText,
  isBareWrapper,
  isLocalComponent,
  mayReceiveChildren,
  showsContent,
} from "./elements.ts";

/** This many empty coloured boxes count as content, as in a skeleton or a bar chart. */
const FEWEST_SHAPES = 3;
const PLAIN_TEXT_TAG = /^(div|span|p|h[1-6]|main|section|article|header|strong|em|b|i|html|body)$/;
const MOST_IN_A_PLACEHOLDER = 3;

/** The code without what reformatting and comments change. */
function normalisedCode({ text, comments }: FileFacts): string {
  return withoutSpans(text, comments).replace(/[\s;,(){}'"]/g, "");
}

function showsSomething(file: AnalysedFile, analysis: AnswerAnalysis): boolean {
  const { facts, rendered, reachable, styles } = file;
  // A component that the answer defines is judged by its own elements, not by its tag.
  const isOwn = (element: ElementFact): boolean => {
    if (!element.template.reference || !isLocalComponent(element)) return false;
    const source = facts.imports.find(({ local }) => local === element.tag.split(".")[0]);
    const path = source && analysis.check.resolveImport(facts.path, source.specifier);
    return !source || analysis.files.some((other) => other.facts.path === path);
  };
  const painted = styles.filter(({ element, property }) =>
    element?.children.length === 0 && property?.startsWith("background")
  );
  return !!reachable?.showsLooseText ||
    new Set(painted.map(({ element }) => element)).size >= FEWEST_SHAPES ||
    rendered.some((element) =>
      isOwn(element)
        ? hasOwnText(element) || mayReceiveChildren(element)
        : showsContent(element, file)
    );
}

/** Why the answer counts as empty, if it does. */
export function whyEmpty(analysis: AnswerAnalysis): string | undefined {
  const { check, files, tests, unchecked } = analysis;
  const broken = check.unparsed.find(({ file }) => !tests.has(file));
  if (broken) return `${broken.file} does not parse, at line ${broken.line}: ${broken.reason}`;
  if (unchecked.length > 0) {
    return `The page is built from ${unchecked[0]}, which cannot be checked`;
  }
  if (files.length === 0) return "The answer has no interface code";
  const changed = files.some(({ facts, before, elements, styles }) =>
    !before || elements.length + styles.length > 0 ||
    normalisedCode(facts) !== normalisedCode(before)
  );
  if (!changed) return "The answer changes only comments and formatting";
  if (files.some((file) => file.facts.unreadMarkup || showsSomething(file, analysis))) {
    return undefined;
  }
  const hasMarkup = files.some(({ facts, measures }) => measures.holdsMarkup(facts.path));
  if (!hasMarkup && files.some(({ styles, facts }) => styles.length + facts.tokens.length > 0)) {
    return undefined;
  }
  return `Nothing in the answer's ${count(files.length, "file")} would show on a page`;
}

/** The answer is a line or two of text, as a placeholder is. */
export function isOnlyText({ files }: AnswerAnalysis): boolean {
  const elements = files.flatMap((file) =>
    file.rendered.filter((element) => element.hasSpread || !isBareWrapper(element, file))
  );
  const isTrivial = ({ kind, tag, props, hasSpread, hasChildren }: ElementFact): boolean =>
    !hasSpread && (kind === "html" ? PLAIN_TEXT_TAG.test(tag) : props.length === 0 && !hasChildren);
  // What an imported component of the project holds is not known here.
  const onlyDelegates = elements.length === 1 && isLocalComponent(elements[0]);
  return elements.length <= MOST_IN_A_PLACEHOLDER && elements.every(isTrivial) && !onlyDelegates;
}
