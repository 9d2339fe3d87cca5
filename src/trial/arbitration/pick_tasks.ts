import type { Catalog } from "../../model/catalog.ts";
import { conceptsOf } from "../../model/concepts.ts";
import { lookUp } from "../../model/lookup.ts";
import { UserError } from "../../system/errors.ts";
import { wordsOf } from "../../system/text/names.ts";
import { candidatesFor, needsOf } from "../experiment/expectation.ts";
import type { Task } from "../experiment/task.ts";
import type { Shape } from "../run.ts";

/** Components that any page is made of, though no task asks for them. */
const ON_EVERY_PAGE = ["box", "stack", "flex", "container", "text", "heading"];

/** Words of a prop or value, and the words of the tasks that call for such a thing. */
const OCCASIONS: [RegExp, RegExp][] = [
  [
    /^(danger|critical|destructive|error|negative|bad|invalid)$/,
    /\b(delet|remov|disconnect|refus|fail|error|overdue|wrong)/i,
  ],
  [/^(success|positive|good)$/, /\b(succe|paid|complet|finish|delivered|healthy|confirm)/i],
  [/^(warning|caution|attention)$/, /\b(warn|nearly|almost|degraded|running out|closed)/i],
  [/^(loading|busy|pending)$/, /\b(load|wait|slow|upload|import)/i],
  [/^disabled$/, /\b(cannot be pressed|until|disabled|unavailable)/i],
];

function exercises(task: Task, { tags }: Shape, catalogs: Catalog[], orPerhaps: boolean): boolean {
  return catalogs.some((catalog) => {
    const components = tags.flatMap((tag) => lookUp(catalog, tag)).map(({ component }) =>
      component
    );
    if (components.flatMap(conceptsOf).some((id) => ON_EVERY_PAGE.includes(id))) return true;
    const names = components.flatMap(({ name, parent }) => [name, parent ?? name]);
    return needsOf(task.expect, catalog).some((need) =>
      [
        ...need.valid,
        ...(need.ways ?? []).map((way) => way.match(/\w+/)![0]),
        ...orPerhaps ? candidatesFor(need, catalog) : [],
      ].some((name) => names.includes(name))
    );
  });
}

function hasOccasion({ prompt }: Task, { props = [], value }: Shape): boolean {
  const words = (value === undefined ? props : [value]).flatMap(wordsOf);
  return OCCASIONS.some(([name, occasion]) =>
    words.some((word) => name.test(word)) && occasion.test(prompt)
  );
}

/**
 * The tasks that need a component which the arms differ in, in two groups: first those whose prompt
 * also calls for the prop or value.
 */
export function tasksExercising<T extends Task>(
  tasks: T[],
  choices: Shape[][],
  catalogs: Catalog[],
): [likeliest: T[], others: T[]] {
  const shapes = choices.flat();
  // A component that no task is sure to need is tried on those that perhaps do.
  const unsure = shapes.filter((one) =>
    !tasks.some((task) => exercises(task, one, catalogs, false))
  );
  const exercised = new Map(
    tasks.map((
      task,
    ) => [task, shapes.filter((one) => exercises(task, one, catalogs, unsure.includes(one)))]),
  );
  const picked = tasks.filter((task) => exercised.get(task)!.length > 0);
  if (picked.length === 0) {
    const [name] = shapes[0].tags[0].split(".");
    throw new UserError(
      `None of the ${tasks.length} tasks needs ${name}, so none would exercise the change`,
      {
        hint:
          `Add to \`tasks\` some of your own, each with \`expect: {components: [${name}]}\` in its task.yaml.`,
      },
    );
  }
  // A change that few tasks exercise must not be crowded out of a sample by one that many do.
  const [rarest] = choices.map((choice) =>
    picked.filter((task) => exercised.get(task)!.some((one) => choice.includes(one)))
  )
    .filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
  const isLikely = (task: T): boolean =>
    exercised.get(task)!.some((shape) => hasOccasion(task, shape)) ||
    (rarest.length < picked.length && rarest.includes(task));
  return [picked.filter(isLikely), picked.filter((task) => !isLikely(task))];
}
