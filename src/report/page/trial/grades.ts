import type { Grade, Metric, Note } from "../../../grade/grader.ts";
import { DIMENSIONS, METRICS } from "../../../grade/metrics.ts";
import type { PooledTrial } from "../../runs/pool.ts";
import { type Content, type Markup, markup } from "../../text/markup.ts";
import { meaningOf } from "../../text/meanings.ts";
import { decimal, formatValue } from "../../text/numbers.ts";
import { linkTo, type Page, prose } from "../parts.ts";

const MOST_NOTES = 40;
const METRICS_BY_ID = new Map<string, Metric>(METRICS.map((metric) => [metric.id, metric]));

/** Scores that a grader explains among the notes of another: by their kinds, or by their metric. */
const EXPLAINED_BY: Record<string, string[]> = {
  decisionsPerElement: ["decisions", "many-decisions"],
  semanticRatio: ["semantic-ratio", "raw-value"],
  darkMode: ["dark-mode", "fixed-color"],
  choice: ["strictRecall", "deprecatedUses", "wrongImports"],
  validRecall: ["strictRecall"],
  strictPrecision: ["strictRecall", "validPrecision"],
  planScore: ["planRecall", "planPrecision"],
  planAccepted: ["criteriaMet"],
};

/** The lines that a score is made of. */
function notesOn(id: string, { notes, scores, findings = [] }: Grade): Omit<Note, "metric">[] {
  if (id === "findings") {
    return findings.map(({ rule, message, file, line }) => ({
      text: `${rule}: ${message}`,
      file,
      line,
    }));
  }
  if (id === "overall") {
    return DIMENSIONS.filter((part) => typeof scores[part] === "number")
      .map((part) => ({ text: `${METRICS_BY_ID.get(part)!.label}: ${decimal(scores[part]!)}` }));
  }
  const others = Object.hasOwn(EXPLAINED_BY, id) ? EXPLAINED_BY[id] : [];
  return notes.flatMap((note) => {
    if (note.metric === id) return note;
    // Its points are those of the other score.
    const isBorrowed = others.includes(note.metric) || others.includes(note.kind ?? "");
    return isBorrowed ? { ...note, points: undefined } : [];
  });
}

/** A file and line, as a link where the trial's code has that file. */
type Place = (file: string, line?: number) => Markup;

function noteItem({ text, file, line, points }: Omit<Note, "metric">, place: Place): Markup {
  const worth = !!points && markup`<small>${points > 0 && "+"}${decimal(points)}</small>`;
  return markup`<li><span>${prose(text)} ${file && place(file, line)}</span>${worth}</li>`;
}

function scoreRow(id: string, grade: Grade, place: Place): Markup {
  const [metric, value] = [METRICS_BY_ID.get(id), grade.scores[id] ?? null];
  const shown = value === null ? "" : metric ? formatValue(value, metric) : decimal(value);
  const notes = notesOn(id, grade);
  const hidden = notes.length - MOST_NOTES;
  return markup`<details data-score="${id}" ${(!!grade.judgement || id === "quality") && "open"}>
    <summary class="score"><span>${metric?.label ?? id}</span><b>${shown}</b></summary>
    <ul class="notes">
      ${metric && markup`<li><i>${meaningOf(metric)}</i></li>`}
      ${notes.slice(0, MOST_NOTES).map((note) => noteItem(note, place))}
      ${hidden > 0 && markup`<li>And ${hidden} more.</li>`}
    </ul>
  </details>`;
}

function gradeOf(grade: Grade, place: Place): Markup {
  const { grader, scores, notes, notMeasured, judgement } = grade;
  const measured = Object.keys(scores).filter((id) => scores[id] !== null);
  const ids = new Set([...measured, ...notes.map(({ metric }) => metric)]);
  return markup`<h3>${judgement ? `${grader} judge` : grader}</h3>
    ${
    judgement?.recommendation && markup`<blockquote>${prose(judgement.recommendation)}</blockquote>`
  }
    ${[...ids].map((id) => scoreRow(id, grade, place))}
    ${notMeasured && markup`<p><small>Not measured: ${notMeasured}</small></p>`}`;
}

/** Each score with its reasons. Quality and the judges come first, as theirs are written to be read. */
export function gradesOf(
  page: Page,
  trial: PooledTrial,
  changes: ReadonlyMap<string, unknown> | undefined,
): Content {
  const place: Place = (file, line) => {
    const name = markup`<code>${file}${line && `:${line}`}</code>`;
    return changes?.has(file)
      ? markup`<a href="${linkTo(page, trial.key, { show: "code", file, line })}">${name}</a>`
      : name;
  };
  const rank = ({ grader, judgement }: Grade): number =>
    grader === "quality" ? 0 : judgement ? 1 : 2;
  return trial.grades.toSorted((a, b) => rank(a) - rank(b)).map((grade) => gradeOf(grade, place));
}
