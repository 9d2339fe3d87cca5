import { randomUUID } from "node:crypto";
import { homedir } from "node:os";
import { writeAtomic } from "../../system/files/atomic.ts";
import { VERSION } from "../../system/runtime/build.ts";
import { fingerprint } from "../../system/hash.ts";
import { scrubber, secretValues } from "../../system/text/secrets.ts";
import { readBytes } from "../../system/files/read.ts";
import { versionsOf } from "./grader_choice.ts";
import type { Plan } from "./plan.ts";
import { RUN_FILE, type RunFolder } from "../recording/run_folder.ts";
import { RUN_VERSION, type RunFile } from "../recording/run_format.ts";

/** run.json for a plan. On a resume, the id, start time and sandbox stay as `earlier` has them. */
export function recordOf(plan: Plan, earlier?: RunFile): RunFile {
  const { name, notes, design, primary, repeats, seed } = plan.experiment;
  const own = new Set(plan.queue);
  const { judge } = plan;
  return {
    version: RUN_VERSION,
    dsxVersion: VERSION,
    id: earlier?.id ?? randomUUID().slice(0, 8),
    name,
    notes,
    design,
    choices: plan.choices,
    started: earlier?.started ?? new Date().toISOString(),
    primary,
    repeats,
    seed,
    graders: {
      ...plan.experiment.graders ? {} : earlier?.graders,
      ...versionsOf([...plan.graders, ...plan.judges]),
    },
    sandbox: earlier?.sandbox ?? "none",
    shard: plan.shard,
    judge: judge && {
      agent: judge.adapter.id,
      model: judge.settings.model ?? judge.adapter.defaultModel,
      provenance: judge.adapter.provenance(judge.settings),
      fingerprint: fingerprint(judge.parts.agent, judge.parts.model).slice(0, 8),
      rubric: plan.experiment.judge?.rubric,
      // Resuming a run that was made without an analysis pays for none.
      analyses: plan.experiment.judge?.analysis ??
        (plan.tasks.length > 1 && !(earlier?.judge && earlier.judge.analyses === undefined) ||
          undefined),
    },
    arms: plan.arms.map(({ record }) => {
      const { sandbox, installedStyles } = earlier?.arms.find(({ id }) => id === record.id) ?? {};
      return { ...record, sandbox, installedStyles };
    }),
    tasks: plan.tasks.map(({ record }) => record),
    skipped: plan.skipped,
    plan: plan.trials.map((trial) =>
      own.has(trial) ? trial.entry : { ...trial.entry, elsewhere: true }
    ),
  };
}

/** Stores all that a replay needs, then the record that points to it. */
export function saveRecord(folder: RunFolder, record: RunFile, { arms, tasks }: Plan): void {
  for (const { catalog, template } of arms) {
    folder.saveCatalog(catalog);
    folder.saveLayer(template.stored, template.id);
  }
  for (const { hiddenTests, idealImage, record: task } of tasks) {
    if (task.hiddenTests) folder.saveLayer(hiddenTests, task.hiddenTests);
    const image = `images/${task.idealImage}`;
    if (idealImage && !folder.has(image)) writeAtomic(folder.path(image), readBytes(idealImage));
  }
  folder.write(RUN_FILE, record);
}

/**
 * A local model's key may be "placeholder", and blanking that out would change the agent's code.
 */
const isOrdinaryWord = (value: string): boolean =>
  /^[a-z]{1,11}$/.test(value) && secretValues({ [value]: value }).length === 0;

/** Takes every known key, and this machine's folders, out of a text. */
export function scrubberFor(
  plan: Plan,
  { trialParents, out }: { trialParents: string[]; out: string },
): (text: string) => string {
  const helps = new Set(plan.trials.map(({ input }) => input.help));
  const given = [
    ...plan.arms.flatMap(({ agent }) => agent.secrets),
    ...plan.judge?.secrets ?? [],
    ...[...helps].flatMap(({ variables }) => variables.secrets),
  ];
  // Hooks and unconfined commands can reach the keys that no arm names.
  const others = secretValues(process.env).filter((value) => /^[^\s/]\S{15,}$/.test(value));
  const blank = scrubber(new Set([...given.filter((value) => !isOrdinaryWord(value)), ...others]));
  const trialRoot = `(?:${trialParents.map(RegExp.escape).join("|")})/\\w+`;
  // A short path, such as /app, is as likely a route in the agent's code.
  const named = [[out, "<run>"], [plan.experiment.folder, "<experiment>"], [homedir(), "~"]]
    .filter(([path]) => path.split(/[\\/]/).length > 2)
    .map((
      [path, name],
    ): [RegExp, string] => [new RegExp(`${RegExp.escape(path)}(?![\\w.-])`, "g"), name]);
  const places: [RegExp, string][] = [
    [new RegExp(`${trialRoot}/workspace`, "g"), "/workspace"],
    [new RegExp(trialRoot, "g"), "/trial"],
    ...named,
  ];
  return (text) =>
    places.reduce((result, [place, name]) => result.replace(place, name), blank(text));
}
