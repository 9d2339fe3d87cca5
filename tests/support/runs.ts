import { UNKNOWN_USAGE } from "../../src/agents/usage.ts";
import { buildReport } from "../../src/report/build.ts";
import { poolOf } from "../../src/report/runs/pool.ts";
import { catalogOf } from "./catalog.ts";

let runsMade = 0;

export function finding(rule, subject, fields = {}) {
  const place = { file: "src/App.tsx", line: 3, column: 1 };
  return { ...place, severity: "error", rule, subject, message: `${rule} ${subject}`, ...fields };
}

/** A trial from its count of findings, or from `{ found, choice, usage }` and any of its fields. */
function trialOf(given) {
  const { found, choice, usage, ...fields } = typeof given === "number"
    ? { scores: { findings: given } }
    : given;
  return {
    status: "done",
    lookups: [],
    rounds: [],
    usage: { ...UNKNOWN_USAGE, ...usage },
    grades: [{ grader: "check", version: 1, scores: {}, notes: [], findings: found, choice }],
    scores: { findings: found?.length ?? (fields.status ? null : 0) },
    ...fields,
  };
}

/**
 * A run in memory. `arms` gives each arm an entry for each task: a trial, a list of repeats, or
 * undefined where the arm did not have the task. The first arm has no help.
 */
export function runWith(arms, { record, arm = {}, task, provenance = "live", ...run } = {}) {
  const ids = Object.keys(arms);
  const taskCount = Math.max(...Object.values(arms).map(({ length }) => length));
  const trials = ids.flatMap((arm) =>
    arms[arm].flatMap((repeats, index) =>
      [repeats ?? []].flat().map((given, repeat) => ({
        id: `t${index + 1}.${arm}.${repeat + 1}`,
        task: `t${index + 1}`,
        arm,
        repeat: repeat + 1,
        provenance,
        ...trialOf(given),
      }))
    )
  );
  return {
    folder: `run-${++runsMade}`,
    trials,
    record: {
      name: "test",
      started: new Date(Date.UTC(2026, 0, 1, 0, runsMade)).toISOString(),
      dsxVersion: "0.1.0",
      primary: "findings",
      repeats: 1,
      seed: 1,
      graders: { check: 1 },
      sandbox: "none",
      arms: ids.map((id, index) => ({
        id,
        agent: "command",
        agentVersion: "1",
        context: index === 0 ? [] : ["cli"],
        system: { name: "@acme/ui", version: "1.0.0", fingerprint: "a" },
        fingerprint: id,
        ...arm[id],
      })),
      tasks: Array.from({ length: taskCount }, (_, index) => ({
        id: `t${index + 1}`,
        prompt: "Build it.",
        fingerprint: "a",
        expectations: {},
        pinned: false,
        ...task,
      })),
      skipped: [],
      ...record,
    },
    catalog: () => catalogOf([]),
    roundDetails: () => [],
    ...run,
  };
}

export const reportOf = (runs, context) => buildReport(poolOf([runs].flat()), context);

export const times = (n, value) => Array.from({ length: n }, () => value);

export const noticeOf = (report, kind) =>
  report.notices.filter((notice) => notice.kind === kind).map(({ text }) => text).join("\n");
