import type { Component } from "../../model/catalog.ts";
import { IS_CONCEPT } from "../../model/concepts.ts";
import { aliasesIn } from "../team/team.ts";
import {
  byOdds,
  type Candidate,
  type ConceptMatch,
  conceptMatchesFor,
  inOrder,
  isLinked,
  type LinksByConcept,
  linksByConcept,
  priorOf,
  weighOwnWords,
} from "./candidates.ts";
import { type ConceptModel, conceptModel } from "../concepts/concept_model.ts";
import { FIELDS, PROP_FIELDS } from "./fields.ts";
import { nameReader } from "../text/names.ts";
import { withOwners } from "./owners.ts";
import { type Query, queryOf } from "./query.ts";
import { nameMatcher } from "../suggest.ts";
import { TextIndex } from "../text/text_index.ts";
import { TUNING } from "../tuning.ts";
import { mendTypos } from "../text/typos.ts";
import { isStopWord, keywordsOf } from "../text/words.ts";

/** What an ablation can turn off: each field, then each feature. */
export const ABLATIONS: string[] = [
  ...[...FIELDS, ...PROP_FIELDS].map(({ name }) => name),
  "lexicon",
  "synonyms",
  "word pairs",
  "stand-ins",
  "standing",
  "variety",
  "typos",
  "aliases",
  "conditions",
  "functions",
  "icons",
];

const SHORTLIST = 20;
/** A weaker link only says that a component resembles the kind, or has a part of it. */
const LEAST_KIND_LINK = 0.55;

export interface RankerOptions {
  aliases?: Record<string, string[]>;
  /** One of `ABLATIONS`. */
  without?: string;
  model?: ConceptModel;
}

/** Orders linked components by how likely each is to be what an intent asks for. */
export class Ranker {
  readonly #components: readonly Component[];
  #byName?: Map<string, Component[]>;
  readonly #aliases: Record<string, string[]>;
  readonly #without?: string;
  readonly #model: ConceptModel;
  readonly #links: LinksByConcept;
  readonly #index: TextIndex<Component>;
  readonly #wordsOfName: (component: Component) => string[];
  #byBeginning?: (typed: string) => string[];

  constructor(components: readonly Component[], { aliases = {}, without, model }: RankerOptions) {
    this.#components = components;
    this.#aliases = without === "aliases" ? {} : aliases;
    this.#without = without;
    this.#model = model ?? conceptModel();
    this.#links = linksByConcept(components);
    this.#index = new TextIndex(components, FIELDS.filter(({ name }) => name !== without));
    this.#wordsOfName = without === "name" ? () => [] : nameReader(components);
  }

  rank(typed: string): { query: Query; ordered: Candidate[] } {
    const without = this.#without;
    const intent = without === "typos" ? typed : this.#mended(typed);
    const dropped = { synonyms: "synonym", "word pairs": "pair" }[without ?? ""];
    const terms = this.#model.termsOf(intent).filter(({ kind }) => kind !== dropped);
    const query = queryOf(intent, terms, this.#model);
    if (without === "lexicon") query.guesses = [];
    const candidates = this.#withProps(this.#candidatesFor(query, typed), query);
    const ordered = inOrder(candidates, { variety: without !== "variety" });
    if (!ordered.some(({ component }) => component.selector)) return { query, ordered };
    const ownerOf = (piece: Component): Candidate | undefined => {
      const owner = this.#ownerOf(piece);
      // An owner that matched nothing itself is there on its piece's evidence.
      return owner && (ordered.find(({ component }) => component === owner) ??
        {
          ...ordered.find(({ component }) => component === piece)!,
          component: owner,
          isNamed: false,
          alias: undefined,
        });
    };
    return { query, ordered: withOwners(ordered, ownerOf) };
  }

  /** Whether a component is this concept. */
  isMet(concept: string): boolean {
    return (this.#links.get(concept)?.surest ?? 0) >= IS_CONCEPT;
  }

  /** The components of the kind that a name stands for, or of a more general or special one, and how well each fits. */
  ofKind(name: string): Map<Component, number> {
    const guesses = this.#model.read(this.#model.termsOf(name));
    const likely = guesses.filter(({ share }) => share >= guesses[0].share / 4);
    const fits = new Map<Component, number>();
    for (const [position, all] of conceptMatchesFor(likely, this.#links, { standIns: true })) {
      const own = all.filter(({ kind, link }) => kind !== "near" && link.weight >= LEAST_KIND_LINK)
        .map(({ fit, guess }) => fit * guess.share / guesses[0].share);
      if (own.length > 0) fits.set(this.#components[position], Math.max(...own));
    }
    return fits;
  }

  /** The intent with its typos mended; or, for the mere start of a name, that name. */
  #mended(typed: string): string {
    const model = this.#model;
    const isKnown = (word: string): boolean =>
      isStopWord(word) || model.knows(word) || this.#index.has(word);
    const nameWords = (initial: string): string[] => {
      const own = this.#components.map(({ name, icon }) => icon ? "" : name).join(" ");
      const starts = new RegExp(`(?:\\b${initial}|${initial.toUpperCase()})[a-z]+`, "g");
      return `${model.header.nameWords} ${own}`.match(starts)?.map((word) => word.toLowerCase()) ??
        [];
    };
    const intent = mendTypos(typed, isKnown, nameWords);
    const words = keywordsOf(intent);
    if (words.length > 2 || words.every(isKnown) || model.knowsName(words)) return intent;
    this.#byBeginning ??= nameMatcher(
      this.#components.filter(({ icon }) => !icon).map(({ name }) => name),
    );
    return this.#byBeginning(intent)[0] ?? intent;
  }

  /** For a class of an Angular module, that module's main component. */
  #ownerOf({ selector, parent }: Component): Component | undefined {
    if (!selector || !parent) return undefined;
    this.#byName ??= Map.groupBy(this.#components, ({ name }) => name);
    return this.#byName.get(parent)?.[0];
  }

  #candidateOf(component: Component, conceptMatches: ConceptMatch[] = []): Candidate {
    const prior = this.#without === "standing" ? 1 : priorOf(component, this.#ownerOf(component));
    return { component, prior, conceptMatches, nameScore: 0, isNamed: false, lift: 1, floor: 0 };
  }

  #candidatesFor(query: Query, typed: string): Candidate[] {
    const standIns = this.#without !== "stand-ins";
    const matched = conceptMatchesFor(query.guesses, this.#links, { standIns });
    const hits = this.#index.search(query.words);
    const called = aliasesIn(typed, this.#aliases);
    const candidates: Candidate[] = [];
    this.#components.forEach((component, position) => {
      const text = hits.get(position);
      const alias = called.get(component.name);
      const conceptMatches = matched.get(position);
      // An icon is matched by its text alone, as there may be thousands.
      const mayBeNamed = (text || !component.icon) && query.mayHoldName(component.name);
      if (!text && !alias && !conceptMatches && !mayBeNamed) return;
      const candidate = this.#candidateOf(component, conceptMatches);
      candidate.text = text;
      candidate.alias = alias;
      const name = mayBeNamed ? this.#wordsOfName(component) : [];
      if (name.length > 0) {
        candidate.isNamed = query.isName(name) || component.name === typed;
        candidate.nameScore = query.nameScore(name, isLinked(component));
      }
      if (!text && !alias && !conceptMatches && !candidate.isNamed && !candidate.nameScore) return;
      weighOwnWords(candidate, query.guesses);
      candidates.push(candidate);
    });
    return candidates;
  }

  /** Adds what the props of the likeliest say; or of all, where little else matched. */
  #withProps(candidates: Candidate[], query: Query): Candidate[] {
    const known = new Map(candidates.map((candidate) => [candidate.component, candidate]));
    const mayBeProp = query.words.length <= 3 && !query.guesses.some(({ share }) => share > 0.3);
    const shortlist = mayBeProp
      ? this.#components.filter(({ icon }) => !icon)
      : byOdds(candidates).slice(0, SHORTLIST).map(({ component }) => component);
    const index = new TextIndex(
      shortlist,
      PROP_FIELDS.filter(({ name }) => name !== this.#without),
    );
    for (const [position, hit] of index.search(query.words, (term) => this.#model.rarityOf(term))) {
      const component = shortlist[position];
      const candidate = known.get(component) ?? this.#candidateOf(component);
      const { score, found } = candidate.text ?? { score: 0, found: [] };
      const added = hit.found.filter(({ word }) => !found.some((each) => each.word === word));
      candidate.text = { score: score + TUNING.props * hit.score, found: [...found, ...added] };
      weighOwnWords(candidate, query.guesses);
      known.set(component, candidate);
    }
    return [...known.values()];
  }
}
