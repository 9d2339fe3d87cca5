import type { Command } from "commander";
import { batchesOf } from "../report/runs/batches.ts";
import { openRuns } from "../report/runs/find_runs.ts";
import { comparableBaseline } from "../report/runs/older_runs.ts";
import { withMissingGrades } from "../trial/grading/older_runs.ts";
import { exitWith } from "./exit.ts";
import { examples } from "./options.ts";
import { addReportOptions, printReport, type ReportOptions } from "./print_report.ts";

interface Options extends ReportOptions {
  trend?: boolean;
  gate?: string;
}

async function report(paths: string[], options: Options): Promise<void> {
  const runs = paths.flatMap(openRuns);
  const history = options.trend ? runs : undefined;
  const latest = history ? batchesOf(history, { history: true }).at(-1)! : runs;
  const reported = await Promise.all(latest.map(withMissingGrades));
  const earlier = options.gate === undefined
    ? undefined
    : await comparableBaseline(openRuns(options.gate), reported);
  const { gate } = await printReport(reported, options, { history, earlier });
  if (gate && !gate.passed) exitWith("findings");
}

export function define(command: Command): void {
  command
    .description("Say what helped, how surely, and what to fix")
    .argument("<dir...>", "run folders, or folders of them; several runs or shards are merged")
    .option("--trend", "show the runs over time and report on the latest, instead of merging")
    .option(
      "--gate <earlier_dir>",
      "exit 1 if an arm is significantly worse, or delivers less, than in that run",
    );
  addReportOptions(command)
    .addHelpText(
      "after",
      examples(
        "dsx report runs/today --html report.html",
        "dsx report runs/shard-1 runs/shard-2 --csv trials.csv",
        "dsx report runs/today --gate runs/yesterday",
        "dsx report history --trend --markdown -",
      ),
    )
    .action(report);
}
