import { identityOf } from "../compare.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { FileFacts } from "../../model/facts.ts";
import type { Finding } from "../finding.ts";
import type { FileKind } from "../settings.ts";
import { doubtAboutFix } from "../fixes/certainty.ts";
import { arbitraryValue } from "./arbitrary_value.ts";
import { deprecated } from "./deprecated.ts";
import { dynamicClass } from "./dynamic_class.ts";
import { inlineStyle } from "./inline_style.ts";
import { invalidValue } from "./invalid_value.ts";
import { missingProp } from "./missing_prop.ts";
import { newToken } from "./new_token.ts";
import { rawColor } from "./raw_color.ts";
import { rawCss } from "./raw_css.ts";
import { rawElement } from "./raw_element.ts";
import { restyle } from "./restyle.ts";
import type { Problem, Rule, RuleContext } from "./rule.ts";
import { isMeantByTest } from "./type_escapes.ts";
import { unknownClass } from "./unknown_class.ts";
import { unknownImport } from "./unknown_import.ts";
import { unknownPart } from "./unknown_part.ts";
import { unknownProp } from "./unknown_prop.ts";

const MAX_MESSAGE = 600;

export const RULES: Rule[] = [
  unknownImport,
  unknownPart,
  unknownProp,
  invalidValue,
  missingProp,
  deprecated,
  restyle,
  rawColor,
  arbitraryValue,
  inlineStyle,
  unknownClass,
  dynamicClass,
  rawElement,
  rawCss,
  newToken,
];

/** Messages quote code, which may hold anything; nearly all are plain already. */
const tidy = (message: string): string =>
  message.length > MAX_MESSAGE || /[^ -~]| $/.test(message)
    ? oneLine(message, MAX_MESSAGE)
    : message;

/** Runs the rules that are in force on a file. Findings come in source order. */
export function findingsIn(
  facts: FileFacts,
  kind: FileKind,
  context: RuleContext,
): { findings: Finding[]; minor: number } {
  const { path, locate } = facts;
  const { policy } = context.project;
  const findings: Finding[] = [];
  const listedMinor: Finding[] = [];
  const causes = new Map<Finding, Problem>();
  let minor = 0;
  for (const rule of policy.inForce(RULES, path, kind)) {
    const problems = rule.check(facts, context);
    if (problems.length === 0) continue;
    // A constant that reaches many elements would else be reported for each.
    const seen = new Set<string>();
    for (const problem of problems) {
      const { at, component, subject } = problem;
      const isMild = problem.mild && !policy.settings.strict;
      const defaults: Rule = isMild ? { ...rule, severity: "warning" } : rule;
      const severity = policy.severity(defaults, path, kind, component);
      const key = `${at.start} ${component} ${subject}`;
      if (!severity || seen.has(key)) continue;
      seen.add(key);
      const isMinor = !policy.settings.strict &&
        (problem.minor || isMeantByTest(problem, rule.id, facts, kind));
      const isLeftOut = isMinor && !context.warnsOfMinor &&
        !context.countInBaseline?.({ file: path, rule: rule.id, component, subject });
      if (isLeftOut) {
        minor++;
        continue;
      }
      const { line, column } = locate(at.start);
      const end = locate(at.end);
      const finding: Finding = {
        file: path,
        line,
        column,
        endLine: end.line,
        endColumn: end.column,
        rule: rule.id,
        severity: isMinor && context.warnsOfMinor ? "warning" : severity,
        message: tidy(problem.message),
        subject,
      };
      if (component) finding.component = component;
      if (problem.prop) finding.prop = problem.prop;
      if (problem.aspect) finding.aspect = problem.aspect;
      if (problem.suggestion) finding.suggestion = problem.suggestion;
      if (problem.fix) {
        const proposal = { at, edits: problem.fix, facts, project: context.project };
        const doubt = doubtAboutFix(rule.id, proposal);
        if (doubt) finding.notFixed = tidy(doubt);
        else finding.fix = problem.fix;
      }
      (isMinor && !context.warnsOfMinor ? listedMinor : findings).push(finding);
      causes.set(finding, problem);
    }
  }
  // A minor finding takes only the room in the baseline that others leave, so it is never new.
  const reported = Map.groupBy(listedMinor.length > 0 ? findings : [], identityOf);
  for (const [identity, alike] of Map.groupBy(listedMinor, identityOf)) {
    const taken = reported.get(identity)?.length ?? 0;
    const kept = alike.slice(0, Math.max(0, context.countInBaseline!(alike[0]) - taken));
    findings.push(...kept);
    minor += alike.length - kept.length;
  }
  nameCauses(causes, facts);
  return { findings: findings.sort((a, b) => a.line - b.line || a.column - b.column), minor };
}

/** Findings at one place share a cause, which is the widest that any of them names. */
function nameCauses(problems: Map<Finding, Problem>, { path, locate }: FileFacts): void {
  const widest = new Map<number, number | string>();
  for (const { at, cause } of problems.values()) {
    if (cause !== undefined && !widest.has(at.start)) widest.set(at.start, cause);
  }
  const causeOf = ({ at }: Problem): number | string => widest.get(at.start) ?? at.start;
  for (const [cause, group] of Map.groupBy([...problems], ([, problem]) => causeOf(problem))) {
    if (typeof cause === "number" && group.length === 1) continue;
    const place = typeof cause === "number" && locate(cause);
    const name = place ? `${path}:${place.line}:${place.column}` : String(cause);
    for (const [finding] of group) finding.cause = name;
  }
}
