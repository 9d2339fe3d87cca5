import { checkFiles, type CheckResult } from "../../check/check.ts";
import { checkSettingsIn } from "../../check/settings.ts";
import type { FileFacts } from "../../model/facts.ts";
import { type ProjectFiles, withChanges } from "../../project/files.ts";
import { remember } from "../../system/collections/remember.ts";
import { isConfig, writtenSources } from "../changed_files.ts";
import type { Answer } from "../grader.ts";

export interface CheckedAnswer {
  /** The source files that the answer wrote. */
  paths: string[];
  check: CheckResult;
  /** The earlier state of every changed file that had one, tests too. */
  before: Map<string, FileFacts>;
}

/** Many answers start from one project, so its imports and folders are looked up once for all. */
const starts = new WeakMap<ProjectFiles, ProjectFiles>();

/** Checks an answer's code with the configs that the agent received, and with no exemption. */
export async function checkAnswer(answer: Answer): Promise<CheckedAnswer> {
  const earlier = remember(starts, answer.before, () => ({ ...answer.before, lookups: new Map() }));
  const code = new Map([...answer.changes].filter(([path]) => !isConfig(path)));
  const paths = writtenSources(code).map(([path]) => path);
  const edited = paths.filter((path) => earlier.has(path));
  const files = withChanges(earlier, code);
  const onlyEditsSources = edited.length === code.size;
  if (onlyEditsSources) files.lookups = earlier.lookups;

  const settings = checkSettingsIn(earlier);
  const shared = { catalog: answer.catalog, settings, keepFacts: true, noExemptions: true };
  const check = await checkFiles({ ...shared, files, paths, earlier, onlyNew: true });
  const original = await checkFiles({ ...shared, files: earlier, paths: edited });
  return { paths, check, before: new Map(original.facts.map((facts) => [facts.path, facts])) };
}
