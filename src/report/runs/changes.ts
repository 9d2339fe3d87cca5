import { firstOfEach } from "../../system/collections/groups.ts";
import { count } from "../../system/text/plain_text.ts";
import type { ArmRecord, RunRecord, TaskRecord } from "../../trial/run.ts";
import type { Change } from "../report.ts";
import { lostNeeds } from "./lost_needs.ts";

/** The part of a run that says what was tried and how it was graded. */
export type Setup = Pick<RunRecord, "arms" | "tasks" | "graders">;

export const systemName = ({ name, version }: ArmRecord["system"]): string =>
  version ? `${name} ${version}` : name;

export const contextName = (context: string[]): string => context.join(" + ") || "none";

export const hasNoHelp = ({ context }: { context: string[] }): boolean =>
  contextName(context) === "none";

export function armChanges(before: ArmRecord, after: ArmRecord): Change[] {
  const changes: Change[] = [];
  const note = (kind: Change["kind"], label: string, from: string, to: string): void => {
    if (from !== to) changes.push({ kind, text: `${label} ${from} → ${to}` });
  };
  const agentName = (arm: ArmRecord): string => `${arm.agent} ${arm.agentVersion}`.trim();
  if (before.system.name === after.system.name) {
    const versionOf = ({ system }: ArmRecord): string => system.version ?? "unversioned";
    note("system", after.system.name, versionOf(before), versionOf(after));
  } else note("system", "design system", systemName(before.system), systemName(after.system));
  if (changes.length === 0 && before.system.fingerprint !== after.system.fingerprint) {
    changes.push({ kind: "system", text: `the catalog of ${systemName(after.system)} changed` });
  }
  for (const [name, { version, build }] of Object.entries(after.packages ?? {})) {
    const earlier = before.packages?.[name];
    if (earlier && earlier.version === version && earlier.build !== build) {
      changes.push({ kind: "system", text: `the build of ${name} changed` });
    }
  }
  note("model", "model", before.model ?? "default", after.model ?? "default");
  note("agent", "agent", agentName(before), agentName(after));
  note(
    "context",
    `context of ${after.id}`,
    contextName(before.context),
    contextName(after.context),
  );
  note("context", `persona of ${after.id}`, before.persona ?? "none", after.persona ?? "none");
  return changes;
}

/** The graders that both used, at different versions. */
export function changedGraders(before: Setup, after: Setup): string[] {
  return Object.keys(after.graders)
    .filter((id) => id in before.graders && before.graders[id] !== after.graders[id]);
}

/** The tasks that both have under one id, with another prompt or other files. */
export function rewrittenTasks(before: Setup, after: Setup): TaskRecord[] {
  const earlier = new Map(before.tasks.map((task) => [task.id, task.fingerprint]));
  return after.tasks.filter(({ id, fingerprint }) =>
    (earlier.get(id) ?? fingerprint) !== fingerprint
  );
}

function taskChanges(before: Setup, after: Setup): Change[] {
  const onlyIn = (one: Setup, other: Setup): number => {
    const ids = new Set(other.tasks.map(({ id }) => id));
    return one.tasks.filter(({ id }) => !ids.has(id)).length;
  };
  const counts = {
    added: onlyIn(after, before),
    removed: onlyIn(before, after),
    rewritten: rewrittenTasks(before, after).length,
  };
  return Object.entries(counts).filter(([, n]) => n > 0)
    .map(([how, n]) => ({ kind: "tasks", text: `${count(n, "task")} ${how}` }));
}

export function changesBetween(before: Setup, after: Setup): Change[] {
  const changes: Change[] = [
    ...after.arms.flatMap((arm) => {
      const earlier = before.arms.find(({ id }) => id === arm.id);
      return earlier ? armChanges(earlier, arm) : [];
    }),
    ...changedGraders(before, after).map((id): Change => ({
      kind: "grader",
      text: `grader ${id} v${before.graders[id]} → v${after.graders[id]}`,
    })),
    ...taskChanges(before, after),
    ...lostNeeds(before, after).map(({ need }): Change => ({
      kind: "needs",
      text: `nothing meets the need for ${need}`,
    })),
  ];
  return [...new Map(changes.map((change) => [change.text, change])).values()];
}

export function setupOf(records: Setup[]): Setup {
  const firstById = <Item extends { id: string }>(items: Item[]): Item[] =>
    firstOfEach(items, ({ id }) => id);
  return {
    arms: firstById(records.flatMap((record) => record.arms)),
    tasks: firstById(records.flatMap((record) => record.tasks)),
    graders: Object.assign({}, ...records.map((record) => record.graders)),
  };
}
