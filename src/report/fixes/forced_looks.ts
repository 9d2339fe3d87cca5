import { groupsOf } from "../../system/collections/group_by.ts";
import { code, codeList, listOf } from "../text/phrases.ts";
import { commonest, type Draft, type FixSource, recurs, retired } from "./draft.ts";
import { type Flagged, flagged } from "./flagged.ts";
import { isOwnClass } from "./own_classes.ts";

const written = (seen: Flagged[]): string[] => commonest(seen, ({ finding }) => finding.subject);

/** What the system offers for the commonest of these, as `text-ink` for `text-gray-900`. */
function nearest(seen: Flagged[]): string | undefined {
  const [pair] = commonest(
    seen,
    ({ finding: { subject, suggestion } }) =>
      suggestion && `${code(suggestion)} for ${code(subject)}`,
  );
  return pair && `The nearest that you have is ${pair}.`;
}

function missingVariant(seen: Flagged[]): Draft {
  const component = seen[0].finding.component!;
  const aspects = commonest(seen, ({ finding: { aspect } }) => aspect);
  const telling = written(seen.filter((sighting) => !isOwnClass(sighting)));
  const means = telling.length > 0 ? codeList(telling, 4) : "plain CSS";
  const what = aspects.length > 0 ? listOf(aspects) : "look";
  const offer = nearest(seen);
  return {
    kind: "missing-variant",
    subject: component,
    problem: `${code(component)} had its ${what} overridden with ${means}.`,
    advice: offer
      ? `${offer} If it serves, show it in the first example; if not, add a variant.`
      : `Add a prop or a variant of ${
        code(component)
      } for it, or say in its docs what to use instead.`,
    seen,
  };
}

/** The groups that recur. Those that always came together are one look, and so one entry. */
function recurring(seen: Flagged[], keyOf: (sighting: Flagged) => string): Flagged[][] {
  const trialsOf = (group: Flagged[]): string =>
    [...new Set(group.map(({ trial }) => trial.key))].join();
  return groupsOf(groupsOf(seen, keyOf).filter(recurs), trialsOf).map((groups) => groups.flat());
}

const looksOf = (seen: Flagged[]): Flagged[][] =>
  recurring(seen, ({ finding }) => finding.aspect ?? finding.subject);

/** The value behind a class: `#f0f` for `hover:bg-[#F0F]`, and `green` for `text-green-700`. */
function valueOf({ finding: { subject } }: Flagged): string {
  const bracketed = subject.match(/-\[([^\]]+)\][^:]*$/)?.[1];
  const hue = subject.match(/-([a-z]+)-\d{2,3}(?:\/\d+)?$/)?.[1];
  const plain = subject.match(/-(white|black)(?:\/\d+)?$/)?.[1];
  return (bracketed?.replaceAll("_", " ") ?? hue ?? plain ?? subject).toLowerCase();
}

function addedTokens(seen: Flagged[]): Draft {
  const names = written(seen);
  const [were, them] = names.length > 1 ? ["were", "them"] : ["was", "it"];
  return {
    kind: "missing-token",
    subject: names[0],
    problem: `${codeList(names, 4)} ${were} added to the theme.`,
    advice: `Adopt ${them}, or say in the guide which tokens to use instead.`,
    seen,
  };
}

function missingToken(seen: Flagged[]): Draft {
  const subject = valueOf(seen[0]);
  const forms = written(seen);
  const offer = nearest(seen);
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
    seen,
  };
}

/** Looks that agents forced again and again. */
export const forcedLooks: FixSource = (trials, catalog) => {
  const restyled = flagged(trials, "restyle", "inline-style")
    .filter(({ finding }) => finding.component);
  const looks = groupsOf(restyled, ({ finding }) => finding.component!).filter((seen) =>
    !retired(catalog(), seen[0].finding.component)
  ).flatMap(looksOf);
  const hardCoded = flagged(trials, "raw-color", "arbitrary-value");
  return [
    ...looks.map(missingVariant),
    ...groupsOf(hardCoded, valueOf).filter(recurs).map(missingToken),
    ...recurring(flagged(trials, "new-token"), valueOf).map(addedTokens),
  ];
};
