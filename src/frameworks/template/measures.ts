import type { Node } from "oxc-parser";
import type { FileFacts } from "../../model/facts.ts";
import { codeProblemsIn, type ReportProblem } from "../../syntax/code_problems.ts";
import { walkTree } from "../../syntax/walk.ts";
import { ASPECTS, type Measures } from "../measures.ts";
import { ReachableMarkup } from "../reachable_markup.ts";
import { componentFileOf, type ElementNode, type TextNode } from "./component_file.ts";
import type { Markup, MarkupList } from "./markup.ts";

/** Follows a component's markup as well as its code. */
export class ReachableTemplate extends ReachableMarkup {
  /** Notes a tag that the file does not declare. */
  protected undeclared(name: string, start: number): void {
    this.undeclaredTags.push({ name, start });
  }

  protected override visit(node: Node): void {
    const markup = node as Node | ElementNode | TextNode;
    if (markup.type === "MarkupText") {
      if (markup.words) this.phrases.push(markup.words);
      this.showsLooseText ||= markup.isLoose && !!markup.words;
    } else if (markup.type === "MarkupElement") {
      this.rendered.add(node);
      this.phrases.push(...markup.words.split(/[ .]/));
      let head = markup.reference;
      while (head?.type === "MemberExpression") head = head.object;
      if (head?.type !== "Identifier") this.visitIf(true, head ?? null);
      else if (!this.refer(head.name, head.start)) this.undeclared(head.name, head.start);
      return markup.body.forEach((inner) => this.visit(inner));
    }
    super.visit(node);
  }
}

function reportKey({ key, names: [item, index], ...at }: MarkupList, report: ReportProblem): void {
  if (!key) return report(at, "missing-key", "moderate", "An item of a list has no key");
  // Placeholders made by counting have nothing else to go by.
  const counts = at.list.type === "Literal" || item?.type === "Identifier" && item.name[0] === "_";
  if (counts || index?.type !== "Identifier") return;
  const names = new Set<string>();
  walkTree(key, (node) => void (node.type === "Identifier" && names.add(node.name)));
  if (names.size === 1 && names.has(index.name)) {
    report(at, "index-key", "minor", "An item of a list is keyed by its index");
  }
}

/** `holder` is where the markup's element stands, whose attribute may be what inserts HTML. */
function reportMarkup(
  markup: Markup[],
  holder: { start: number },
  report: ReportProblem,
  needsKeys: boolean,
): void {
  for (const item of markup) {
    if (item.type === "text" && item.isHtml) {
      report(item.expression ?? holder, "raw-html", "moderate", "Markup is inserted as raw HTML");
    }
    if (item.type === "code" || item.type === "text") continue;
    if (item.type === "each" && needsKeys) reportKey(item, report);
    if (item.type === "if") reportMarkup(item.otherwise, holder, report, needsKeys);
    reportMarkup(item.children, item.type === "element" ? item : holder, report, needsKeys);
  }
}

function problemsIn({ script }: FileFacts, needsKeys: boolean): ReturnType<typeof codeProblemsIn> {
  const file = script && componentFileOf(script);
  if (!file) return [];
  const problems = codeProblemsIn(script);
  reportMarkup(
    file.markup,
    { start: 0 },
    ({ start }, kind, severity, text) => problems.push({ kind, severity, text, start }),
    needsKeys,
  );
  return problems;
}

/** The measures of any framework whose files `componentFile` reads. */
export function templateMeasures({ needsKeys = true } = {}): Measures {
  return {
    measurable: () => ASPECTS,
    holdsMarkup: () => true,
    props: {
      click: ["on:click", "onclick"],
      keyboard: ["on:keydown", "on:keyup", "onkeydown", "onkeyup"],
      labelFor: ["for"],
      filledByScript: ["ref"],
      bookkeeping: ["key"],
    },
    wrapperTags: new Set(),
    implicitImports: [],
    stylingVaries: ({ props }) =>
      props.some(({ kind, node }) => (kind === "class" || kind === "style") && !!node),
    codeProblems: (file) => problemsIn(file, needsKeys),
    reachable: (script, onImport) => new ReachableTemplate(script, onImport),
  };
}
