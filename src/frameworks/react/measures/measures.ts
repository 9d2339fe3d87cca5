import type { Node } from "oxc-parser";
import { codeProblemsIn, type ReportProblem } from "../../../syntax/code_problems.ts";
import { ASPECTS, type Measures } from "../../measures.ts";
import { reportListKeys } from "./list_keys.ts";
import { ReachableJsx } from "./reachable_jsx.ts";

const RAW_HTML = "dangerouslySetInnerHTML";

function isConditional(node: Node): boolean {
  if (node.type !== "ObjectExpression") return node.type !== "Literal";
  return node.properties.some((item) => item.type !== "Property" || isConditional(item.value));
}

function reportJsxProblems(node: Node, report: ReportProblem): void {
  if (node.type === "JSXAttribute" && node.name.name === RAW_HTML) {
    report(node, "raw-html", "moderate", "Markup is inserted as raw HTML");
  } else reportListKeys(node, report);
}

export const measures: Measures = {
  measurable: () => ASPECTS,
  holdsMarkup: (path) => /\.[jt]sx$/i.test(path),
  props: {
    click: ["onClick"],
    keyboard: ["onKeyDown", "onKeyUp"],
    labelFor: ["htmlFor", "for"],
    filledByScript: ["ref", RAW_HTML],
    bookkeeping: ["key"],
  },
  wrapperTags: new Set(
    ["Fragment", "StrictMode", "Suspense"].flatMap((name) => [name, `React.${name}`]),
  ),
  implicitImports: ["React"],
  stylingVaries: ({ props }) =>
    props.some(({ name, complete, values, node }) =>
      name === "className"
        ? !complete || values.length !== 1
        : name === "style" && !!node && isConditional(node)
    ),
  codeProblems: ({ script }) => script ? codeProblemsIn(script, reportJsxProblems) : [],
  reachable: (script, onImport) => new ReachableJsx(script, onImport),
};
