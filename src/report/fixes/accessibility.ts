import { z } from "zod";
import { type Violations, violationsSchema } from "../../grade/page/violations.ts";
import type { Catalog } from "../../model/catalog.ts";
import { lookUp } from "../../model/lookup.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { readJson } from "../../system/data/json.ts";
import { UserError } from "../../system/errors.ts";
import { wordsOf } from "../../system/text/names.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { findingsOf, renderedBy } from "../runs/findings.ts";
import type { PooledTrial } from "../runs/pool.ts";
import { code, codeList, quoted } from "../text/phrases.ts";
import {
  commonest,
  type FixProposal,
  type FixSource,
  type Occurrence,
  writtenIn,
} from "./fix_source.ts";

type Element = Violations[number]["nodes"][number];

interface Fault extends Occurrence {
  component: string;
  rule: string;
  help: string;
  element: Element;
  view: string;
}

/** The rules that an answer breaks by giving a component no label. */
const NEEDS_A_NAME = /-name$|^label$|-alt$/;
/** The rules that depend on what an answer puts in or around a component. */
const OF_NESTING =
  /^(list|listitem|dlitem|definition-list|nested-interactive|aria-required-(children|parent))$/;
/** The most letters in a name that a build has shortened. */
const SHORTENED = 3;
/** A token that is given another colour is no finding. */
const SETS_TOKEN = /--[\w-]+["']?\s*:\s*["']?(?:#|rgb|hsl|oklch)/;
const RESTYLING = ["restyle", "inline-style", "raw-color", "raw-css"];

function violationsOf(trial: PooledTrial): Record<string, Violations> {
  const artifact = trial.grades.flatMap(({ artifacts = [] }) => artifacts)
    .find(({ path }) => path === "axe.json");
  if (!artifact || !trial.scores.axeViolations) return {};
  try {
    const data = readJson(trial.source.artifact(trial, artifact.path));
    return z.record(z.string(), violationsSchema).safeParse(data).data ?? {};
  } catch (error) {
    // A run that is kept for its trend may have been stripped of its artifacts.
    if (error instanceof UserError) return {};
    throw error;
  }
}

/** The component that an element's own markup names, as in `MuiButton-root` or `data-slot="card"`. */
function namedInMarkup(
  { html }: Element,
  rendered: string[],
  written: () => string,
): string | undefined {
  const opening = html.slice(0, html.indexOf(">"));
  const marks = [...opening.matchAll(/\s(?:class|data-slot|data-component)="([^"]*)/g)]
    .flatMap(([, value]) => value.split(/\s+/));
  const isMarked = (name: string): boolean =>
    marks.some((mark) => {
      const [words, wanted] = [wordsOf(mark), wordsOf(name)];
      // A library's prefix comes first. In a utility class, such as `text-sm`, the word does.
      const at = mark === mark.toLowerCase() && words.length > wanted.length ? [1] : [0, 1];
      return at.some((i) => `${words.slice(i, i + wanted.length)}` === `${wanted}`) &&
        !new RegExp(`["'\\s.]${mark.replace(/[^\w-]/g, ".")}["'\\s{]`).test(written());
    });
  return rendered.filter(isMarked).sort((a, b) => b.length - a.length)[0];
}

/** The system's component that wrote an element. What the answer itself wrote has none. */
function ownerOf(element: Element, trial: PooledTrial, catalog: Catalog): string | undefined {
  const rendered = renderedBy(trial);
  const { owners = [] } = element;
  const known = owners.flatMap((name) =>
    lookUp(catalog, name.split("/").at(-1)!)[0]?.component.name ?? []
  );
  // A toast is written under a provider, which its own name says more than.
  // What CSS-in-JS calls a piece, as in `styled.input` or `Styled(Box)`, says nothing.
  const isTelling = known.length > 0 && owners[0].length > SHORTENED &&
    !/^styled|__/i.test(owners[0]);
  const innermost = isTelling ? owners[0] : known[0];
  return known.findLast((name) => rendered.includes(name)) ?? innermost ??
    namedInMarkup(element, rendered, () => writtenIn(trial));
}

function faultsOf(trial: PooledTrial, catalog: () => Catalog): Fault[] {
  const violations = Object.entries(violationsOf(trial));
  if (violations.length === 0) return [];
  // An answer's own colours may lie on or behind any component, so its contrast is the answer's.
  const hasOwnColours = SETS_TOKEN.test(writtenIn(trial)) ||
    findingsOf(trial).some(({ rule, aspect, subject }) =>
      RESTYLING.includes(rule) &&
      (rule === "raw-color" || aspect === "colour" || /color|background|opacity/i.test(subject))
    );
  return violations.flatMap(([view, found]) =>
    found.filter(({ id }) => id !== "color-contrast" || !hasOwnColours)
      .flatMap(({ id: rule, help, nodes }) =>
        nodes.flatMap((element) => {
          const component = ownerOf(element, trial, catalog());
          const text = `${help} (${view}): ${oneLine(element.html, 160)}`;
          return component ? { trial, text, component, rule, help, element, view } : [];
        })
      )
  );
}

const CONTRAST =
  /contrast of ([\d.]+) \(foreground color: (#\w+), background color: (#\w+)[^]*ratio of ([\d.]+)/;

/** The text took its dark colours, and nothing gave the page its own. No one component is at fault. */
function isOnUnthemedPage({ rule, view, element: { failureSummary = "" } }: Fault): boolean {
  return rule === "color-contrast" && view.startsWith("dark") &&
    CONTRAST.exec(failureSummary)?.[3] === "#ffffff";
}

function unthemedPage(occurrences: Fault[]): FixProposal {
  const names = commonest(occurrences, ({ component }) => component);
  return {
    kind: "inaccessible",
    subject: "page background",
    problem:
      `In dark mode the page has no dark background of its own, so by axe the text of ${
        codeList(names, 3)
      } has too ` +
      "little contrast.",
    advice: "Have the provider or the stylesheet give the page its background, or say in the " +
      "set-up guide that an app must, and do so in the experiment's template.",
    occurrences,
  };
}

function contrastOf(faults: Fault[]): Pick<FixProposal, "problem" | "advice"> {
  const [{ component, element: { failureSummary = "" } }] = faults;
  const [, ratio, text, ground, needed] = CONTRAST.exec(failureSummary) ?? [];
  const mode = faults.every(({ view }) => view.startsWith("dark")) ? " in dark mode" : "";
  const figures = ratio
    ? `: ${code(text)} on ${code(ground)} is ${ratio} to 1, and needs ${needed}`
    : "";
  return {
    problem: `Text in ${code(component)} has too little contrast${mode}${figures}.`,
    advice: "The answers set no colours of their own. Change the tokens behind that pair, or the " +
      `ones that ${code(component)} takes.`,
  };
}

function describe(faults: Fault[]): Pick<FixProposal, "problem" | "advice"> {
  const [{ component, rule, help }] = faults;
  if (rule === "color-contrast") return contrastOf(faults);
  const name = code(component);
  if (NEEDS_A_NAME.test(rule)) {
    return {
      problem: `${name} was rendered with no accessible name (axe's ${code(rule)}).`,
      advice: `Make ${name} require a label and pass it on, and show that in its first example.`,
    };
  }
  return {
    problem: `The markup of ${name} breaks axe's ${code(rule)}: ${quoted(help)}.`,
    advice: `Mend it inside ${name}${
      OF_NESTING.test(rule) ? ", or say in its docs what may stand in and around it" : ""
    }.`,
  };
}

/** What axe found in markup that the system's own components wrote. */
export const accessibilityFaults: FixSource = (trials, catalog) => {
  const keyOf = (fault: Fault): string =>
    isOnUnthemedPage(fault) ? "" : `${fault.component} ${fault.rule}`;
  return groupsOf(trials.flatMap((trial) => faultsOf(trial, catalog)), keyOf).map((occurrences) => {
    const subject = keyOf(occurrences[0]);
    if (!subject) return unthemedPage(occurrences);
    return { kind: "inaccessible", subject, ...describe(occurrences), occurrences };
  });
};
