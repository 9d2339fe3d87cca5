import {
  experimentPath,
  loadExperiment,
  loadTasks,
  selectTasks,
} from "../experiment/experiment.ts";
import { loadPins } from "../experiment/pins.ts";
import { armCatalogs } from "../planning/arm_catalog.ts";
import { makePlan } from "../planning/plan.ts";
import { skipRuleFor } from "../planning/resolve_tasks.ts";
import { type Review, reviewTasks } from "./review.ts";

/** What the tasks of the experiment in `path` expect of each of its systems. */
export async function reviewExperiment(path: string): Promise<Review> {
  const experiment = loadExperiment(path);
  const { folder, pins } = experiment;
  const tasks = experiment.design === "arbitration"
    ? (await makePlan(experiment)).tasks
    : selectTasks(loadTasks(experiment), experiment);
  const review = reviewTasks(
    tasks,
    await armCatalogs(experiment, tasks),
    {
      pins: loadPins(pins && experimentPath(folder, pins)),
      ruleFor: (task) => skipRuleFor(task, experiment),
    },
  );
  return { ...review, sample: experiment.sample };
}
