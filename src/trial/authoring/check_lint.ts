import {
  argumentOf,
  type Check,
  isAction,
  kindOf,
  type Step,
  type StepKind,
} from "../../model/checks.ts";
import { keyEventOf } from "../../grade/behaviour/keys.ts";
import { messageOf } from "../../system/errors.ts";
import type { Task } from "../experiment/task.ts";

export interface CheckProblem {
  rule:
    | "ungiven-text"
    | "painted-check"
    | "unchecked-action"
    | "duplicate-check"
    | "already-shown"
    | "unknown-key";
  severity: "error" | "warning";
  message: string;
}

/** Steps that need no real control or structure. A press, too, settles for a plain text. */
const WORDS_ALONE = new Set<StepKind>([
  "press",
  "attempt",
  "click",
  "key",
  "hover",
  "wait",
  "see",
  "gone",
  "still",
  "absent",
  "order",
  "stacked",
]);

/** Assertions that hold only if each of their texts is shown. */
const ASKS_FOR_TEXTS = new Set<StepKind>([
  "see",
  "still",
  "heading",
  "rows",
  "cards",
  "order",
  "beside",
  "stacked",
]);

const wordsOf = (text: string): string[] =>
  text.normalize("NFKC").toLowerCase().match(/[\p{L}\p{M}]+|\d+(?:[.,]\d+)*/gu) ?? [];

/** A text's words with a space round each, so that `includes` finds only whole words. */
const phrase = (text: string): string => ` ${wordsOf(text).join(" ")} `;

/** What a step types, picks or attaches, which the page may then repeat. */
function enteredBy(step: Step): string[] {
  if ("fill" in step) return Object.values(step.fill);
  if ("choose" in step) {
    return typeof step.choose === "string" ? [step.choose] : Object.values(step.choose);
  }
  return "upload" in step ? step.upload : [];
}

/** The names and texts that a step looks for. */
function soughtBy(step: Step): string[] {
  const kind = kindOf(step);
  const value = argumentOf(step);
  const scope = step.in ? [step.in] : [];
  if (["key", "click", "wait", "upload", "progress"].includes(kind)) return scope;
  if (typeof value === "string" || Array.isArray(value)) return [...[value].flat(2), ...scope];
  const named = kind === "fill" || kind === "state" ? [] : Object.values(value);
  return [...Object.keys(value), ...named, ...scope];
}

/**
 * Whether an agent that read `brief` could know to show `text`. A number may be computed from
 * other numbers, and a quoted text may go on with any given or entered value: "Hello" and a name.
 * A control's name goes on only with a proper name: "Delete" is not "Delete ticket".
 */
function isGiven(text: string, brief: string, entered: string[], isControl: boolean): boolean {
  const given = [brief, ...entered].map(phrase).join("|");
  const words = wordsOf(text);
  // A symbol has no words, and some scripts put no spaces between theirs.
  if (words.length === 0 || /\p{Script=Han}|\p{Script=Hiragana}|\p{Script=Thai}/u.test(text)) {
    return [brief, ...entered].some((source) => source.includes(text));
  }
  if (/\d/.test(text) && !/\d/.test(given)) return false;
  const quoted = (brief.match(/"[^"\n]*"|“[^”\n]*”/g) ?? []).map(phrase).join("|");
  const has = (source: string, part: string[]): boolean => source.includes(` ${part.join(" ")} `);

  const proper = new Set(wordsOf(text.match(/\p{Lu}\p{L}*/gu)?.join(" ") ?? ""));

  // `states[i]` says how the first i words can be explained: a value may come next, or may not.
  const states = Array.from({ length: words.length + 1 }, () => new Set<"open" | "closed">());
  states[0].add("open");
  for (let start = 0; start < words.length; start++) {
    if (states[start].size === 0) continue;
    if (/^\d/.test(words[start])) states[start + 1].add("open");
    for (let end = start + 1; end <= words.length; end++) {
      const part = words.slice(start, end);
      if (!has(given, part)) break;
      if (has(quoted, part) || entered.some((value) => phrase(value) === phrase(part.join(" ")))) {
        states[end].add("open");
      } else if (states[start].has("open") && (!isControl || start === 0 || proper.has(part[0]))) {
        states[end].add("closed");
      }
    }
  }
  return states[words.length].size > 0;
}

function ungivenTexts({ steps }: Check, brief: string): string[] {
  const entered: string[] = [];
  const ungiven = steps.flatMap((step) => {
    const control = "press" in step ? step.press : "attempt" in step ? step.attempt : undefined;
    const missing = soughtBy(step).filter((text) =>
      !isGiven(text, brief, entered, text === control)
    );
    entered.push(...enteredBy(step));
    return missing;
  });
  return [...new Set(ungiven)];
}

function passesOnWordsAlone({ steps }: Check): boolean {
  const firstAction = steps.findIndex(isAction);
  const needsChange = firstAction >= 0 &&
    steps.slice(firstAction).some((step) => "see" in step || "gone" in step);
  return !needsChange && steps.every((step) => WORDS_ALONE.has(kindOf(step)));
}

const keyOf = (text: string, step: Step): string => `${step.in ?? ""}\n${text}`.toLowerCase();

/** The texts that an assertion finds on the page, each with its scope. */
function shownBy(step: Step): string[] {
  const texts = ASKS_FOR_TEXTS.has(kindOf(step)) ? [argumentOf(step)].flat(2) as string[] : [];
  return texts.map((text) => keyOf(text, step));
}

/** What any of the checks finds on a fresh page, on the screen of `check`. */
function shownOnLoad({ screen = "laptop" }: Check, checks: Check[]): string[] {
  return checks.filter((other) => (other.screen ?? "laptop") === screen).flatMap(({ steps }) => {
    const firstAction = steps.findIndex(isAction);
    return (firstAction < 0 ? steps : steps.slice(0, firstAction)).flatMap(shownBy);
  });
}

/** The texts of `see` that are known to have been shown just before the last action. */
function alreadyShown(check: Check, checks: Check[]): string[] {
  let before = new Set<string>();
  let shown = shownOnLoad(check, checks);
  const texts = check.steps.flatMap((step) => {
    if (isAction(step)) [before, shown] = [new Set(shown), []];
    // What is pressed may well be repeated, as a tab's name is in the title of its page.
    if ("press" in step) before.delete(keyOf(step.press, step));
    shown.push(...shownBy(step));
    return "see" in step ? step.see.filter((text) => before.has(keyOf(text, step))) : [];
  });
  return [...new Set(texts)];
}

function keyFault(step: Step): string[] {
  try {
    if ("key" in step) keyEventOf(step.key);
    return [];
  } catch (error) {
    return [messageOf(error)];
  }
}

function problemsOf(check: Check, checks: Check[], brief: string): CheckProblem[] {
  const subject = `The check "${check.name}"`;
  const problems = ungivenTexts(check, brief).map((text): CheckProblem => ({
    rule: "ungiven-text",
    severity: "error",
    message: `${subject} needs "${text}", which the agent is not given. Add it to \`labels\`.`,
  }));
  if (passesOnWordsAlone(check)) {
    problems.push({
      rule: "painted-check",
      severity: "error",
      message: `${subject} would pass on a page that only shows words. Follow an action with ` +
        "`see` or `gone`, or ask for structure with `rows`, `cards`, `heading`, `link` or `state`.",
    });
  }
  for (const text of alreadyShown(check, checks)) {
    problems.push({
      rule: "already-shown",
      severity: "warning",
      message: `${subject} has \`see\` for "${text}", which is shown before the action too, ` +
        "so the action must show it once more. If it only has to stay, write `still`.",
    });
  }
  for (const fault of check.steps.flatMap(keyFault)) {
    problems.push({
      rule: "unknown-key",
      severity: "error",
      message: `${subject} cannot run. ${fault}.`,
    });
  }
  const last = check.steps.at(-1)!;
  if (isAction(last)) {
    problems.push({
      rule: "unchecked-action",
      severity: "warning",
      message: `${subject} ends with \`${kindOf(last)}\`. Add a step that looks at what it did.`,
    });
  }
  return problems;
}

/** Finds checks that a faithful answer could fail, or that an idle one could pass. */
export function lintChecks({ prompt, labels = "", checks = [] }: Task): CheckProblem[] {
  const byName = Map.groupBy(checks, ({ name }) => name.toLowerCase());
  const duplicates = [...byName.values()].filter(({ length }) => length > 1);
  return [
    ...checks.flatMap((check) => problemsOf(check, checks, `${prompt}\n${labels}`)),
    ...duplicates.map(([{ name }]): CheckProblem => ({
      rule: "duplicate-check",
      severity: "error",
      message: `Several checks are named "${name}". Reports tell checks apart by their names.`,
    })),
  ];
}
