import { isGrammarWord, keywordsOf, stem } from "../search/text/words.ts";
import { mean } from "../stats/summary.ts";
import { remember } from "../system/collections/remember.ts";
import { wordsOf } from "../system/text/names.ts";
import { count } from "../system/text/plain_text.ts";
import { analysisOf, type AnswerAnalysis } from "./analysis/answer_analysis.ts";
import { isBareWrapper } from "./analysis/elements.ts";
import { isOnlyText } from "./analysis/empty_answer.ts";
import { MOST_WORDS_IN_A_USE, phrasesIn } from "./analysis/phrases.ts";
import type { Answer, Result } from "./grader.ts";
import { rounded } from "./scoring.ts";

// Any real attempt reaches both bars, so that a short answer ties with a long one.
const ENOUGH_PARTS = 15;
const ENOUGH_WORDS = { share: 0.15, most: 8 };

const PLACEHOLDER_TEXT =
  /coming soon|lorem ipsum|under construction|work in progress|not (yet )?implemented/i;

const stemsByPrompt = new Map<string, Set<string>>();

function stemsOfTask(prompt: string): Set<string> {
  const stems = () => keywordsOf(prompt).filter((word) => !isGrammarWord(word)).map(stem);
  return remember(stemsByPrompt, prompt, () => new Set(stems()));
}

/** Props count, since one component with its props may do what many plain elements do. */
function countParts({ files }: AnswerAnalysis): number {
  let parts = 0;
  for (const file of files) {
    for (const element of file.elements) {
      if (isBareWrapper(element, file)) continue;
      parts += 1 + element.props.filter(({ kind }) => kind !== "class" && kind !== "style").length;
      if (parts >= ENOUGH_PARTS) return ENOUGH_PARTS;
    }
  }
  return parts;
}

/** How many of `wanted`, up to `enough`, the live code uses. A copy of the prompt is no use. */
function countWords({ files }: AnswerAnalysis, wanted: Set<string>, enough: number): number {
  const found = new Set<string>();
  for (const phrase of new Set(files.flatMap(phrasesIn))) {
    if (found.size >= enough) break;
    const words = wordsOf(phrase);
    if (words.length > MOST_WORDS_IN_A_USE) continue;
    for (const word of words) if (wanted.has(stem(word))) found.add(stem(word));
  }
  return Math.min(found.size, enough);
}

function saysPlaceholder({ files }: AnswerAnalysis, { task }: Answer): boolean {
  return !PLACEHOLDER_TEXT.test(task.prompt) &&
    files.flatMap(phrasesIn).some((phrase) => PLACEHOLDER_TEXT.test(phrase));
}

/** The evidence, in the code alone, that the task was attempted. It cannot tell what works. */
export async function grade(answer: Answer): Promise<Result> {
  const analysis = await analysisOf(answer);
  const metric = "substance";
  if (analysis.empty) {
    return { scores: { substance: 0 }, notes: [{ metric, text: analysis.empty }] };
  }
  const wanted = stemsOfTask(answer.task.prompt);
  const enough = Math.min(ENOUGH_WORDS.most, Math.ceil(wanted.size * ENOUGH_WORDS.share));
  const [parts, words] = [countParts(analysis), countWords(analysis, wanted, enough)];
  // A full page may well have a tab that is coming soon.
  const isThin = parts < ENOUGH_PARTS || words < enough;
  const isPlaceholder = isOnlyText(analysis) || (isThin && saysPlaceholder(analysis, answer));
  const texts = [
    isPlaceholder
      ? "It is a line or two of text, or calls itself a placeholder"
      : "It is no placeholder",
    `It has ${parts} of the ${ENOUGH_PARTS} elements and props that an attempt needs`,
    `It uses ${words} of the ${count(enough, "word")} from the task that an attempt needs`,
  ];
  const shares = [Number(!isPlaceholder), parts / ENOUGH_PARTS, enough ? words / enough : 1];
  return {
    scores: { substance: rounded(mean(shares), 2) },
    notes: texts.map((text) => ({ metric, text })),
  };
}
