import { lookUp } from "../../model/lookup.ts";
import type { ElementFact, ImportFact } from "../../model/facts.ts";
import { stem } from "../../search/text/words.ts";
import { wordsOf } from "../../system/text/names.ts";
import type { Answer, Expectation } from "../grader.ts";
import {
  type AnalysedFile,
  type AnswerAnalysis,
  isReportedUnknown,
  placeOf,
} from "./answer_analysis.ts";

type Need = Expectation["components"][number];

/** What `useToast`, `enqueueSnackbar` and `ToastProvider` have besides the thing's own name. */
const AROUND_A_NAME =
  /^(use|show|open|add|create|enqueue|manager|queue|provider|container|viewport|region)$/;
/** The props by which a component has a concept built in. It must also have a prop like `declared`. */
const BUILT_IN: Record<string, { given: RegExp; declared?: RegExp }> = {
  "form-field": { given: /^label(Text)?$/, declared: /error|invalid|validation|help(er)?-?Text/i },
  spinner: { given: /^(is)?(loading|pending)$/i },
  tooltip: { given: /^tooltip/ },
  pagination: { given: /^pagination$/ },
};

export interface IndirectUse {
  /** The hook, function or prop. */
  by: string;
  place: { file: string; line: number };
}

/** `Toaster` is what shows a `toast`. */
const coreOf = (name: string): string =>
  wordsOf(name).filter((word) => !AROUND_A_NAME.test(word)).map((word) =>
    stem(word.replace(/(?<=.{4})er$/, ""))
  ).join("");

/** The system's hook or function that shows the needed component, such as `useToast`. */
function functionFor(
  need: Need,
  file: AnalysedFile,
  analysis: AnswerAnalysis,
  { before }: Answer,
): ImportFact | undefined {
  const { facts, reachable } = file;
  const { catalog, check } = analysis;
  const isOfSystem = ({ specifier }: ImportFact): boolean => {
    const components = need.valid.flatMap((name) => lookUp(catalog, name)).map(({ component }) =>
      component
    );
    const local = check.resolveImport(facts.path, specifier);
    return specifier in catalog.modules || (!!local && before.has(local)) ||
      components.some((one) =>
        one.import === specifier ||
        (one.file && before.read(one.file)?.includes(`from "${specifier}"`))
      );
  };
  const functions = facts.imports.filter(({ name, typeOnly }) => !typeOnly && /^[a-z]/.test(name));
  if (functions.length === 0) return undefined;
  const wanted = [...need.valid, ...need.need.split(" or ")].map(coreOf);
  return functions.find((item) =>
    wanted.includes(coreOf(item.name === "default" ? item.local : item.name)) &&
    reachable?.phrases.includes(item.local) && !isReportedUnknown(item, facts, analysis) &&
    isOfSystem(item)
  );
}

function propFor(need: Need, { target, props }: ElementFact): string | undefined {
  const declares = (pattern: RegExp): boolean =>
    !!target?.api.props?.some(({ name }) => pattern.test(name));
  for (const concept of need.need.split(" or ").filter((id) => Object.hasOwn(BUILT_IN, id))) {
    const { given, declared = given } = BUILT_IN[concept];
    const prop = props.find(({ name }) => given.test(name));
    if (prop && declares(given) && declares(declared)) return prop.name;
  }
}

/** How an answer meets a need without the component's tag, if it does. */
export function indirectUse(
  need: Need,
  analysis: AnswerAnalysis,
  answer: Answer,
): IndirectUse | undefined {
  if (analysis.empty) return undefined;
  for (const file of analysis.files) {
    const called = functionFor(need, file, analysis, answer);
    if (called) return { by: `${called.local}()`, place: placeOf(file.facts, called) };
    if (!need.need.split(" or ").some((id) => Object.hasOwn(BUILT_IN, id))) continue;
    for (const element of file.rendered) {
      const prop = propFor(need, element);
      if (prop) return { by: `<${element.tag} ${prop}>`, place: placeOf(file.facts, element) };
    }
  }
}
