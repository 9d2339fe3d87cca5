import type { Lookup, TranscriptEvent, Usage } from "../../src/agents/transcript.ts";
import type { Finding } from "../../src/check/finding.ts";
import type { CheckResult, Grade } from "../../src/grade/grader.ts";
import type { Check } from "../../src/model/checks.ts";
import { seededRandom } from "../../src/stats/random.ts";
import { mean } from "../../src/stats/summary.ts";
import type {
  PlanEntry,
  RoundFile,
  RunFile,
  TrialFile,
} from "../../src/trial/recording/run_format.ts";
import { drawMistakes, ENTRY, simulatedAnswer } from "./simulated_answer.ts";

/** A made-up run, for tests and benchmarks of reporting. No agent or grader is involved. */
export interface Simulation {
  /** Each arm's chance of a typical mistake. The first arm has no help. */
  arms: Record<string, number>;
  tasks: string[];
  repeats?: number;
  design?: RunFile["design"];
  seed?: number;
  /** Replaces fields of run.json, and of each arm in it. */
  record?: Partial<RunFile>;
  arm?: Partial<RunFile["arms"][number]>;
  /** Put into everything that an agent or a judge writes. */
  remark?: string;
  /** The chance that a trial fails, and again that it ends in an error. */
  trouble?: number;
  /** PNG files by label, for every trial. */
  screenshots?: Record<string, Uint8Array>;
}

export const PROMPT =
  "Build the page where someone reviews their items, sees the state of each, and can " +
  "remove one after confirming. Show what they see when there are none.";

export const CHECKS: Check[] = [
  { name: "the items are listed", steps: [{ see: ["Lamp"] }] },
  {
    name: "an item can be removed",
    steps: [{ press: "Remove", in: "Lamp" }, { gone: ["Lamp"] }, { see: ["No items"] }],
  },
];

function usageOf(effort: number): Usage {
  const tokens = {
    input: 900,
    cacheRead: Math.round(60_000 * effort),
    cacheWrite: 9000,
    output: 2400,
  };
  const turns = Math.round(9 * effort);
  return {
    tokens,
    cost: 0.14 * effort,
    seconds: 70 * effort,
    apiSeconds: null,
    turns,
    toolCalls: turns + 2,
  };
}

function lookupsOf(random: () => number): Lookup[] {
  const possible: Lookup[] = [
    {
      tool: "find",
      query: "confirm before deleting",
      tokens: 140,
      results: ["Dialog"],
      answered: true,
    },
    { tool: "find", query: "empty state", tokens: 90, results: ["Ghost"], answered: false },
    { tool: "show", query: "Button", tokens: 310, answered: true },
    { tool: "show", query: "Dialog", tokens: 280, answered: true },
    { tool: "show", query: "Table", tokens: 2300, answered: true },
  ];
  return possible.filter(({ tokens }) => random() < (tokens! > 100 && tokens! < 1000 ? 0.9 : 0.25));
}

function eventsOf(lookups: Lookup[], code: string, remark: string): TranscriptEvent[] {
  const call = (id: string, name: string, input: object, output: string): TranscriptEvent[] => [
    { type: "tool-call", id, name, input },
    { type: "tool-result", id, output, failed: false },
  ];
  return [
    {
      type: "message",
      role: "assistant",
      text: `I will look at what the project offers. ${remark}`,
    },
    ...lookups.flatMap(({ tool, query }, index) =>
      call(`lookup-${index}`, "Bash", { command: `dsx ${tool} "${query}"` }, `${query} ${remark}`)
    ),
    ...call("write", "Write", { path: ENTRY, content: code }, "Written."),
    { type: "todos", items: [{ text: `Write the page ${remark}`, done: true }] },
    {
      type: "message",
      role: "assistant",
      text: "The page lists the items and asks before it removes one.",
    },
  ];
}

/** An answer with findings fails the second check. */
function behaviourOf({ length }: Finding[], screenshot: string): Omit<Grade, "version"> {
  const [listed, removed] = CHECKS.map(({ name }): CheckResult => ({ name, outcome: "passed" }));
  const failure = { outcome: "failed", step: `2. gone: "Lamp"`, seen: `"Lamp" is shown` } as const;
  return {
    grader: "behaviour",
    scores: { behaviour: length > 0 ? 0.5 : 1 },
    notes: [],
    checks: [listed, { ...removed, screenshot, ...length > 0 && failure }],
  };
}

function gradesOf(findings: Finding[], simulation: Simulation, random: () => number): Grade[] {
  const { remark = "", screenshots = {}, design } = simulation;
  const near = (centre: number): number =>
    Math.min(100, Math.round(centre + 16 * (random() - 0.5)));
  const dimensions = {
    correctness: 100 - 8 * findings.length,
    accessibility: near(88),
    codeQuality: near(84),
    efficiency: near(86 - 3 * findings.length),
    maintainability: near(92 - 5 * findings.length),
  };
  const missed = random() < 0.12 * findings.length
    ? [{ need: "empty-state", expected: "Vacancy" }]
    : [];
  const [judge, metric, top] = design === "correction"
    ? ["fidelity", "fidelity", 10]
    : ["comparative", "judgedOverall", 5];
  const mark = Math.max(1, Math.round(top - findings.length / 2 - random() * top / 4));
  const grades: Omit<Grade, "version">[] = [
    { grader: "check", scores: { findings: findings.length }, notes: [], findings },
    {
      grader: "choice",
      scores: { choice: 1 - missed.length / 3 },
      notes: [],
      choice: { rendered: ["Button", "Dialog"], missed },
    },
    {
      grader: "scorecard",
      scores: { ...dimensions, overall: mean(Object.values(dimensions)) },
      notes: findings.map(({ message, file, line }) => ({
        metric: "correctness",
        text: message,
        file,
        line,
        points: -8,
      })),
    },
    {
      grader: "page",
      scores: { renders: 1 },
      notes: [],
      artifacts: Object.keys(screenshots).map((label) => ({
        kind: "screenshot",
        label,
        path: `${label}.png`,
      })),
    },
    ...Object.keys(screenshots).slice(0, 1).map((label) => behaviourOf(findings, `${label}.png`)),
    {
      grader: judge,
      scores: { [metric]: mark },
      notes: [{
        metric,
        text: `It asks before it removes an item, and the layout holds on a phone. ${remark}`,
      }],
      judgement: {
        passes: [mark, mark, random() < 0.3 ? mark - 1 : mark].map((given) => ({
          [metric]: given,
        })),
        recommendation: `Take the answer that stays closest to the system's components. ${remark}`,
      },
    },
  ];
  return grades.map((grade) => ({ ...grade, version: 1 }));
}

export function simulateTrial(
  entry: PlanEntry,
  simulation: Simulation,
): { trial: TrialFile; rounds: RoundFile[] } {
  const { arms, seed = 1, design = "independent", remark = "", trouble = 0 } = simulation;
  const random = seededRandom(`${seed} ${entry.id}`);
  const [unaided] = Object.keys(arms);
  const aided = entry.arm !== unaided;
  const difficulty = 0.5 + seededRandom(entry.task)();
  const draftArm = design === "independent" ? entry.arm : unaided;
  const versions = [
    drawMistakes(
      arms[draftArm] * difficulty,
      seededRandom(`${seed} ${entry.task} ${draftArm} ${entry.repeat}`),
    ),
  ];
  const corrects = design === "correction" || (design === "drift" && aided);
  while (corrects && versions.length < 4 && versions.at(-1)!.includes(true)) {
    versions.push(versions.at(-1)!.map((wrong) => wrong && random() < arms[entry.arm]));
  }
  const answers = versions.map((mistakes) =>
    simulatedAnswer(entry.task + remark, mistakes, seededRandom(entry.id))
  );
  const lookups = aided ? lookupsOf(random) : [];
  const usage = usageOf(difficulty * (0.8 + 0.4 * random()) * (aided ? 1.25 : 1));
  const { findings } = answers.at(-1)!;
  const grades = gradesOf(findings, simulation, random);
  const endings = aided
    ? ["within-system", "within-system", "variant-added", "token-added"] as const
    : ["within-system", "inline-style", "raw-css"] as const;
  const outcome = findings.length > 0
    ? "non-convergent"
    : endings[Math.floor(random() * endings.length)];
  const growth = aided ? 0.7 : 0.15;
  const trial: TrialFile = {
    status: "done",
    provenance: simulation.arm?.provenance ?? "scripted",
    usage,
    lookups,
    rounds: answers.map(({ findings: found }, round) => ({
      round,
      usage,
      findings: found.length,
      found,
    })),
    grades,
    scores: Object.assign({}, ...grades.map(({ scores }) => scores)),
    account: {
      approach: `I built it from cards and a dialog. ${remark}`,
      doubts: "Which tone suits a warning.",
    },
    ...design === "correction" && {
      correction: {
        outcome,
        findingsBefore: answers[0].findings.length,
        findingsAfter: findings.length,
        cost: 0.05 * (answers.length - 1),
      },
      newTokens: outcome === "token-added" ? ["--color-festival"] : [],
    },
    ...entry.step && {
      drift: {
        step: entry.step,
        variants: 64 + Math.floor(entry.step * growth),
        tokens: 48 + Math.floor(entry.step * growth / 2),
      },
    },
  };
  const luck = random();
  if (luck < trouble) {
    Object.assign(trial, { status: "failed", reason: `It ran out of time. ${remark}`.trim() });
  } else if (luck < 2 * trouble) {
    Object.assign(trial, {
      status: "error",
      reason: "The server answered 429.",
      grades: [],
      scores: {},
    });
  }
  const rounds = answers.map(({ code }): RoundFile => ({
    status: "done",
    prompt: PROMPT,
    start: [],
    changes: { [ENTRY]: code },
    transcript: {
      agent: "command",
      agentVersion: "1",
      events: eventsOf(lookups, code, remark),
      lookups,
      usage,
    },
  }));
  return { trial, rounds };
}
