import type { Catalog } from "../../model/catalog.ts";
import { byMeaning } from "../../search/guess/names.ts";
import { lookUp } from "../../model/lookup.ts";
import { sameWord } from "../../search/guess/words.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { colorDistance, parseColor, SAME_COLOR } from "../../theme/css/colors.ts";
import { code, codeList, listOf } from "../text/phrases.ts";
import {
  commonest,
  deprecatedComponent,
  type FixProposal,
  type FixSource,
  recurs,
} from "./fix_source.ts";
import { type FindingOccurrence, findingOccurrences } from "./finding_occurrences.ts";
import { isOwnClass } from "./own_classes.ts";

const written = (occurrences: FindingOccurrence[]): string[] =>
  commonest(occurrences, ({ finding }) => finding.subject);

/** What the system offers for the commonest of these, as `text-ink` for `text-gray-900`. */
function nearest(occurrences: FindingOccurrence[]): string | undefined {
  const [pair] = commonest(
    occurrences,
    ({ finding: { subject, suggestion } }) =>
      suggestion && `${code(suggestion)} for ${code(subject)}`,
  );
  return pair && `The nearest that you have is ${pair}.`;
}

const PLACING =
  /^(?:margin|(?:min-|max-)?(?:width|inline-size)|display|(?:row-|column-)?gap|flex|grid|align-|justify-)/;

/** Placing a component is the job of the layout around it, so no variant would help. */
function missingLayout(occurrences: FindingOccurrence[], catalog: Catalog): FixProposal {
  const { components } = catalog;
  const component = occurrences[0].finding.component!;
  const properties = written(occurrences);
  const props = lookUp(catalog, component)[0]?.api.props ?? [];
  const own = props.filter(({ name }) => properties.some((property) => sameWord(property, name)));
  const hasAlready = own.length > 0
    ? `It takes ${codeList(own.map(({ name }) => name))} already: show that in its first example. `
    : "";
  const [concept, job] = properties.some((name) => /^max-/.test(name))
    ? ["Container", "limiting a page's width"]
    : ["Stack", "arranging and spacing things"];
  const layout = byMeaning(components.filter(({ name }) => name !== component), concept);
  return {
    kind: "missing-variant",
    subject: component,
    problem: `${code(component)} was laid out with inline ${codeList(properties, 4)}.`,
    advice: hasAlready +
      (layout
        ? `${code(layout.name)} looks like your component for ${job}. Show it around or inside ` +
          `${
            code(component)
          } in an example, and name it in the instructions that agents always get.`
        : `Say in the instructions that agents always get how ${job} is done here, or add a layout ` +
          "component for it."),
    occurrences,
  };
}

const isPlacing = ({ finding: { rule, subject, suggestion } }: FindingOccurrence): boolean =>
  rule === "inline-style" && !suggestion && PLACING.test(subject);

function missingVariant(occurrences: FindingOccurrence[]): FixProposal {
  const component = occurrences[0].finding.component!;
  const aspects = commonest(occurrences, ({ finding: { aspect } }) => aspect);
  const informative = written(occurrences.filter((occurrence) => !isOwnClass(occurrence)));
  const means = informative.length > 0 ? codeList(informative, 4) : "plain CSS";
  const what = aspects.length > 0 ? listOf(aspects) : "look";
  const offer = nearest(occurrences);
  return {
    kind: "missing-variant",
    subject: component,
    problem: `${code(component)} had its ${what} overridden with ${means}.`,
    advice: offer
      ? `${offer} If it serves, show it in the first example; if not, add a variant.`
      : `Add a prop or a variant of ${
        code(component)
      } for it, or say in its docs what to use instead.`,
    occurrences,
  };
}

/** The groups that recur. Groups that occur in exactly the same trials are merged into one entry. */
function recurring(
  occurrences: FindingOccurrence[],
  keyOf: (occurrence: FindingOccurrence) => string,
): FindingOccurrence[][] {
  const trialsOf = (group: FindingOccurrence[]): string =>
    [...new Set(group.map(({ trial }) => trial.key))].join();
  return groupsOf(groupsOf(occurrences, keyOf).filter(recurs), trialsOf).map((groups) =>
    groups.flat()
  );
}

const recurringOverrides = (occurrences: FindingOccurrence[]): FindingOccurrence[][] =>
  recurring(occurrences, ({ finding }) => finding.aspect ?? finding.subject);

/** The value behind a class: `#f0f` for `hover:bg-[#F0F]`, and `green` for `text-green-700`. */
function valueOf({ finding: { subject } }: FindingOccurrence): string {
  const bracketed = subject.match(/-\[([^\]]+)\][^:]*$/)?.[1];
  const hue = subject.match(/-([a-z]+)-\d{2,3}(?:\/\d+)?$/)?.[1];
  const plain = subject.match(/-(white|black)(?:\/\d+)?$/)?.[1];
  return (bracketed?.replaceAll("_", " ") ?? hue ?? plain ?? subject).toLowerCase();
}

function addedTokens(occurrences: FindingOccurrence[]): FixProposal {
  const names = written(occurrences);
  const [were, them] = names.length > 1 ? ["were", "them"] : ["was", "it"];
  return {
    kind: "missing-token",
    subject: names[0],
    problem: `${codeList(names, 4)} ${were} added to the theme.`,
    advice: `Adopt ${them}, or say in the guide which tokens to use instead.`,
    occurrences,
  };
}

/** The colour tokens that have this very value. */
function equalTokens(value: string, { tokens }: Catalog): string[] {
  const wanted = parseColor(value);
  return tokens.filter(({ kind, value: own, deprecated }) => {
    const color = wanted && kind === "color" && !deprecated && parseColor(own);
    return color && colorDistance(wanted, color) < SAME_COLOR;
  }).map(({ name }) => name);
}

function missingToken(occurrences: FindingOccurrence[], catalog: Catalog): FixProposal {
  const subject = valueOf(occurrences[0]);
  const forms = written(occurrences);
  // A bare hue stands for a palette's shades, not for the CSS colour of that name.
  const equal = /^(?!white|black)[a-z]+$/.test(subject) ? [] : equalTokens(subject, catalog);
  const offer = equal.length > 0
    ? `You have that value as ${codeList(equal, 3)}.`
    : nearest(occurrences);
  const as = forms.some((form) => form.toLowerCase() !== subject)
    ? `, as ${codeList(forms, 3)}`
    : "";
  return {
    kind: "missing-token",
    subject,
    problem: `${code(subject)} was hard-coded${as}.`,
    advice: offer
      ? `${offer} If it serves, say so in the guide; if not, add a token.`
      : "No token is close. Add one, or say in the guide what to use instead.",
    occurrences,
  };
}

/** Styling that agents repeatedly overrode or hard-coded, which points to a missing variant or token. */
export const styleOverrides: FixSource = (trials, catalog) => {
  const restyled = findingOccurrences(trials, "restyle", "inline-style")
    .filter(({ finding }) => finding.component);
  const overrides = groupsOf(restyled, ({ finding }) => finding.component!).filter((occurrences) =>
    !deprecatedComponent(catalog(), occurrences[0].finding.component)
  ).flatMap(recurringOverrides);
  const hardCoded = findingOccurrences(trials, "raw-color", "arbitrary-value").filter((one) =>
    !isOwnClass(one)
  );
  return [
    ...overrides.map((own) =>
      own.every(isPlacing) ? missingLayout(own, catalog()) : missingVariant(own)
    ),
    ...groupsOf(hardCoded, valueOf).filter(recurs).map((own) => missingToken(own, catalog())),
    ...recurring(findingOccurrences(trials, "new-token"), valueOf).map(addedTokens),
  ];
};
