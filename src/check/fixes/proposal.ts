import type { FileFacts, Span } from "../../model/facts.ts";
import type { Edit } from "../finding.ts";
import type { Project } from "../project/project.ts";

/** A fix that a rule offers. `at` is the fact that the rule found at fault. */
export interface Proposal<At extends Span = Span> {
  at: At;
  edits: Edit[];
  facts: FileFacts;
  project: Project;
}

/** Why a fix is not certain, as a clause that can follow "as". Undefined where it is certain. */
export type Doubt = string | undefined;
