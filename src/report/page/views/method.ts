import { markup } from "../../text/markup.ts";
import { formatTime } from "../../text/numbers.ts";
import type { Report } from "../../report.ts";
import { armsTable, judgesTable, type Table } from "../../text/tables.ts";
import { intro, section, table, type View } from "../parts.ts";

const TERMS = {
  "Tasks are the sample": "Repeats of a task are averaged first. Two arms are compared on the " +
    "tasks that both have, by a sign-flip test on the differences.",
  "One metric decides": "It was declared before the run. With several arms, and for all other " +
    "metrics, p is corrected by Holm's method. A verdict needs p ≤ 0.05.",
  "Inconclusive is not equal":
    "It means that these tasks cannot tell. The number of tasks needed " +
    "assumes that the gap seen is the true one.",
  "Doing less does not win": "An arm that delivers significantly less than another is not called " +
    "better on anything, and one that delivers less than before fails the gate.",
  "Failures count, errors do not": "A trial that failed or delivered nothing counts as the worst " +
    "in every comparison. One that met a rate limit or a dead server is left out.",
};

function runsTable({ runs }: Report): Table {
  return {
    head: ["Started (UTC)", "Experiment", "dsx", "Sandbox", "Graders"],
    rows: runs.map(({ started, name, dsxVersion, sandbox, graders }) => [
      formatTime(started),
      name,
      dsxVersion,
      sandbox,
      Object.entries(graders).map(([id, version]) => `${id} v${version}`).join(", "),
    ]),
  };
}

export const method: View = {
  id: "method",
  label: "Method",
  render({ report }) {
    const terms = Object.entries(TERMS).map(([term, meaning]) =>
      markup`<div class="card"><dt>${term}</dt><dd>${meaning}</dd></div>`
    );
    return markup`
      ${intro("Method", "What was run, and how to read the figures.")}
      <dl class="terms">${terms}</dl>
      ${section("Arms", "", table(report, "Arms", armsTable(report)))}
      ${section("Runs", "", table(report, "Runs", runsTable(report)))}
      ${
      report.judges.length > 0 &&
      section(
        "Judges",
        "How often a judge gave the same mark from one pass to the next.",
        table(report, "Judges", judgesTable(report)),
      )
    }`;
  },
};
