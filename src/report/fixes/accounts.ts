import { lookUpCallable } from "../../model/callables.ts";
import type { Catalog } from "../../model/catalog.ts";
import { lookUp } from "../../model/lookup.ts";
import { sameWord } from "../../search/guess/words.ts";
import { groupsOf } from "../../system/collections/groups.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { FixKind } from "../report.ts";
import type { PooledTrial } from "../runs/pool.ts";
import { code, quoted } from "../text/phrases.ts";
import type { FixProposal, FixSource, Occurrence } from "./fix_source.ts";

interface Remark extends Occurrence {
  kind: FixKind;
  /** The catalog's names that it is about: one, or two that the agent chose between. */
  names: string[];
  /** What the agent did not find in the system. */
  lack?: string;
}

const MOST_STATEMENTS = 40;

/** Sentences, and the questions that one sentence lists. */
const BREAK =
  /\n|(?<=[.?!])\s+(?=[A-Z`*])|;\s+|,? and (?=whether|how|which|if)|, (?=whether|how)|, and (?=the )/;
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

/** The doubt is whether a component is there at all, or where. */
const OF_AN_EXPORT =
  /\b(?:export\w*|subpath|moved|exists?|is (?:still )?in|keeps its name|version has an? [A-Z]|deprecated)/;

const lookedNothingUp = ({ trial: { lookups, account } }: Remark): boolean =>
  lookups.length === 0 && NOTHING.test(account?.docsUsed?.trim() ?? "");

/** Better docs help only an agent that opens them, and none opens those of what it cannot find. */
function howToAssure(occurrences: Remark[], catalog: Catalog): string {
  const [{ names: [name] }] = occurrences;
  const component = lookUp(catalog, name)[0]?.component;
  if (component && occurrences.every(({ text }) => OF_AN_EXPORT.test(text))) {
    const fact = component.status === "deprecated"
      ? "is deprecated"
      : `comes from ${code(component.import)}`;
    return `It ${fact}. Say so in the instructions that agents always get.`;
  }
  return occurrences.every(lookedNothingUp)
    ? `They looked nothing up. Give agents the docs, as ${code("dsx setup")} does, and see that ` +
      `${code(`dsx show ${name}`)} answers this.`
    : `If the description or first example of ${code(name)} does not answer that, add it there.`;
}

function describe(occurrences: Remark[], catalog: Catalog): [lead: string, advice: string] {
  const [{ kind, names, lack }] = occurrences;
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
      "If the system has a way to do that, show it in that component's examples. If not, add one.",
    ];
  }
  return other
    ? [
      `Agents were unsure whether to take ${name} or ${other}`,
      "Say in the description of each when to take the other.",
    ]
    : [`Agents were unsure about ${name}`, howToAssure(occurrences, catalog)];
}

function proposalOf(occurrences: Remark[], catalog: Catalog): FixProposal {
  const [{ kind, names, lack, text }] = occurrences;
  const [lead, advice] = describe(occurrences, catalog);
  const problem = `${lead}: ${quoted(text.replaceAll("`", "").replace(/\.$/, ""))}.`;
  return { kind, subject: lack ?? names.join(" or "), problem, advice, occurrences };
}

/** What agents said of the system in their own accounts: their doubts and their workarounds. */
export const accounts: FixSource = (trials, catalog) =>
  groupsOf(
    trials.flatMap((trial) => remarksOf(trial, catalog)),
    ({ kind, names, lack }) => `${kind} ${lack ?? names}`,
  ).map((occurrences) => proposalOf(occurrences, catalog()));
