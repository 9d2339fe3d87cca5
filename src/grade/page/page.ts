import { count, oneLine } from "../../system/text/plain_text.ts";
import type { Answer, Note, Result, ToolContext } from "../grader.ts";
import { unmeasured } from "../scoring.ts";
import { keepLog } from "../tools/run_tool.ts";
import { withoutFalseDark } from "./appearance/score.ts";
import type { Inspection } from "./inspect.ts";
import { type LoadedPage, visitOf } from "./visit.ts";

/** One for each rule that is broken, in however many views. */
function violationNotes(views: Inspection[]): Note[] {
  const all = views.flatMap(({ label, violations }) =>
    violations.map((one) => ({ ...one, label }))
  );
  return [...new Set(all.map(({ id }) => id))].map((id) => {
    const seen = all.filter((one) => one.id === id);
    const [{ help, impact, nodes }] = seen;
    const where = seen.length === views.length
      ? ""
      : ` in ${seen.map((one) => one.label).join(", ")}`;
    return {
      metric: "axeViolations",
      kind: id,
      severity: impact === "critical" ? "critical" : impact === "serious" ? "moderate" : "minor",
      text: `${help}: ${count(nodes.length, "element")}${where}, such as ${
        oneLine(nodes[0].html, 120)
      }`,
    };
  });
}

function doesNotRender(text: string): Result {
  return {
    scores: { renders: 0 },
    notes: [{ metric: "renders", text }],
    notMeasured: "There is no page for axe to examine",
  };
}

function resultOf(page: LoadedPage, context: ToolContext): Result {
  const { visible } = page;
  const views = withoutFalseDark(page.states);
  const errors = [...page.errors].map((text) => ({ metric: "pageErrors", text }));
  const raw = Object.fromEntries(views.map(({ label, violations }) => [label, violations]));
  const artifacts = [
    ...views.map(({ screenshot }) => screenshot),
    keepLog(context, "axe.json", "axe", JSON.stringify(raw, null, 2)),
    keepLog(
      context,
      "browser.log",
      "Browser",
      [
        ...page.errors,
        ...[...page.blocked].map((origin) => `Blocked a request to ${origin}`),
      ].join("\n") || "No errors.",
    ),
  ];
  if (visible === 0) {
    const empty = doesNotRender("The page is empty: no text, picture or control can be seen");
    const scores = { ...empty.scores, pageErrors: errors.length };
    return { ...empty, scores, notes: [...empty.notes, ...errors], artifacts };
  }
  const violations = violationNotes(views);
  const shown = { metric: "renders", text: `${visible} texts, pictures and controls can be seen` };
  return {
    scores: { renders: 1, axeViolations: violations.length, pageErrors: errors.length },
    notes: [shown, ...violations, ...errors],
    artifacts,
  };
}

export async function grade(answer: Answer, context: ToolContext): Promise<Result> {
  const visit = await visitOf(answer, context);
  if (visit.outcome === "loaded") return resultOf(visit, context);
  if (visit.outcome === "broken") return doesNotRender(visit.why);
  const notes = visit.notLoaded ? [{ metric: "renders", kind: "not-loaded", text: visit.why }] : [];
  return { ...unmeasured(visit.why), notes };
}
