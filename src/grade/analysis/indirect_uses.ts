import { lookUp } from "../../model/lookup.ts";
import type { ElementFact, ImportFact } from "../../model/facts.ts";
import type { Answer, Need } from "../grader.ts";
import {
  type AnalysedFile,
  type AnswerAnalysis,
  isReportedUnknown,
  placeOf,
} from "./answer_analysis.ts";
import { coreOf, otherWays, type Way } from "./other_ways.ts";

export interface IndirectUse {
  /** The hook, function, part or prop. */
  by: string;
  /** The component that has the part or prop. */
  family?: string;
  place: { file: string; line: number };
}

/** The system's hook or function that shows the needed component, such as `useToast`. */
function functionFor(
  need: Need,
  ways: Way[],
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
  const names = ways.filter(({ kind }) => kind === "function").map(({ name }) => name.split("."));
  const wanted = [...need.valid, ...need.need.split(" or ")].map(coreOf);
  const fits = ({ name, local }: ImportFact): boolean =>
    names.some(([owner, member]) =>
      owner === name && (!member || facts.text.includes(`${local}.${member}(`))
    ) || (/^[a-z]/.test(name) && wanted.includes(coreOf(name === "default" ? local : name)));
  return facts.imports.find((item) =>
    !item.typeOnly && fits(item) && reachable?.phrases.includes(item.local) &&
    !isReportedUnknown(item, facts, analysis) && isOfSystem(item)
  );
}

/** The tag as a note shows it, if the element takes this way. */
function tagFor(way: Way, { tag, target, props, hasChildren }: ElementFact): string | undefined {
  if (way.kind === "function" || target?.api.name !== way.name) return undefined;
  if (way.kind !== "prop") return `<${tag}>`;
  const { value: wanted, childless } = way;
  const isGiven = props.some(({ name, values }) =>
    name === way.prop && (!wanted || values.some(({ value }) => wanted.test(String(value))))
  );
  return isGiven && !(childless && hasChildren) ? `<${tag} ${way.prop}>` : undefined;
}

/** How an answer meets a need without the component's tag, if it does. */
export function indirectUse(
  need: Need,
  analysis: AnswerAnalysis,
  answer: Answer,
): IndirectUse | undefined {
  if (analysis.empty) return undefined;
  const ways = otherWays(need.need, analysis.catalog).filter((way) =>
    need.valid.length === 0 || way.kind !== "prop" || way.always
  );
  for (const file of analysis.files) {
    const called = functionFor(need, ways, file, analysis, answer);
    if (called) return { by: `${called.local}()`, place: placeOf(file.facts, called) };
    for (const element of file.rendered) {
      const by = ways.map((way) => tagFor(way, element)).find(Boolean);
      if (!by) continue;
      const { parent, name } = element.target!.component;
      return { by, family: parent ?? name, place: placeOf(file.facts, element) };
    }
  }
}
