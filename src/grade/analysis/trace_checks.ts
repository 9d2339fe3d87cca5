import type { Finding } from "../../check/finding.ts";
import { argumentOf, isAction, kindOf, type Step, type StepKind } from "../../model/checks.ts";
import type { ElementFact } from "../../model/facts.ts";
import type { Answer, CheckResult, Grade } from "../grader.ts";
import { type AnalysedFile, analysisOf, type AnswerAnalysis, placeOf } from "./answer_analysis.ts";

/** The steps that name a control. */
const ON_A_CONTROL: StepKind[] = [
  "fill",
  "choose",
  "toggle",
  "press",
  "hover",
  "focus",
  "value",
  "state",
];

/** The control was found, and did not do its job. */
const MISBEHAVED = /something covers|cannot be typed in|cannot reach|stops at|does not reach/;

const MISUSES = ["unknown-prop", "invalid-value", "missing-prop"];

/** The names and texts that a step looks for. */
function wordsOf(step: Step): string[] {
  const value = argumentOf(step);
  const words = typeof value === "object" && !Array.isArray(value) ? Object.keys(value) : [value];
  return words.flat(2).filter((word) => typeof word === "string");
}

/** The element that is given exactly `words`, as a prop or as its text. None, if several are. */
function carrierOf(words: string, { facts, rendered }: AnalysedFile): ElementFact | undefined {
  const carriers = new Set<ElementFact>();
  const { text } = facts;
  for (let at = text.indexOf(words); at >= 0 && words; at = text.indexOf(words, at + 1)) {
    const before = text.slice(Math.max(0, at - 80), at);
    const after = text.slice(at + words.length, at + words.length + 80);
    if (!/(["'`]|>\s*)$/.test(before) || !/^(["'`]|\s*<)/.test(after)) continue;
    const carrier = rendered.findLast(({ start, template: { node } }) =>
      start < at && at < (node?.end ?? Infinity)
    );
    if (carrier) carriers.add(carrier);
  }
  return carriers.size === 1 ? [...carriers][0] : undefined;
}

/** A label stands for the control after it, or else for the one around it. */
function controlOf(element: ElementFact): ElementFact | undefined {
  if (!/label$/i.test(element.tag)) return element;
  const siblings = element.parent?.children ?? [];
  return element.children[0] ?? siblings[siblings.indexOf(element) + 1] ?? element.parent;
}

function misuseOf(
  element: ElementFact,
  { facts }: AnalysedFile,
  findings: Finding[],
): Finding | undefined {
  const [first, last] = [element.start, element.openingEnd].map((at) => facts.locate(at).line);
  return findings.find(({ rule, file, line, component }) =>
    MISUSES.includes(rule) && file === facts.path && line >= first && line <= last &&
    component === element.target?.api.name
  );
}

/** A wrong look cannot make a check fail. A wrong handler, state or name can. */
const changesBehaviour = ({ prop, subject }: Finding): boolean =>
  /^on[A-Z:]|open|show|visible|active|value|check|select|disabled|label|title|name|item|option/i
    .test(prop ?? subject);

/** `steps` are those that ran, the last of which failed. */
function trace(
  steps: Step[],
  seen: string,
  { files, check }: AnswerAnalysis,
): CheckResult["component"] {
  const failed = steps.at(-1)!;
  const lastAction = steps.slice(0, -1).findLast(isAction);
  const carriersOf = (step?: Step): [ElementFact, AnalysedFile][] =>
    files.flatMap((file) =>
      (step ? wordsOf(step) : []).flatMap((words) => carrierOf(words, file) ?? [])
        .flatMap((carrier) => controlOf(carrier) ?? [])
        .map((element): [ElementFact, AnalysedFile] => [element, file])
    );
  const findings = check.findings.filter(changesBehaviour);
  for (const [carrier, file] of [...carriersOf(failed), ...carriersOf(lastAction)]) {
    for (let element: ElementFact | undefined = carrier; element; element = element.parent) {
      const misuse = element.target && misuseOf(element, file, findings);
      if (!misuse) continue;
      const name = element.target!.component.name;
      return { name, file: misuse.file, line: misuse.line, misuse: misuse.prop ?? misuse.subject };
    }
  }
  // After an action, a control may be missing or wrong through the answer's own logic.
  if (!ON_A_CONTROL.includes(kindOf(failed)) || (lastAction && !MISBEHAVED.test(seen))) {
    return undefined;
  }
  const [element, file] = carriersOf(failed).find(([{ target }]) => target) ?? [];
  return element && { name: element.target!.component.name, ...placeOf(file!.facts, element) };
}

/** The grade, with the system's component at which each failed check failed, where that shows. */
export async function withTracedChecks(grade: Grade, answer: Answer): Promise<Grade> {
  if (!grade.checks?.some(({ outcome, step }) => outcome === "failed" && step)) return grade;
  const analysis = await analysisOf(answer);
  const checks = grade.checks.map((result, index) => {
    const steps = answer.task.checks?.[index]?.steps.slice(0, parseInt(result.step ?? "0")) ?? [];
    const isTraceable = result.outcome === "failed" && steps.length > 0;
    return {
      ...result,
      component: isTraceable ? trace(steps, result.seen ?? "", analysis) : undefined,
    };
  });
  return { ...grade, checks };
}
