import type { Catalog } from "../../model/catalog.ts";
import { readConcepts } from "../../search/concepts/lexicon.ts";
import { closest } from "../../system/text/closest.ts";
import { kebabCase } from "../../system/text/names.ts";
import { needsOf } from "../experiment/expectation.ts";
import type { Task } from "../experiment/task.ts";
import { type CheckProblem, lintChecks } from "./check_lint.ts";

export interface TaskProblem {
  task: string;
  rule:
    | "leaked-name"
    | "unknown-concept"
    | "unknown-element"
    | "unsatisfiable-criterion"
    | "unneeded-element"
    | CheckProblem["rule"];
  severity: "error" | "warning";
  message: string;
}

type Problem = Omit<TaskProblem, "task">;

/** Whether the prompt has the name as code writes it, other than as a sentence's first word. */
function namesInCode(prompt: string, name: string): boolean {
  const plainWord = /^[A-Z][a-z]+$/.test(name);
  const before = plainWord ? "(?:[<`]|[a-z,] )" : "(?<![\\w-])";
  return new RegExp(`${before}${RegExp.escape(name)}(?![\\w-])`).test(prompt);
}

/** Whether the prompt has the name as prose would write it: "date picker" for DatePicker. */
function namesInProse(prompt: string, name: string): boolean {
  const words = kebabCase(name).split("-").map(RegExp.escape);
  return new RegExp(`\\b${words.join("[ -]?")}s?\\b`, "i").test(prompt);
}

/** Quoted labels are the page's own words, and "Search titles" names no component. */
const withoutQuoted = (labels: string): string => labels.replace(/"[^"\n]*"|“[^”\n]*”/g, '""');

function leakedNames(
  source: "prompt" | "labels",
  text: string,
  { expect }: Task,
  catalog: Catalog,
): Problem[] {
  const expected = new Set(needsOf(expect, catalog).flatMap(({ valid }) => valid));
  return [...new Set(catalog.components.map(({ name }) => name))].flatMap((name): Problem[] => {
    // A capitalised word such as Home or Search is more likely a label than a component.
    const distinctive = expected.has(name) || !/^[A-Z][a-z]+$/.test(name) ||
      new RegExp(`[<\`]${name}\\b`).test(text);
    const inCode = distinctive && namesInCode(text, name);
    if (!inCode && !(expected.has(name) && namesInProse(text, name))) return [];
    const message = `${source === "prompt" ? "The prompt" : "`labels`"} ${
      inCode ? "names" : "has the words of"
    } ${name}. Describe what the user sees and does instead.`;
    return [{ rule: "leaked-name", severity: inCode ? "error" : "warning", message }];
  });
}

function unknown(rule: Problem["rule"], what: string, names: string[], known: string[]): Problem[] {
  return names.filter((name) => !known.includes(name)).map((name) => {
    const meant = closest(name, known);
    return {
      rule,
      severity: "error",
      message: `There is no ${what} "${name}".${meant ? ` Did you mean "${meant}"?` : ""}`,
    };
  });
}

function criteriaProblems({ expect: { elements = [], criteria } }: Task): Problem[] {
  if (!criteria) return [];
  const inTruth = (name: string): boolean => elements.includes(name);
  const unsatisfiable = criteria.flatMap(({ text, allOf = [], anyOf = [] }): Problem[] => {
    const lacking = [
      ...allOf.filter((name) => !inTruth(name)),
      ...anyOf.some(inTruth) ? [] : anyOf,
    ];
    if (lacking.length === 0) return [];
    const message = `The ground truth cannot satisfy "${text}": it lacks ${lacking.join(", ")}.`;
    return [{ rule: "unsatisfiable-criterion", severity: "error", message }];
  });
  const needed = new Set(criteria.flatMap(({ allOf = [], anyOf = [] }) => [...allOf, ...anyOf]));
  const unneeded = elements.filter((name) => !needed.has(name)).map((name): Problem => ({
    rule: "unneeded-element",
    severity: "error",
    message: `No criterion needs ${name}. Add one that does, or take it out of the ground truth.`,
  }));
  return [...unsatisfiable, ...unneeded];
}

/** Finds what would skew a task's scores: leaked names, unmeetable expectations, unfair checks. */
export function lintTask(task: Task, catalog: Catalog): TaskProblem[] {
  const vocabulary = catalog.ontology?.elements.map(({ family, name }) => `${family}/${name}`);
  return [
    ...leakedNames("prompt", task.prompt, task, catalog),
    ...leakedNames("labels", withoutQuoted(task.labels ?? ""), task, catalog),
    ...unknown(
      "unknown-concept",
      "concept",
      task.expect.concepts?.flat() ?? [],
      readConcepts().map(({ id }) => id),
    ),
    ...vocabulary
      ? unknown("unknown-element", "element", task.expect.elements ?? [], vocabulary)
      : [],
    ...criteriaProblems(task),
    ...lintChecks(task),
  ].map((problem) => ({ task: task.id, ...problem }));
}
