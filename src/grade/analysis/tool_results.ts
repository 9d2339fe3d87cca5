import type { Grade, Note } from "../grader.ts";

export function scoreIn(grades: readonly Grade[], metric: string): number | undefined {
  return grades.map(({ scores }) => scores[metric]).find((score) => typeof score === "number");
}

/** The notes behind a score, or undefined where that was not measured. */
export function notesOn(grades: readonly Grade[], metric: string): Note[] | undefined {
  return grades.find(({ scores }) => typeof scores[metric] === "number")
    ?.notes.filter((note) => note.metric === metric);
}

export function whyNothingRuns(grades: readonly Grade[]): string | undefined {
  const failed = ["builds", "renders"].find((id) => scoreIn(grades, id) === 0);
  if (!failed) return undefined;
  const cause = notesOn(grades, failed)?.[0]?.text;
  return failed === "builds" ? `The build fails: ${cause}` : cause ?? "The page is empty";
}
