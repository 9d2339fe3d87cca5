import { missingTools } from "../../grade/grade_answer.ts";
import { whyUncheckable } from "../../model/checks.ts";
import { foldersOnDisk } from "../../project/folders.ts";
import { dependenciesOf } from "../../project/packages.ts";
import { count, listed } from "../../system/text/plain_text.ts";
import { withScratchFolder } from "../../system/files/scratch.ts";
import { isProjectPath, writeLayer } from "../files/layer.ts";
import type { PlannedArm } from "./arm.ts";
import { asksForBehaviour } from "./grader_choice.ts";
import type { Plan } from "./plan.ts";

/** By grader id: why it cannot run in an arm's project. */
type MissingTools = (arm: PlannedArm) => Promise<Map<string, string>>;

const SHOWN_TASKS = 3;

/** For a dry run, which installs nothing: each declared package is taken to be there. */
export const missingOnceInstalled: MissingTools = ({ template, declared }) =>
  withScratchFolder("tools", (folder) => {
    writeLayer(folder, new Map([...template.files].filter(([path]) => !path.includes("/"))));
    const packages = declared.install === false
      ? []
      : dependenciesOf(foldersOnDisk(folder).json("package.json"));
    const manifests = packages.map((name) => `node_modules/${name}/package.json`).filter(
      isProjectPath,
    );
    writeLayer(folder, new Map(manifests.map((path) => [path, "{}"])));
    return missingTools(folder);
  });

function someOf(tasks: Plan["tasks"]): string {
  return `${count(tasks.length, "task")} (${listed(tasks.map(({ id }) => id), SHOWN_TASKS)})`;
}

/** What an experiment asks to have measured and will not be, to say before anything is paid for. */
export async function gradingGaps(
  { experiment, tasks }: Plan,
  arms: PlannedArm[],
  missingIn: MissingTools,
): Promise<string[]> {
  const gaps: string[] = [];
  if (arms.length === 0) return gaps;
  async function requires(grader: string, outcome: string): Promise<void> {
    const reasons = new Map<PlannedArm, string | undefined>();
    for (const arm of arms) reasons.set(arm, (await missingIn(arm)).get(grader));
    for (const [why, own] of Map.groupBy(arms, (arm) => reasons.get(arm))) {
      const ids = own.map(({ record }) => record.id).join(", ");
      if (why) gaps.push(`${outcome}${own.length < arms.length ? ` in ${ids}` : ""}: ${why}.`);
    }
  }
  const tested = tasks.filter(({ record }) => record.hiddenTests);
  if (tested.length > 0) {
    const outcome = `The hidden tests of ${someOf(tested)} will not run`;
    if (experiment.graders?.includes("tests") ?? true) await requires("tests", outcome);
    else gaps.push(`${outcome}: \`graders\` does not name tests.`);
  }
  if (asksForBehaviour(experiment)) {
    const outcome = "Behaviour and quality will not be measured";
    const decides = asksForBehaviour({ primary: experiment.primary });
    await requires("page", decides ? `There will be no verdict. ${outcome}` : outcome);
    const unchecked = tasks.filter(({ record }) => whyUncheckable(record));
    if (unchecked.length > 0) {
      gaps.push(`${outcome} in ${someOf(unchecked)}: task.yaml has no checks.`);
    }
  }
  return gaps;
}
