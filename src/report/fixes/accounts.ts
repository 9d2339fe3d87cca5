import { lookUpCallable } from "../../model/callables.ts";
import type { Catalog } from "../../model/catalog.ts";
import { lookUp } from "../../model/lookup.ts";
import { sameWord } from "../../search/guess/words.ts";
import { groupsOf } from "../../system/collections/group_by.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { FixKind } from "../report.ts";
import type { PooledTrial } from "../runs/pool.ts";
import { code, listOf, quoted } from "../text/phrases.ts";
import type { FixProposal, FixSource, Occurrence } from "./fix_source.ts";

interface Remark extends Occurrence {
  kind: FixKind;
  /** The catalog's names that it is about: one, or two that the agent chose between. */
  names: string[];
  /** What the agent did not find in the system. */
  lack?: string;
}

const MOST_STATEMENTS = 40;
const QUOTES = 2;

/** Sentences, and the questions that one sentence lists. */
const BREAK = /\n|(?<=[.?!])\s+(?=[A-Z`*])|;\s+|,? and (?=whether|how|which|if)|, (?=whether|how)/;
const NOTHING = /^(none|nothing|no |n\/a)/i;
const NAME = /(?<![\w./-])(?:use[A-Z]\w+|[A-Z]\w+(?:\.[A-Z]\w+)?|[a-z]+(?:-[a-z]+)+)/g;
/** After a sentence's first word, these show that it is a name, and not "Text contrast is…". */
const AFTER_A_NAME =
  /^(?:['’]s|,|\s+(?:is|has|had|was|takes|can|does|did|lacks|only|needs|may|might|and|or|v?s)\b)/;
const A_CHOICE = /\b(?:over|rather than|instead of|versus|vs\.?)\s+(?:an? |the )?`?$/;
const A_LIMIT =
  /^[^.]{0,40}?\b(?:(?:has|had|have|takes|offers) no|can(?:no|['’])t|(?:does|did|would) ?n[o'’]t|is fixed|lacks|only)\b/;
const A_GAP =
  /\b(?:has|is|are|found) no ([a-z][a-z -]{2,30}?)(?: component)?(?=[,.(]| \(| so | in |$)/;
const VAGUE = /\b(?:other|equivalent|such|this|these|that|them|it|need|way|data)\b/;
/** A decision with its reason is no doubt about how a component is used. */
const A_DECISION = /^I (?:chose|used|made|took|read)\b|\bbecause\b/;
/** Most other doubts are about the task: its data, its wording, a choice of design. */
const ABOUT_THE_API =
  /\b(?:whether|unsure|not sure|uncertain|unclear|guess\w*|props?|variants?|names?|values?|API|export\w*|import\w*|signature|shape|typing|parts?)\b/i;

function statementsIn(text = ""): string[] {
  if (NOTHING.test(text.trim())) return [];
  return text.slice(0, 20_000).split(BREAK).slice(0, MOST_STATEMENTS)
    .map((piece) => piece.replace(/^\s*(?:[-*•]|\d+\.)\s+(?:\*\*[^*]+\*\*:?\s*)?/, "").trim())
    .filter(Boolean);
}

interface Mention {
  name: string;
  before: string;
  after: string;
}

function mentionsIn(statement: string, catalog: Catalog): Mention[] {
  return [...statement.matchAll(NAME)].flatMap(({ 0: word, index }) => {
    const [before, after] = [statement.slice(0, index), statement.slice(index + word.length)];
    if (index === 0 && /^[A-Z][a-z]+$/.test(word) && !AFTER_A_NAME.test(after)) return [];
    const [root] = word.split(".");
    // A provider can have the system's name.
    if (sameWord(root, catalog.name)) return [];
    const name = lookUp(catalog, root)[0]?.component.name ??
      (root.startsWith("use") && lookUpCallable(catalog, root).length > 0 ? root : undefined);
    return name ? { name, before, after } : [];
  });
}

function doubtIn(statement: string, catalog: Catalog): Pick<Remark, "kind" | "names"> | undefined {
  const [first, ...others] = mentionsIn(statement, catalog);
  const rival = others.find(({ name, before }) => name !== first.name && A_CHOICE.test(before));
  if (rival) return { kind: "unsure", names: [first.name, rival.name].sort() };
  if (first && A_DECISION.test(statement)) return undefined;
  return first && ABOUT_THE_API.test(statement)
    ? { kind: "unsure", names: [first.name] }
    : undefined;
}

function workaroundIn(
  statement: string,
  catalog: Catalog,
): Omit<Remark, keyof Occurrence> | undefined {
  const mentions = mentionsIn(statement, catalog);
  const limited = mentions.find(({ after }) =>
    A_LIMIT.test(after.replace(/^, which/, "").replace(/[,(].*/, ""))
  );
  if (limited) return { kind: "workaround", names: [limited.name] };
  const lack = A_GAP.exec(statement)?.[1];
  return lack && !VAGUE.test(lack) ? { kind: "workaround", names: [], lack } : undefined;
}

function remarksOf(trial: PooledTrial, catalog: () => Catalog): Remark[] {
  const { doubts, workarounds } = trial.account ?? {};
  return [[doubts, doubtIn] as const, [workarounds, workaroundIn] as const].flatMap((
    [said, read],
  ) =>
    statementsIn(said).flatMap((statement) => {
      const remark = read(statement, catalog());
      return remark ? { ...remark, trial, text: oneLine(statement, 400) } : [];
    })
  );
}

function describe({ kind, names, lack }: Remark): [lead: string, advice: string] {
  const [name, other] = names.map(code);
  if (lack) {
    return [
      `Agents said that the system has no ${lack}`,
      "If something does that job, name it in the instructions that they always get. If nothing " +
      "does, it is a candidate for the system.",
    ];
  }
  if (kind === "workaround") {
    return [
      `Agents said that they worked around ${name}`,
      `If ${name} can do that, show how in its examples. If it cannot, consider a prop for it.`,
    ];
  }
  return other
    ? [
      `Agents were unsure whether to take ${name} or ${other}`,
      "Say in the description of each when to take the other.",
    ]
    : [
      `Agents were unsure about ${name}`,
      `Answer that in the description or first example of ${name}, where agents will read it.`,
    ];
}

function proposalOf(occurrences: Remark[]): FixProposal {
  const [{ kind, names, lack }] = occurrences;
  const [lead, advice] = describe(occurrences[0]);
  const texts = [
    ...new Set(occurrences.map(({ text }) => text.replaceAll("`", "").replace(/\.$/, ""))),
  ];
  return {
    kind,
    subject: lack ?? names.join(" or "),
    problem: `${lead}: ${listOf(texts.slice(0, QUOTES).map(quoted))}.`,
    advice,
    occurrences,
  };
}

/** What agents said of the system in their own accounts: their doubts and their workarounds. */
export const accounts: FixSource = (trials, catalog) =>
  groupsOf(
    trials.flatMap((trial) => remarksOf(trial, catalog)),
    ({ kind, names, lack }) => `${kind} ${lack ?? names}`,
  ).map(proposalOf);
