import { basename } from "node:path";
import type { Grade, JudgedTrial, JudgeRequest } from "../grader.ts";
import { notesOn, whyNothingRuns } from "../analysis/tool_results.ts";

/** Model APIs shrink or refuse the images of a request that has over 20. */
const MOST_IMAGES = 18;
/** The page grader's screenshots that a judge sees, the most telling first. */
const VIEWS = { "light-1280.png": "laptop", "light-390.png": "phone", "dark-1280.png": "dark" };

/** Each answer's screenshots, under names that tell only its place in `order`. */
export function screenshotsFor(order: JudgedTrial[]): JudgeRequest["images"] {
  const views = Object.entries(VIEWS).slice(0, Math.max(1, Math.floor(MOST_IMAGES / order.length)));
  return order.flatMap(({ screenshots }, place) =>
    views.flatMap(([file, view]) => {
      const path = screenshots.find((one) => basename(one) === file);
      return path ? { name: `answer-${place + 1}-${view}.png`, path } : [];
    })
  );
}

/** What the browser showed of an answer, a line each. It holds no score, which a judge would echo. */
export function browserResults(grades: Grade[] = []): string[] {
  const broken = whyNothingRuns(grades);
  if (broken) return [broken];
  const checks = grades.flatMap(({ checks = [] }) => checks).map(({ name, outcome, step, seen }) =>
    outcome === "failed" ? `failed: ${name} (at ${step}: ${seen})` : `${outcome}: ${name}`
  );
  const faults = notesOn(grades, "appearance")?.filter(({ kind }) => kind) ?? [];
  return [...checks, ...faults.map(({ text }) => text)];
}
