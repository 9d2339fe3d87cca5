import { isEmptyAnswer } from "../../../grade/metrics.ts";
import { type Content, type Markup, markup } from "../../text/markup.ts";
import { formatValue } from "../../text/numbers.ts";
import type { Report, TaskSummary, TrialRow } from "../../report.ts";
import { inSentence } from "../../text/wording.ts";
import { armLabel, intro, linkTo, type Page, scroller, type View } from "../parts.ts";

const MOST_DOTS = 12;
const DEEPEST_SHADE = 42;

const STATES = {
  clean: "keeps to the design system",
  flawed: "departs from it",
  failed: "failed",
  error: "error",
  pending: "pending",
  done: "not checked",
};

function stateOf({ status, scores }: TrialRow): keyof typeof STATES {
  if (status !== "done") return status;
  if (isEmptyAnswer(scores)) return "failed";
  return scores.findings === null ? "done" : scores.findings > 0 ? "flawed" : "clean";
}

/** From 0 for the best mean in the grid to 1 for the worst. */
function shadeScale({ tasks, metrics: [metric] }: Report): (mean: number) => number {
  const means = tasks.flatMap((task) => Object.values(task.means)).filter((mean) => mean !== null)
    .sort((a, b) => metric.better === "lower" ? a - b : b - a);
  const [best, worst] = [means[0], means[means.length - 1]];
  return (mean) => best === worst ? 0 : (mean - best) / (worst - best);
}

/** A table of tasks by arms. `cell` draws the trials where the two meet. */
export function taskGrid(
  { report }: Page,
  label: string,
  cell: (trials: TrialRow[], task: TaskSummary) => Content,
): Markup {
  const byTask = Map.groupBy(report.trials, ({ task }) => task);
  const row = (task: TaskSummary): Markup => {
    const byArm = Map.groupBy(byTask.get(task.id) ?? [], ({ arm }) => arm);
    const cells = report.arms.map(({ id }) =>
      markup`<td>${
        byArm.has(id) ? cell(byArm.get(id)!, task) : markup`<small>not run</small>`
      }</td>`
    );
    return markup`<tr><th scope="row">${task.id} <small>${task.category}</small></th>${cells}</tr>`;
  };
  const head = report.arms.map(({ id }) => markup`<th scope="col">${armLabel(report, id)}</th>`);
  return scroller(
    label,
    markup`<table class="task-grid" style="--arms:${report.arms.length}">
      <thead><tr><th scope="col">Task</th>${head}</tr></thead>
      <tbody>${report.tasks.map(row)}</tbody>
    </table>`,
  );
}

export const tasks: View = {
  id: "tasks",
  label: "Tasks",
  render(page) {
    const { report } = page;
    const [metric] = report.metrics;
    const shadeOf = shadeScale(report);
    const cell = (trials: TrialRow[], task: TaskSummary): Markup => {
      const [{ id, arm, status }] = trials;
      const mean = task.means[arm];
      const shade = mean === null ? 0 : Math.round(shadeOf(mean) * DEEPEST_SHADE);
      const states = trials.map(stateOf);
      const told = [...Map.groupBy(states, (state) => STATES[state])].map(([state, own]) =>
        `${own.length} ${state}`
      );
      const value = mean !== null
        ? formatValue(mean, metric)
        : status === "done"
        ? "not measured"
        : status;
      return markup`<a class="heat" href="${linkTo(page, id)}" style="--shade:${shade}%">
        <b>${value}</b><span class="unseen">${task.id} in ${arm}: ${told.join(", ")}</span>
        <span class="dots">${
        states.slice(0, MOST_DOTS).map((state) => markup`<i class="dot ${state}"></i>`)
      }</span>
      </a>`;
    };
    const present = new Set<string>(report.trials.map(stateOf));
    const key = Object.entries(STATES).filter(([state]) => present.has(state))
      .map(([state, meaning]) => markup`<span><i class="dot ${state}"></i> ${meaning}</span>`);
    return markup`
      ${
      intro(
        "Tasks",
        `Mean ${
          inSentence(metric)
        } for each task and arm; a deeper shade is worse. Open a cell to see the arms side by side.`,
      )
    }
      <p class="legend"><span>Each mark is a trial:</span>${key}</p>
      ${taskGrid(page, "Tasks by arms", cell)}`;
  },
};
