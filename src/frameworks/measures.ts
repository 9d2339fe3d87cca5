import type { ElementFact, FileFacts } from "../model/facts.ts";
import type { CodeProblem } from "../syntax/code_problems.ts";
import type { OnImport } from "../syntax/reachable_code.ts";
import type { Script } from "../syntax/script.ts";
import type { ReachableMarkup } from "./reachable_markup.ts";

/** The sides of a file that scores rest on. `components` is what its tags refer to. */
export const ASPECTS = ["code", "components", "accessibility", "styling"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** What graders ask of a framework, beyond the facts that `check` reads. */
export interface Measures {
  /** The aspects of a file that can be measured. A score that needs another is "not measured". */
  measurable(file: FileFacts): readonly Aspect[];
  /** A file of this name is expected to put something on a page. */
  holdsMarkup(path: string): boolean;
  /** The names of props by what they do. Letter case is ignored. */
  props: {
    click: string[];
    keyboard: string[];
    /** Ties a label to the field with that id. */
    labelFor: string[];
    /** Gives an element its content from a script. */
    filledByScript: string[];
    /** Has no effect on the page. */
    bookkeeping: string[];
  };
  /** The framework's own tags that render only their children. */
  wrapperTags: ReadonlySet<string>;
  /** Imports that compiled markup uses, though no code names them. */
  implicitImports: string[];
  /** The element's classes or style depend on state. */
  stylingVaries(element: ElementFact): boolean;
  codeProblems(file: FileFacts): CodeProblem[];
  /** Absent where all of a file's markup is rendered. */
  reachable?(script: Script, onImport: OnImport): ReachableMarkup;
}

/** For a file with no framework, or whose framework has no measures. */
export function measuringOnly(aspects: readonly Aspect[]): Measures {
  return {
    measurable: () => aspects,
    holdsMarkup: () => false,
    props: { click: [], keyboard: [], labelFor: [], filledByScript: [], bookkeeping: [] },
    wrapperTags: new Set(),
    implicitImports: [],
    stylingVaries: () => false,
    codeProblems: () => [],
  };
}
