import { groupsOf } from "../../system/collections/groups.ts";
import type { ArmRecord, RunRecord } from "../../trial/run.ts";
import type { LostNeed } from "../report.ts";

type Setup = Pick<RunRecord, "arms" | "tasks">;
type Needs = NonNullable<ArmRecord["needs"]>;

/** A run from before arms recorded their needs tells of them in its tasks' expectations. */
function needsIn({ tasks }: Setup, { id, needs }: ArmRecord): Needs {
  return needs ?? Object.fromEntries(
    tasks.flatMap(({ expectations }) => expectations[id]?.components ?? [])
      .map(({ need, valid }) => [need, { components: valid }]),
  );
}

/** Each need that an arm has in both runs and has no component for now, with what met it then. */
function withoutComponent(before: Setup, after: Setup) {
  return after.arms.flatMap((arm) => {
    const namesake = before.arms.find(({ id }) => id === arm.id);
    const earlier = new Map(Object.entries(namesake ? needsIn(before, namesake) : {}));
    return Object.entries(arm.needs ?? {})
      .filter(([need, { components }]) => components.length === 0 && earlier.has(need))
      .map(([need, { ways = [] }]) => ({ need, arm: arm.id, ways, was: earlier.get(need)! }));
  });
}

export function lostNeeds(before: Setup, after: Setup): LostNeed[] {
  const lost = withoutComponent(before, after).flatMap(({ need, arm, ways, was }) => {
    const metBy = [...was.components, ...was.ways ?? []];
    return ways.length === 0 && metBy.length > 0 ? { need, arm, metBy } : [];
  });
  return groupsOf(lost, ({ need }) => need).map((group) => ({
    need: group[0].need,
    arms: group.map(({ arm }) => arm),
    metBy: group[0].metBy,
  }));
}

/** A sentence for each need that lost its component, and that a prop, hook or part still meets. */
export function weakenedNeeds(before: Setup, after: Setup): string[] {
  const sentences = withoutComponent(before, after)
    .filter(({ ways, was }) => ways.length > 0 && was.components.length > 0)
    .map(({ need, ways, was }) =>
      `The need for ${need} was met by ${was.components[0]}, and now only by ${ways[0]}.`
    );
  return [...new Set(sentences)];
}
