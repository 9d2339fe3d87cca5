/** The ranker's numbers, fitted on the spent rounds in bench/intents. */
export const TUNING = {
  // A query's terms, against a plain word at its start.
  synonym: 0.4,
  pair: 0.45,
  subject: 0.2,
  mentionedName: 0.25,
  wholeName: 2,
  /** A word that only says where or when. */
  setting: 0.8,
  /** How fast a word's weight falls with its place. */
  fade: 0.025,

  // BM25 over each concept's phrases.
  saturation: 2,
  lengthNormalisation: 0.5,
  /** One of a concept's names, against a phrase. */
  nameAsPhrase: 0.3,
  /** A word for what a product is about (invoice, customer), against any other. */
  topicWord: 0.4,

  // From a concept's score to a component's.
  temperature: 1.05,
  /** How much softer the odds are for each further word of a query. */
  temperaturePerWord: 0.08,
  /** The share of a concept's odds that goes to a general component that can do its job. */
  general: 0.45,
  /** The same for a special kind of it. */
  special: 0.15,
  /** The same for the first of its near concepts, and how that falls for each next one. */
  near: 0.2,
  nearFade: 0.6,
  /** Lessens all three where the catalog has the concept itself. */
  secondBest: 0.6,
  /** Makes a link count for less than its weight: against the catalog's surest, and that one's own. */
  linkPower: 1.7,
  doubtPower: 0.8,

  // A component's own words: what they add to the log odds of its concepts,
  ownText: 0.25,
  ownName: 0.25,
  exactName: 2,
  /** Lessen both for a linked component, whose concept accounts for many of its words. */
  knownName: 0.25,
  knownText: 0.65,
  /** A hit in its props, against one in the rest of its text. */
  props: 0.7,
  /** A synonym or a gloss of a word of its name, against the word itself. */
  nameSynonym: 0.75,
  /** How much it matters that the intent holds all the words of a name. */
  nameCoverage: 0.7,
  // and what odds they give by themselves, against the best concept's score.
  unlinked: 0.02,
  textOdds: 0.3,
  nameOdds: 0.3,
  bestConceptOdds: 0.3,

  /** How much a match lowers its concept's odds for later places, which leaves room for others. */
  repeatPenalty: 0.4,

  // What a component is, whatever the query.
  part: 0.2,
};
