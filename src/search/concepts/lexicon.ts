import { readdirSync } from "node:fs";
import { remember } from "../../system/collections/remember.ts";
import { assetPath, readAsset } from "../../system/runtime/assets.ts";

const LEXICON_FOLDER = "src/search/lexicon";

/** A kind of UI that design systems have, whatever they call it. */
export interface Concept {
  id: string;
  /** A component with one of these names is this concept. */
  names: string[];
  /** Names of one piece of it (Tab, Radio), which stands for the whole where nothing else does. */
  pieces?: string[];
  /** Names that mean this in some systems only, so other evidence has to agree. */
  sometimes?: string[];
  /**
   * More general concepts that can do this job, each with the props, values or parts that prove
   * it of a component. With none listed, any such component can.
   */
  offeredBy?: Record<string, string[]>;
  /** What would do where the system has none, the best first. */
  near?: string[];
  /** Props, parts and `=values` that are typical of it, in the form that `cueOf` gives. */
  props?: string[];
  roles?: string[];
  /** How people ask for it: by look, behaviour or need. */
  phrases: string[];
}

let concepts: Concept[] | undefined;

export function readConcepts(): Concept[] {
  return concepts ??= readdirSync(assetPath(`${LEXICON_FOLDER}/concepts`)).sort()
    .flatMap((file) => JSON.parse(readAsset(`${LEXICON_FOLDER}/concepts/${file}`)));
}

/** A word list of the lexicon: a group a line. */
export function readWordGroups(name: string): string[][] {
  return readAsset(`${LEXICON_FOLDER}/${name}.txt`).split(/\r?\n/)
    .filter((line) => line && !line.startsWith("#")).map((line) => line.split(" "));
}

const wordSets = new Map<string, Set<string>>();

export function readWordSet(name: string): Set<string> {
  return remember(wordSets, name, () => new Set(readWordGroups(name).flat()));
}
