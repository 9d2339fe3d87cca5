import { count, oneLine } from "../system/text/plain_text.ts";
import { locator } from "../syntax/lines.ts";
import { changedConfigs, isDeclarationFile, writtenSources } from "./changed_files.ts";
import type { Answer, Note, Result } from "./grader.ts";
import { addedDirectives, addedDirectivesInScript } from "./analysis/directives.ts";
import { analysisOf, type AnswerAnalysis } from "./analysis/answer_analysis.ts";

/** Comments and declarations that the agent added to quieten dsx or any other tool. */
export function suppressionNotes(answer: Answer, { check, before }: AnswerAnalysis): Note[] {
  const shared = { metric: "suppressions", kind: "suppression" };
  const own = check.suppressions.map(({ file, line, rules }) => ({
    ...shared,
    file,
    line,
    text: `A comment suppresses ${rules.join(", ") || "every rule"}; it was ignored`,
  }));
  const others = writtenSources(answer.changes).flatMap(([file, text]) => {
    const facts = check.facts.find(({ path }) => path === file);
    // Declaration files are not checked, but can make an invented module compile.
    if (!facts && !isDeclarationFile(file)) return [];
    const directives = facts
      ? addedDirectives(facts, before.get(file))
      : addedDirectivesInScript(file, text, answer.before.read(file));
    const locate = locator(text);
    return directives.map((directive) => ({
      ...shared,
      file,
      line: locate(directive.start).line,
      text: `"${oneLine(directive.text, 80)}" silences a tool; it was ignored`,
    }));
  });
  return [...own, ...others];
}

function gapsIn({ check }: AnswerAnalysis): string[] {
  const [styling] = check.notMeasured;
  return [
    ...check.unparsed.map(({ file, reason }) => `${file} does not parse: ${reason}`),
    ...styling
      ? [
        `Styling could not be read in ${count(check.notMeasured.length, "place")}, first at ` +
        `${styling.file}:${styling.line}: ${styling.reason}`,
      ]
      : [],
  ];
}

export async function grade(answer: Answer): Promise<Result> {
  const analysis = await analysisOf(answer);
  const { check: { findings, files }, empty } = analysis;
  const suppressions = suppressionNotes(answer, analysis);
  const configs = changedConfigs(answer).map((file) => ({
    metric: "configChanges",
    kind: "config",
    file,
    text: "The change to this config was ignored",
  }));
  const gaps = gapsIn(analysis);
  if (files === 0 && gaps.length === 0) gaps.push("The answer has no file that check reads");
  return {
    scores: {
      findings: files === 0 ? null : findings.length,
      suppressions: suppressions.length,
      configChanges: configs.length,
      delivered: empty ? 0 : 1,
    },
    ...gaps.length > 0 && { notMeasured: gaps.join(". ") },
    notes: [...empty ? [{ metric: "delivered", text: empty }] : [], ...suppressions, ...configs],
    findings,
  };
}
