import type { Catalog } from "../../model/catalog.ts";
import { planInstruction } from "../../grade/plan/instruction.ts";
import { readAsset } from "../../system/runtime/assets.ts";
import type { Layer } from "../files/layer.ts";
import { ACCOUNT_LABELS } from "../run.ts";
import type { Arm } from "./experiment.ts";
import type { Task } from "./task.ts";

/** The documented default of `entry`. It is in the prompt, so a change would run trials again. */
const DEFAULT_ENTRY = "src/App.tsx";

/** One of tasks/prompts/, with each `{{name}}` filled in. */
export function promptText(name: string, values: Record<string, string> = {}): string {
  return readAsset(`tasks/prompts/${name}.md`).trim()
    .replace(/\{\{(\w+)\}\}/g, (_, key) => values[key]);
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return `${parts.flatMap((part) => part ? part.trim() : []).join("\n\n")}\n`;
}

/** The task with its labels as part of its prompt, so that every round and judge is given them. */
export function withLabels({ labels, ...task }: Task): Task {
  if (!labels) return task;
  return { ...task, prompt: paragraphs(task.prompt, promptText("labels", { labels })).trim() };
}

function whereToWrite(task: Task, arm: Arm, template: Layer, inSequence: boolean): string {
  const entry = task.entry ?? arm.entry ?? (template.has(DEFAULT_ENTRY) && DEFAULT_ENTRY);
  if (!entry) return "";
  if (!inSequence) return promptText("entry", { entry });
  const [, folder, extension] = entry.match(/^(.*?)[^/]*?(\.\w+)?$/)!;
  const page = `${folder}pages/${task.id.replace(/[^\w-]+/g, "-")}${extension ?? ""}`;
  return promptText("entry-in-sequence", { entry, page });
}

function closingParagraphs(arm: Arm): (string | false | undefined)[] {
  return [
    arm.instructions,
    arm.referenceOnly && promptText("reference-only"),
    arm.account !== false && promptText("account"),
  ];
}

/** The first round's prompt. `help` is what the arm's contexts add. */
export function draftPrompt(
  { task, arm, template, catalog, help, inSequence }: {
    task: Task;
    arm: Arm;
    template: Layer;
    catalog: Catalog;
    help: string[];
    inSequence: boolean;
  },
): string {
  const families = catalog.ontology?.families.map(({ id }) => id);
  return paragraphs(
    task.prompt,
    arm.persona && promptText(`persona-${arm.persona}`),
    whereToWrite(task, arm, template, inSequence),
    task.expect.elements && families && planInstruction(families),
    ...help,
    ...closingParagraphs(arm),
  );
}

/** A correction round's prompt. Arms with and without diagnostics differ in that part alone. */
export function correctionPrompt(
  { task, arm, help, files, rules, findings }: {
    task: Task;
    arm: Arm;
    help: string[];
    files: string[];
    rules: string;
    findings: string;
  },
): string {
  return paragraphs(
    promptText("correction", {
      request: task.prompt,
      files: files.join(", "),
      rules: rules.trim(),
    }),
    arm.feedback === "diagnostics" && promptText("correction-diagnostics", { findings }),
    arm.forbidWorkarounds && promptText("correction-no-workarounds"),
    ...help,
    ...closingParagraphs(arm),
  );
}

/** The agent's own account, from the labelled end of its last message. */
export function accountIn(reply: string): Record<string, string> | undefined {
  const labels = [...ACCOUNT_LABELS];
  const any = labels.map(([, label]) => label).join("|");
  const heading = new RegExp(`^[#*_\\d.> -]{0,12}(${any})[*_]{0,2} ?(?::[*_]{0,2}|$)`, "gim");
  const [, ...pieces] = reply.split(heading);
  const account: Record<string, string> = {};
  for (let i = 0; i < pieces.length; i += 2) {
    const [key] = labels.find(([, label]) => label.toLowerCase() === pieces[i].toLowerCase())!;
    account[key] = pieces[i + 1].trim();
  }
  return pieces.length > 0 ? account : undefined;
}
