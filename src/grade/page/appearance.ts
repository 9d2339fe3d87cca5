import type { Answer, Result, ToolContext } from "../grader.ts";
import { unmeasured } from "../scoring.ts";
import { appearanceOf } from "./appearance/score.ts";
import { visitOf } from "./visit.ts";

function nothingToSee(text: string): Result {
  return {
    scores: { appearance: 0 },
    notes: [{ metric: "appearance", kind: "empty", points: -100, text }],
  };
}

export async function grade(answer: Answer, context: ToolContext): Promise<Result> {
  const visit = await visitOf(answer, context);
  if (visit.outcome !== "loaded") {
    return visit.outcome === "broken" ? nothingToSee(visit.why) : unmeasured(visit.why);
  }
  return visit.visible === 0 ? nothingToSee("The page is empty") : appearanceOf(visit.states);
}
