import { isService } from "../../model/callables.ts";
import type { Callable } from "../../model/catalog.ts";
import { foldName } from "../../system/text/names.ts";
import { callableWords } from "../text/names.ts";
import { describeHit, TextIndex } from "../text/text_index.ts";
import type { Query } from "./query.ts";

/** A hook or function that may meet a need. */
export interface CallableCandidate {
  callable: Callable;
  /** What speaks for it: the intent is its name, asks for its concept, or holds its words. */
  by: "name" | "concept" | "words";
  /** `lead` is its odds against those of the likeliest other concept. */
  concept?: { id: string; lead: number };
  why: string;
  merit: number;
}

/** What apps show by calling a function, though a component may draw it. */
export const CALLED_CONCEPTS = ["toast"];
/** What a function helps with, even where a component has the same concept. */
const HELPED_CONCEPTS = [
  ...CALLED_CONCEPTS,
  "alert-dialog",
  "form",
  "top-loading-bar",
  "copy-button",
  "responsive",
];
const ASKS_FOR_CODE = /\b(?:hooks?|functions?|imperative(?:ly)?|programmatic(?:ally)?|api)\b/i;

/** What a library exports for building its own components. */
const INTERNAL =
  /(?:Styles?|Context|Props|Recipe|Variants|Result|Classes|ClassNames?)(?:_unstable)?$|^(?:get|is|_|unstable_)/;
/** The least odds of a concept: by itself, and against the likeliest. */
const LEAST = { share: 0.04, lead: 0.4 };
const LEAST_TEXT_SHARE = 0.6;

export const asksForCode = (intent: string): boolean => ASKS_FOR_CODE.test(intent);

/** An Angular service that is named for what it opens, as `MatDialog` is. No tag does its job. */
export const isOpener = (callable: Callable): boolean =>
  isService(callable) && !callable.name.endsWith("Service");

/** The project's own comes first, then what can be called at once, then what needs setting up. */
function priorOf({ name, kind, calls, file, status, parent }: Callable): number {
  const form = /^create[A-Z]/.test(name)
    ? 0.7
    : calls.some(({ method }) => method)
    ? 1
    : kind === "hook"
    ? 0.85
    : 0.9;
  // Of `Modal.confirm` and `Modal.warning`, only the first asks a question.
  const asks = /confirm/i.test(name) ? 1.2 : 1;
  return form * asks * (file ? 1.5 : 1) * (parent ? 0.9 : 1) * (status === "current" ? 1 : 0.5);
}

/** Ranks hooks and functions apart from components: a library has hundreds, and few are meant for apps. */
export class CallableRanker {
  readonly #callables: readonly Callable[];
  readonly #isMet: (concept: string) => boolean;
  #index?: TextIndex<Callable>;

  /** `isMet` tells whether a component is a concept. */
  constructor(callables: readonly Callable[], isMet: (concept: string) => boolean) {
    this.#callables = callables.filter(({ status }) => status !== "deprecated");
    this.#isMet = isMet;
  }

  /** The best first. */
  rank(intent: string, query: Query): CallableCandidate[] {
    if (this.#callables.length === 0) return [];
    this.#index ??= new TextIndex(this.#callables, [
      { name: "name", weight: 3, text: ({ name }) => name },
      { name: "description", weight: 1, text: ({ description }) => description },
    ]);
    const words = query.words.filter((word) => !asksForCode(word));
    const hits = this.#index.search(words);
    const [typed, wantsCode] = [foldName(intent.replace(/\(\)$/, "")), asksForCode(intent)];
    const isWanted = ({ id }: { id: string }): boolean =>
      wantsCode || HELPED_CONCEPTS.includes(id) || !this.#isMet(id);
    return this.#callables.flatMap((callable, position): CallableCandidate[] => {
      const prior = priorOf(callable);
      const methods = callable.calls.map(({ method = "" }) => foldName(callable.name + method));
      if (foldName(callable.name) === typed || methods.includes(typed)) {
        return [{ callable, by: "name", why: "its name", merit: 10 * prior }];
      }
      if (INTERNAL.test(callable.name)) return [];
      const links = callable.concepts?.filter((link) => isOpener(callable) || isWanted(link)) ?? [];
      const guess = query.guesses.find(({ concept }) => links.some(({ id }) => id === concept.id));
      const rival = query.guesses.find((other) => other !== guess);
      const lead = guess && guess.share >= LEAST.share ? guess.share / (rival?.share ?? 0) : 0;
      if (guess && lead >= LEAST.lead) {
        const { id } = guess.concept;
        const why = `${id}: ${query.wordsFor(guess).slice(0, 3).join(", ")}`;
        const merit = (1 + guess.share) * prior * links.find((link) => link.id === id)!.weight;
        return [{ callable, by: "concept", concept: { id, lead }, why, merit }];
      }
      const hit = hits.get(position);
      // `useSlider` is the inside of a Slider, and no answer where there is one.
      if (!hit || (callable.concepts?.length && links.length === 0)) return [];
      const name = callableWords(callable);
      const isNamed = query.holdsAll(name) && (name.length > 1 || wantsCode || words.length <= 3);
      const said = hit.found.length / words.length;
      if (!isNamed && (said < LEAST_TEXT_SHARE || words.length < 2 && !wantsCode)) return [];
      const merit = prior * (said + Number(isNamed)) / 2;
      return [{ callable, by: "words", why: describeHit(hit), merit }];
    }).sort((a, b) => b.merit - a.merit);
  }
}
