import type { Note, Severity } from "../grader.ts";
import { rounded } from "../scoring.ts";

export const COST: Record<Severity, number> = { critical: 15, moderate: 8, minor: 3 };

/** A note before it is given to a dimension. */
export type DimensionNote = Omit<Note, "metric">;

export interface Problem extends DimensionNote {
  kind: string;
  severity: Severity;
}

export function withCosts(problems: readonly Problem[]): DimensionNote[] {
  return problems.map((problem) => ({ ...problem, points: -COST[problem.severity] }));
}

/** Lowers the costs of the later notes, so that together they cost at most `most` points. */
export function cappedAt(most: number, notes: readonly DimensionNote[]): DimensionNote[] {
  let left = most;
  return notes.map((note) => {
    if (!note.points) return note;
    const cost = Math.min(left, -note.points);
    left = rounded(left - cost);
    const cap = cost < -note.points ? ` (together these cost at most ${most})` : "";
    return { ...note, text: note.text + cap, points: 0 - cost };
  });
}

/** A score that is exactly 100 plus the points of its notes. */
export function dimension(metric: string, given: readonly DimensionNote[]) {
  const notes: Note[] = cappedAt(100, given).map((note) => ({ metric, ...note }));
  return { notes, score: rounded(notes.reduce((score, { points = 0 }) => score + points, 100)) };
}
