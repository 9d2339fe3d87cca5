import type { ImportFact, PropFact, PropValue, StyleDecision } from "../../model/facts.ts";
import type { RuleId } from "../finding.ts";
import { importDoubt, propDoubt, valueDoubt } from "./api_fixes.ts";
import { classDoubt } from "./class_fixes.ts";
import { declarationDoubt } from "./declaration_fixes.ts";
import type { Doubt, Proposal } from "./proposal.ts";

/**
 * Every fix passes here before it is offered. Only the kinds and places that are known to be safe
 * get through, so a new rule or syntax fixes nothing until it is added.
 */
export function doubtAboutFix(rule: RuleId, proposal: Proposal): Doubt {
  if (rule === "unknown-import") return importDoubt(proposal as Proposal<ImportFact>);
  if (rule === "unknown-prop") return propDoubt(proposal as Proposal<PropFact>);
  if (rule === "invalid-value") return valueDoubt(proposal as Proposal<PropValue>);
  if (!("medium" in proposal.at)) return "dsx cannot tell that the result would mean the same";
  const styling = proposal as Proposal<StyleDecision>;
  return styling.at.medium === "class" ? classDoubt(styling) : declarationDoubt(styling);
}
