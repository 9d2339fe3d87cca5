import type { FileFacts } from "../../model/facts.ts";
import { codeProblemsIn } from "../../syntax/code_problems.ts";
import { readScript, type Script } from "../../syntax/script.ts";
import { remember } from "../../system/collections/remember.ts";
import { type Aspect, ASPECTS, type Measures, measuringOnly } from "../measures.ts";

const SCRIPT_TYPE = /^(module|(text|application)\/javascript|)$/i;

const parsed = new WeakMap<FileFacts, { script: Script; start: number }[]>();

/** The code between a page's script tags, each with its offset in the file. */
function inlineScripts(file: FileFacts): { script: Script; start: number }[] {
  return remember(
    parsed,
    file,
    () =>
      file.elements.flatMap(({ tag, props, hasChildren, openingEnd: start }) => {
        const type = props.find(({ name }) => name === "type")?.values[0]?.value ?? "";
        if (tag !== "script" || !hasChildren || !SCRIPT_TYPE.test(String(type))) return [];
        const [code] = file.text.slice(start).split(/<\/script/i, 1);
        return { script: readScript("inline.js", code), start };
      }),
  );
}

function measurable(file: FileFacts): readonly Aspect[] {
  const isUnread = inlineScripts(file).some(({ script }) => script.error);
  return isUnread ? ASPECTS.filter((aspect) => aspect !== "code") : ASPECTS;
}

export const measures: Measures = {
  ...measuringOnly([]),
  measurable,
  holdsMarkup: () => true,
  props: {
    click: ["onclick"],
    keyboard: ["onkeydown", "onkeyup"],
    labelFor: ["for"],
    filledByScript: [],
    bookkeeping: ["key"],
  },
  codeProblems: (file) =>
    inlineScripts(file).flatMap(({ script, start }) =>
      codeProblemsIn(script).map((problem) => ({ ...problem, start: start + problem.start }))
    ),
};
