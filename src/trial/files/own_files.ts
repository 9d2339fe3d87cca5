import { fstatSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { LIMITS } from "../../system/limits.ts";
import { isFile, isFolder } from "../../system/files/paths.ts";
import { readTextIfPresent } from "../../system/files/read.ts";

/** The last line of Markdown and XML reports, which tells them from a project's own files. */
export const SIGNATURE = "<!-- dsx report -->";

const textAt = (path: string): string =>
  isFile(path) && statSync(path).size <= LIMITS.dataBytes ? readTextIfPresent(path) ?? "" : "";

const isExperimentOrPins = (text: string): boolean =>
  (/^arms:/m.test(text) && /^tasks:/m.test(text)) ||
  (/^systems:/m.test(text) && /\buse: /.test(text));
const isCatalog = (text: string): boolean => /^\{\s*"version": ?\d+,\s*"checksum":/.test(text);
const isSignedReport = (text: string): boolean => text.trimEnd().endsWith(SIGNATURE);

/** How to know dsx's own files, by their extension. */
const RECOGNISERS: Record<string, (text: string) => boolean> = {
  ".yaml": isExperimentOrPins,
  ".yml": isExperimentOrPins,
  ".json": (text) => isCatalog(text) || text.includes('"dsxVersion"'),
  ".html": (text) => / · dsx (report|usage)<\/title>/.test(text),
  ".csv": (text) => /^(run,started,task,arm|kind,name,from,prop,value,uses),/.test(text),
  ".md": isSignedReport,
  ".xml": isSignedReport,
};

/**
 * Run folders, tasks, experiments, pins, catalogs and reports hold what no agent may see. In a
 * template, each one that is written after a run would also make every trial a new one.
 */
export function belongsToAnExperiment(path: string, folder: boolean): boolean {
  if (!folder) return RECOGNISERS[extname(path).toLowerCase()]?.(textAt(path)) ?? false;
  return textAt(join(path, "run.json")).includes('"dsxVersion"') ||
    (isFile(join(path, "prompt.md")) &&
      ["task.yaml", "task.yml", "pre-grade", "hidden"].some((name) =>
        isFile(join(path, name)) || isFolder(join(path, name))
      ));
}

/** Whether a file is a set of intents, or the ledger of one. */
export function holdsGoldenAnswers(path: string, text: () => string): boolean {
  return path.endsWith("dsx-eval.ledger") ||
    (/\.(jsonl?|ndjson)$/i.test(path) && /"intent"\s*:/.test(text()) &&
      /"golden"\s*:/.test(text()));
}

/** Whether stdout or stderr goes to `path`. In a template, it would change every trial's id. */
export function isOwnOutput(path: string): boolean {
  const { dev, ino } = statSync(path);
  return [1, 2].map((descriptor) => fstatSync(descriptor)).some((output) =>
    output.isFile() && output.dev === dev && output.ino === ino
  );
}
