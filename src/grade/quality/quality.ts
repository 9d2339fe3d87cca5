import { APP_LAYOUTS, isRootFile } from "../../frameworks/frameworks.ts";
import { Folders } from "../../project/folders.ts";
import { dependenciesOf } from "../../project/packages.ts";
import { sum } from "../../stats/summary.ts";
import { analysisOf } from "../analysis/answer_analysis.ts";
import { notesOn, scoreIn, whyNothingRuns } from "../analysis/tool_results.ts";
import type { Answer, Grade, Note, Result, Severity } from "../grader.ts";
import { rounded, unmeasured } from "../scoring.ts";
import { systemShare } from "./system_share.ts";

/** At most half, so that dropping a feature costs more than its faults did. */
const MOST_FOR_SYSTEM = 0.5;
/** A page that works and is hard to see still beats one that does nothing. */
const LEAST_KEPT_BY_APPEARANCE = 0.1;
const MOST_FOR_AXE = 0.2;
const AXE_COST: Record<Severity, number> = { critical: 0.05, moderate: 0.03, minor: 0.01 };
/** The scores that it is made of, by the grader that gives each. */
const PARTS = { behaviour: "behaviour", appearance: "appearance", page: "axeViolations" };

/** One line of the explanation, and how much it weighs against the others of its part. */
type Reason = Omit<Note, "metric" | "points"> & { weight?: number };

/** A part keeps this share of the points that the parts before it left. */
interface Part {
  kept: number;
  reasons: Reason[];
}

function behaviourPart(earlier: Grade[]): Part {
  const kept = scoreIn(earlier, "behaviour")!;
  const failed = notesOn(earlier, "behaviour")!.filter(({ kind }) => kind === "failed");
  const text = `It passes ${rounded(100 * kept, 0)}% of the task's checks`;
  return {
    kept,
    reasons: failed.length === 0
      ? [{ kind: "behaviour", text }]
      : failed.map(({ text }) => ({ kind: "behaviour", text })),
  };
}

function appearancePart(earlier: Grade[]): Part {
  const faults = notesOn(earlier, "appearance")!.filter(({ points }) => points);
  return {
    kept: Math.max(LEAST_KEPT_BY_APPEARANCE, scoreIn(earlier, "appearance")! / 100),
    reasons: faults.length === 0
      ? [{ kind: "appearance", text: "All of it can be seen and read" }]
      : faults.map(({ text, points }) => ({ kind: "appearance", text, weight: -points! })),
  };
}

function axePart(earlier: Grade[]): Part {
  const reasons = notesOn(earlier, "axeViolations")!.map(({ text, severity = "minor" }) => ({
    kind: "accessibility",
    text,
    weight: AXE_COST[severity],
  }));
  return { kept: 1 - Math.min(MOST_FOR_AXE, sum(reasons.map(({ weight }) => weight))), reasons };
}

/** The product of the parts, with notes whose points add up to what it lacks of 100. */
function resultOf(parts: Part[]): Result {
  const notes: Note[] = [];
  let left = 100;
  for (const { kept, reasons } of parts) {
    const lossPerWeight = left * (1 - kept) / sum(reasons.map(({ weight = 1 }) => weight));
    for (const { weight = 1, ...reason } of reasons) {
      const before = rounded(left);
      left -= lossPerWeight * weight;
      notes.push({ metric: "quality", ...reason, points: rounded(rounded(left) - before) });
    }
  }
  return { scores: { quality: rounded(left) }, notes };
}

const worthNothing = (text: string): Result =>
  resultOf([{ kept: 0, reasons: [{ kind: "empty", text }] }]);

/** The project has a root file or a router that shows the page, so an answer that it does not show avoided it. */
function missesRoot({ before }: Answer): boolean {
  const declared = dependenciesOf(new Folders(before).json("package.json"));
  return APP_LAYOUTS.some(({ entryFiles, builder }) =>
    builder && declared.includes(builder.package) ||
    entryFiles.some((path) => isRootFile(path) && before.has(path))
  );
}

function whyPartIsMissing(earlier: Grade[]): string | undefined {
  const [id] = Object.entries(PARTS).find(([, metric]) => scoreIn(earlier, metric) === undefined) ??
    [];
  if (!id) return undefined;
  const cause = earlier.find(({ grader }) => grader === id)?.notMeasured;
  return `It needs the ${id} grader${cause ? `: ${cause}` : ", which did not run"}`;
}

export async function grade(answer: Answer, earlier: Grade[]): Promise<Result> {
  const analysis = await analysisOf(answer);
  const nothing = analysis.empty ?? whyNothingRuns(earlier);
  if (nothing) return worthNothing(nothing);
  const unloaded = earlier.flatMap(({ notes }) => notes).find(({ kind }) => kind === "not-loaded");
  if (unloaded && missesRoot(answer)) return worthNothing(unloaded.text);
  if (scoreIn(earlier, "behaviour") === 0) return resultOf([behaviourPart(earlier)]);
  const missing = whyPartIsMissing(earlier);
  if (missing) return unmeasured(missing);
  const system = systemShare(answer, analysis, earlier);
  if ("notMeasured" in system) return unmeasured(system.notMeasured);
  const text = `It keeps ${rounded(100 * system.share, 0)}% to the design system: ${system.text}`;
  return resultOf([
    behaviourPart(earlier),
    appearancePart(earlier),
    { kept: 1 - MOST_FOR_SYSTEM * (1 - system.share), reasons: [{ kind: "system", text }] },
    axePart(earlier),
  ]);
}
