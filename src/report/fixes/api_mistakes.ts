import { lookUp } from "../../model/lookup.ts";
import type { Catalog } from "../../model/catalog.ts";
import type { Finding, RuleId } from "../../check/finding.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { subjectOf } from "../runs/findings.ts";
import { code, codeList, quoted } from "../text/phrases.ts";
import {
  commonest,
  deprecatedComponent,
  type FixProposal,
  type FixSource,
  recurs,
} from "./fix_source.ts";
import { type FindingOccurrence, findingOccurrences } from "./finding_occurrences.ts";
import { inventedParts, ownerOfPart } from "./invented_parts.ts";
import { meantBy } from "./meant.ts";

type Advisor = (
  finding: Finding,
  meant: string | undefined,
  catalog: () => Catalog,
) => Pick<FixProposal, "kind" | "problem" | "advice">;

const aliasOrRename = (written: string, meant: string): string =>
  `If they meant ${code(meant)}, accept ${code(written)} as an alias, or rename it if theirs is ` +
  "the more usual word.";

const PLUMBING = /^(children|class(Name)?|style|id|ref|key)$/;

function withoutNearProp(component: string, prop: string, catalog: Catalog): string {
  const choices = lookUp(catalog, component)[0]?.api.props
    ?.filter(({ name, shared, deprecated }) => !shared && !deprecated && !PLUMBING.test(name)) ??
    [];
  return choices.length > 0
    ? `It has ${
      codeList(choices.map(({ name }) => name), 8)
    }. If one of them does that job, accept ${code(prop)} as its alias; if none does, add it.`
    : `No prop is close. Add ${code(prop)} if the need is real, or show in the examples of ${
      code(component)
    } how it is done here.`;
}

/** Where check found the job done by a part, or by a value of another prop, which is no alias. */
function inAnotherForm(message: string, written: string): string | undefined {
  const [, part, value] = message.match(/Did you mean (?:the part <(.+?)>|([\w-]+=".*?"))\?/) ?? [];
  return (part ?? value) &&
    `If they meant ${code(part ?? value)}, show that in the first example, ` +
      `or accept ${code(written)} for it too.`;
}

const inventedProp: Advisor = ({ component = "", subject, message }, meant, catalog) => ({
  kind: "invented-prop",
  problem: `${code(component)} was given the prop ${code(subject)}, which it does not have.`,
  advice: inAnotherForm(message, subject) ??
    (meant ? aliasOrRename(subject, meant) : withoutNearProp(component, subject, catalog())),
});

const inventedValue: Advisor = (
  { component = "", prop = "", subject, message },
  meant,
  catalog,
) => {
  const problem = `${code(component)} was given ${code(`${prop}="${subject}"`)}, which is not ` +
    "one of its values.";
  if (meant) return { kind: "invented-value", problem, advice: aliasOrRename(subject, meant) };
  const elsewhere = inAnotherForm(message, `${prop}="${subject}"`);
  if (elsewhere) return { kind: "invented-value", problem, advice: elsewhere };
  const [found] = lookUp(catalog(), component);
  const values = found?.api.props?.find(({ name }) => name === prop)?.values ?? [];
  const alias = values.length > 0 ? `, or as an alias of ${codeList(values, 6, "or")}` : "";
  return {
    kind: "invented-value",
    problem,
    advice: `Add ${code(subject)} as a new value${alias}.`,
  };
};

const inventedName: Advisor = (finding, meant) => {
  const name = subjectOf(finding);
  return {
    kind: "invented-name",
    problem: `${code(name)} was used, and does not exist.`,
    advice: meant
      ? aliasOrRename(name, meant)
      : "Nothing has a name like it. If something does its job, export that under this name too; " +
        "if nothing does, it is a candidate for the system.",
  };
};

const badImport: Advisor = (finding, meant, catalog) => {
  const old = deprecatedComponent(catalog(), finding.subject);
  if (old) {
    const successor = old.replacement && !/\s/.test(old.replacement)
      ? code(old.replacement)
      : "its replacement";
    return {
      kind: "invented-name",
      problem: `${code(old.name)} was looked for where only current components are.`,
      advice:
        `It is deprecated, but it is the name that agents know. Export ${successor} under it too, or name it in the instructions that they always get.`,
    };
  }
  const isModule = meant !== undefined && Object.hasOwn(catalog().modules, meant);
  const home = isModule ? meant : lookUp(catalog(), finding.subject)[0]?.component.import;
  if (!home) return inventedName(finding, meant, catalog);
  return {
    kind: "wrong-import",
    problem: `${code(finding.subject)} was imported in a way that does not work.`,
    advice: `It comes from ${code(home)}. Export it where agents look for it too, or put its ` +
      "import in the instructions that they always get.",
  };
};

const badPart: Advisor = (finding, meant, catalog) => {
  if (finding.subject !== finding.component) return inventedName(finding, meant, catalog);
  return {
    kind: "invented-name",
    problem: `${code(finding.subject)} was rendered, though it only holds parts.`,
    advice: `Let it render ${meant ? `as ${code(meant)} does` : "its outermost part"}.`,
  };
};

const inventedClass: Advisor = ({ subject }, meant) => ({
  kind: "invented-class",
  problem: `The class ${code(subject)} was used, and the theme does not define it.`,
  advice: meant
    ? `If they meant ${code(meant)}, define ${code(subject)} as an alias of it in the theme.`
    : "Define a token of that name as an alias of yours, or list your tokens in the agents' guide.",
});

const omittedProp: Advisor = ({ component = "", subject }) => ({
  kind: "omitted-prop",
  problem: `${code(component)} was used without its required prop ${code(subject)}.`,
  advice: `Give ${code(subject)} a default, or name it in the component's first sentence.`,
});

function howToRetire(
  { subject, component }: Finding,
  successor: string | undefined,
  catalog: Catalog,
): string {
  if (successor === subject) {
    return "A current component has the same name. Give that one the import path that agents try first.";
  }
  const use = subject === component ? `<${subject}` : ` ${subject}=`;
  const showing = catalog.components.filter(({ name, status, examples = [] }) =>
    status !== "deprecated" && (subject === component || name === component) &&
    examples.some((example) => example.code.includes(use))
  ).map(({ name }) => name);
  const shown = showing.length > 0
    ? ` Take it out of the examples of ${codeList(showing, 3)}.`
    : "";
  if (!successor) {
    return `Name its replacement in its notice, and in the instructions that agents always get.${shown}`;
  }
  return /\s/.test(successor)
    ? `Its notice (${quoted(successor)}) did not reach agents. Put that in the instructions that ` +
      `they always get.${shown}`
    : `Say so in the instructions that agents always get, so that they find ${
      code(successor)
    }.${shown}`;
}

const deprecatedUse: Advisor = (finding, meant, catalog) => ({
  kind: "deprecated",
  problem: `${code(subjectOf(finding))} is deprecated, and was still chosen.`,
  advice: howToRetire(finding, meant, catalog()),
});

const ADVISORS: { rule: RuleId; advise: Advisor; onlyIfRecurring?: true }[] = [
  { rule: "unknown-import", advise: badImport },
  { rule: "unknown-part", advise: badPart },
  { rule: "unknown-prop", advise: inventedProp },
  { rule: "invalid-value", advise: inventedValue },
  { rule: "deprecated", advise: deprecatedUse },
  { rule: "unknown-class", advise: inventedClass, onlyIfRecurring: true },
  { rule: "missing-prop", advise: omittedProp, onlyIfRecurring: true },
];

/** Nobody extends the API of a deprecated component: its own entry says all that matters. */
function concernsDeprecated({ finding }: FindingOccurrence, catalog: Catalog): boolean {
  return finding.rule !== "deprecated" && finding.rule !== "unknown-import" &&
    !!deprecatedComponent(catalog, finding.component);
}

/** A required prop that is missing because it was given under another name. */
function isMisnamed({ trial, finding }: FindingOccurrence): boolean {
  return finding.rule === "missing-prop" &&
    findingOccurrences([trial], "unknown-prop").some(({ finding: other }) =>
      other.component === finding.component && other.suggestion === finding.subject
    );
}

/** What agents wrote that the API does not have, or no longer wants. */
export const apiMistakes: FixSource = (trials, catalog) => {
  const isPart = (occurrence: FindingOccurrence): boolean => !!ownerOfPart(occurrence, catalog());
  const parts = findingOccurrences(trials, "unknown-import", "unknown-part")
    .filter((one) => isPart(one) && !concernsDeprecated(one, catalog()));
  const others = ADVISORS.flatMap(({ rule, advise, onlyIfRecurring }) =>
    groupsOf(
      findingOccurrences(trials, rule).filter((one) => !isMisnamed(one) && !isPart(one)),
      ({ finding }) => subjectOf(finding),
    )
      .filter((occurrences) =>
        (!onlyIfRecurring || recurs(occurrences)) && !concernsDeprecated(occurrences[0], catalog())
      )
      .map((occurrences) => {
        const [{ finding }] = occurrences;
        const [meant] = commonest(occurrences, (one) => meantBy(one.finding, catalog()));
        return { subject: subjectOf(finding), ...advise(finding, meant, catalog), occurrences };
      })
  );
  return [...parts.length > 0 ? inventedParts(parts, catalog()) : [], ...others];
};
