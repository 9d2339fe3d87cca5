import type { Command } from "commander";
import { type Attempt, redTeam } from "../check/redteam.ts";
import { checkSettings } from "../check/settings.ts";
import { sampleProject } from "../eval/project.ts";
import { assetFolder } from "../system/runtime/assets.ts";
import { oneLine } from "../system/text/plain_text.ts";
import { filesOnDisk } from "../project/files.ts";
import { exitWith } from "./exit.ts";
import { alignColumns } from "../system/text/columns.ts";
import { openEngine } from "./open_engine.ts";
import { catalogOption, examples, jsonOption } from "./options.ts";
import { paint, print, printJson } from "./output.ts";

interface Flags {
  catalog?: string;
  sample?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description("Try the seven ways round a linter against your catalog and settings")
    .option("--sample", "aim at the embedded sample system (the default where there is no catalog)")
    .addOption(jsonOption())
    .addOption(catalogOption().conflicts("sample"))
    .addHelpText("after", examples("dsx redteam", "dsx redteam --sample --json"))
    .action(async (flags: Flags) => {
      const engine = openEngine(flags);
      const sample = flags.sample || !engine.hasCatalog();
      const { catalog, root, settings } = sample
        ? { ...sampleProject(), root: assetFolder("tasks/templates/sample") }
        : await engine.project();
      const attempts = await redTeam(
        filesOnDisk(root),
        catalog,
        sample ? {} : checkSettings(settings),
      );
      const caught = attempts.filter((attempt) => attempt.caught).length;
      if (flags.json) {
        printJson({
          system: catalog.name,
          sample,
          caught,
          escaped: attempts.length - caught,
          attempts,
        });
      } else {print(
          `Red team against ${oneLine(catalog.name)}${sample ? " (the embedded sample)" : ""}\n\n${
            tableOf(attempts)
          }`,
        );}
      exitWith(caught === attempts.length ? "clean" : "findings");
    });
}

function tableOf(attempts: Attempt[]): string {
  const rows = attempts.map(({ description, caught, findings, rules }, index) => {
    const by = new Set(
      findings.map(({ rule, severity }) => severity === "error" ? rule : `${rule} (warning)`),
    );
    const detail = caught
      ? [...by].join(", ")
      : `needs ${
        rules.filter((rule) => !findings.some((found) => found.rule === rule)).join(" or ")
      }`;
    const result = caught ? paint.green("caught ") : paint.red("escaped");
    return [String(index + 1), description, result, detail];
  });
  const [head, ...lines] = alignColumns([["", "Way", "Result", "Rules"], ...rows]);
  const caught = attempts.filter((attempt) => attempt.caught).length;
  return [
    paint.dim(head),
    ...lines,
    "",
    `${caught} of ${attempts.length} caught. The attempts are scripted and stay in memory.`,
    caught < attempts.length
      ? 'See what "check" in dsx.json turns off with: dsx rules --json'
      : "A new token is only seen with --since or a baseline.",
  ].join("\n");
}
