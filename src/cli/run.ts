import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Ending } from "../agents/agent.ts";
import { type FormatId, FORMATS } from "../report/formats/formats.ts";
import { openRuns } from "../report/runs/find_runs.ts";
import { besideEarlierRuns } from "../report/runs/older_runs.ts";
import { UserError } from "../system/errors.ts";
import { isInside } from "../system/files/paths.ts";
import { count, oneLine } from "../system/text/plain_text.ts";
import type { Shard } from "../trial/planning/schedule.ts";
import { openRun } from "../trial/recording/open_run.ts";
import { OVER_BUDGET } from "../trial/rounds/agent_call.ts";
import type { Run } from "../trial/run.ts";
import { runExperiment, type RunResult } from "../trial/runner.ts";
import type { RunListener } from "../trial/run_context.ts";
import { exitWith } from "./exit.ts";
import { interruptible } from "./interrupt.ts";
import { examples, positiveInteger, positiveNumber } from "./options.ts";
import { inform, printError, progress, warn } from "./output.ts";
import { addReportOptions, printReport, type ReportOptions } from "./print_report.ts";
import { addExperimentFlags, type ExperimentFlags, experimentFrom } from "./experiment_flags.ts";
import { preview } from "./run_preview.ts";

interface Options extends ExperimentFlags, ReportOptions {
  out?: string;
  jobs: number;
  shard?: Shard;
  maxCost?: number;
  gate?: string;
  dryRun?: boolean;
  verbose?: boolean;
  handoffDir?: string;
  shareDependencies?: boolean;
}

function parseShard(text: string): Shard {
  const [index, count] = text.match(/^(\d+)\/(\d+)$/)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("Give I/N with I from 1 to N, such as 2/4.");
}

const LOGGED_PROGRESS_MS = 60_000;

function listenerFor(verbose = false): RunListener {
  let loggedAt = Date.now();
  return {
    inform,
    warn,
    progress({ settled, total, working, spent }) {
      const text = [
        `${settled} of ${total} trials`,
        spent > 0 && `$${spent.toFixed(2)}`,
        working.join(", "),
      ]
        .filter(Boolean).join(" · ");
      progress(text);
      // A log has no line to rewrite, and a long silence there looks like a hang.
      if (process.stderr.isTTY || Date.now() - loggedAt < LOGGED_PROGRESS_MS) return;
      loggedAt = Date.now();
      inform(oneLine(text));
    },
    detail: verbose ? (text) => inform(oneLine(text, 240)) : undefined,
  };
}

/** A task's hooks run in this process, and what they print must not end up in the data. */
async function withStdoutDiverted<T>(work: () => Promise<T>): Promise<T> {
  const [{ write }, { log, info, debug }] = [process.stdout, console];
  process.stdout.write = process.stderr.write.bind(process.stderr);
  console.log = console.info = console.debug = console.error;
  try {
    return await work();
  } finally {
    process.stdout.write = write;
    Object.assign(console, { log, info, debug });
  }
}

/** A line for each reason, with how often it came up. */
function reasonLines(endings: Ending[], noun: string, plural?: string): string[] {
  return [...Map.groupBy(endings, ({ reason = "" }) => reason)].map(([reason, { length }]) =>
    `  ${count(length, noun, plural)}: ${oneLine(reason, 300)}`
  );
}

/** Says what is not finished, and how to go on. */
function conclude({ trials }: Run, { waiting, unjudged }: RunResult): void {
  const [errors, pending] = (["error", "pending"] as const).map((wanted) => [
    ...reasonLines(trials.filter(({ status }) => status === wanted), "trial"),
    ...reasonLines(
      unjudged.filter(({ status }) => status === wanted),
      "judge's pass",
      "judge's passes",
    ),
  ]);
  const faulty = trials.filter(({ grades }) => grades.some(({ faulty }) => faulty));
  if (faulty.length > 0) {
    warn(
      `A grader broke down in ${count(faulty.length, "trial")}, so some scores are missing. ` +
        "Run the same command again to grade them again; no agent is paid twice.",
    );
  }
  if (pending.length > 0) inform(["Pending:", ...pending].join("\n"));
  if (waiting.length > 0) {
    inform(
      "Give each prompt.md to a fresh agent that works in the workspace/ beside it, and save its last message there as reply.md:",
    );
    for (const { label, prompt } of waiting) inform(`  ${prompt}  (${label})`);
  }
  if (errors.length > 0) {
    printError(
      ["Not the agent's doing, so not scored:", ...errors.slice(0, 10)].join("\n"),
      "Remove the cause, then run the same command again. Finished trials are kept.",
    );
    exitWith("couldNotRun");
  } else if (pending.length > 0) {
    const overBudget = [...trials, ...unjudged].some(({ reason }) => reason === OVER_BUDGET);
    inform(
      `To resume, run the same command again${overBudget ? " with a higher --max-cost" : ""}.`,
    );
    exitWith("pending");
  }
}

async function run(target: string, options: Options): Promise<void> {
  const experiment = experimentFrom(target, options);
  const { out, jobs, shard, maxCost, handoffDir, shareDependencies } = options;
  const reports = (Object.keys(FORMATS) as FormatId[]).map((id) => options[id]);
  const outputs = [out, handoffDir, ...reports].flatMap((path) => path ?? []);
  if (options.dryRun) return await preview(experiment, { ...options, outputs });
  if (!out) {
    throw new UserError("No --out: a run needs a folder to keep its trials in", {
      hint: `Add one, as in: dsx run ${target} --out runs/first`,
    });
  }
  const { gate: history } = options;
  // Opened first, so that a wrong path is refused before trials are paid for.
  if (history !== undefined && !isInside(resolve(history), resolve(out))) openRuns(history);
  const handoffFolder = handoffDir && resolve(handoffDir);
  const listener = listenerFor(options.verbose);
  const result = await interruptible(
    "Stopping the agents and saving. Press Ctrl-C again to leave at once.",
    (signal) =>
      withStdoutDiverted(() =>
        runExperiment(experiment, {
          out,
          outputs,
          jobs,
          shard,
          maxCost,
          handoffFolder,
          shareDependencies,
          signal,
          listener,
        })
      ),
  );
  if (!result) return inform("No agent had started. To resume, run the same command again.");
  const finished = openRun(out);
  const { gate } = await printReport([finished], options, {
    ...history !== undefined && await besideEarlierRuns(finished, history),
    extra: { handoffs: result.waiting },
  });
  if (gate && !gate.passed) exitWith("findings");
  if (!gate && history !== undefined) {
    warn(`Nothing was gated: that takes graded trials here and in an earlier run in ${history}.`);
  }
  conclude(finished, result);
}

export function define(command: Command): void {
  command.description(
    "Run an experiment's trials. Live agents cost money; the same command resumes",
  )
    .argument("<experiment>", "an experiment's file, or one task's folder")
    .option("--out <dir>", "the run folder")
    .option("--dry-run", "show the prompts, what is reused and an estimate, and spend nothing")
    .option("--jobs <n>", "trials at once", positiveInteger, Math.min(4, availableParallelism()))
    .option("--shard <i/n>", "run the i-th of n parts, counting from 1", parseShard)
    .option("--max-cost <dollars>", "for the whole experiment; shards divide it", positiveNumber)
    .addOption(
      new Option("--gate <dir>", "show the trend of the runs there, and exit 1 on a regression")
        .conflicts("shard"),
    )
    .option("--verbose", "print each step of each agent")
    .option("--handoff-dir <dir>", "where hand-offs are written out (default: in dsx's cache)")
    .option("--share-dependencies", "hand-offs link to one copy of node_modules, to save space");
  addExperimentFlags(addReportOptions(command)).addHelpText(
    "after",
    examples(
      "dsx run experiment.yaml --dry-run",
      "dsx run experiment.yaml --out runs/first --jobs 4 --max-cost 20",
      "dsx run tasks/settings --agent claude-code --context cli --out runs/one",
    ),
  ).action(run);
}
