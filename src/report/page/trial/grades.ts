import type { Grade, Metric, Note } from "../../../grade/grader.ts";
import { groupBy } from "../../../system/collections/group_by.ts";
import type { Trial } from "../../../trial/run.ts";
import { type Content, type Markup, markup } from "../../text/markup.ts";
import { decimal, formatValue } from "../../text/numbers.ts";
import { prose } from "../parts.ts";

const MOST_NOTES = 40;

function note({ text, file, line, points }: Note): Markup {
  const place = file && markup` <code>${file}${line && `:${line}`}</code>`;
  const worth = !!points && markup`<small>${points > 0 && "+"}${decimal(points)}</small>`;
  return markup`<li><span>${prose(text)}${place}</span>${worth}</li>`;
}

function score(label: string, value: string, notes: Note[], open: boolean): Markup {
  const line = markup`<span>${label}</span><b>${value}</b>`;
  if (notes.length === 0) return markup`<p class="score">${line}</p>`;
  const hidden = notes.length - MOST_NOTES;
  return markup`<details ${
    open && "open"
  }><summary class="score">${line}</summary><ul class="notes">
    ${notes.slice(0, MOST_NOTES).map(note)}${hidden > 0 && markup`<li>And ${hidden} more.</li>`}
  </ul></details>`;
}

function gradeOf(
  { grader, scores, notes, notMeasured, judgement }: Grade,
  metrics: Map<string, Metric>,
): Markup {
  const explained = groupBy(notes, ({ metric }) => metric);
  const measured = Object.keys(scores).filter((id) => scores[id] !== null);
  const rows = [...new Set([...measured, ...explained.keys()])].map((id) => {
    const [metric, value] = [metrics.get(id), scores[id] ?? null];
    const shown = value === null ? "" : metric ? formatValue(value, metric) : decimal(value);
    return score(
      metric?.label ?? id,
      shown,
      explained.get(id) ?? [],
      !!judgement || id === "quality",
    );
  });
  return markup`<h3>${judgement ? `${grader} judge` : grader}</h3>
    ${
    judgement?.recommendation && markup`<blockquote>${prose(judgement.recommendation)}</blockquote>`
  }
    ${rows}
    ${notMeasured && markup`<p><small>Not measured: ${notMeasured}</small></p>`}`;
}

/** Each score with its reasons. Quality and the judges come first, as theirs are written to be read. */
export function gradesOf({ grades }: Trial, metrics: Map<string, Metric>): Content {
  const rank = ({ grader, judgement }: Grade): number =>
    grader === "quality" ? 0 : judgement ? 1 : 2;
  return grades.toSorted((a, b) => rank(a) - rank(b))
    .map((grade) => gradeOf(grade, metrics));
}
