import type { ElementFact, FileFacts, PropFact } from "../../model/facts.ts";
import { kindOfFile } from "../project/file_kind.ts";
import type { Project } from "../project/project.ts";
import type { Problem } from "./rule.ts";

/** An `as any` says that the author has seen the type and overruled it, in a test to try the mistake. */
export function ifCastToAny(
  problems: Problem[],
  cast: (ElementFact | PropFact)[],
  facts: FileFacts,
  project: Project,
): Problem[] {
  if (problems.length === 0 || !cast.some(({ castToAny }) => castToAny)) return problems;
  const minor = kindOfFile(facts, project) === "test";
  return problems.map((problem) => ({ ...problem, mild: true, minor }));
}
