import { z } from "zod";
import { ENDING_STATUSES, PROVENANCES } from "../../agents/agent.ts";
import {
  helpUseSchema,
  lookupSchema,
  transcriptSchema,
  usageSchema,
} from "../../agents/transcript.ts";
import { RULE_IDS } from "../../check/finding.ts";
import type { Expectation } from "../../grade/grader.ts";
import { checksSchema } from "../../model/checks.ts";
import { DESIGNS, OUTCOMES, type Trial } from "../run.ts";
import { isProjectPath, storedLayerSchema } from "../files/layer.ts";

export const RUN_VERSION = 1;

/** For ids that become part of a path, which must not lead out of the run folder. */
const fileName = z.string().regex(/^\w[\w.-]{0,199}$/, "expected a plain file name");
const names = z.array(z.string());
const scores = z.record(z.string(), z.number().nullable());
const provenance = z.enum(PROVENANCES);

// Objects are loose, so that a field which a later release adds survives a replay.
const expectationSchema: z.ZodType<Expectation> = z.looseObject({
  components: z.array(
    z.looseObject({ need: z.string(), strict: names, valid: names, ways: names.optional() }),
  ),
  elements: names.optional(),
  criteria: z.array(
    z.object({ text: z.string(), allOf: names.optional(), anyOf: names.optional() }),
  )
    .optional(),
});

const findingSchema = z.looseObject({
  file: z.string(),
  line: z.number(),
  column: z.number(),
  rule: z.enum(RULE_IDS),
  severity: z.enum(["error", "warning"]),
  message: z.string(),
  subject: z.string(),
  component: z.string().optional(),
  prop: z.string().optional(),
  suggestion: z.string().optional(),
});

const artifactPath = z.string().refine(isProjectPath, "the path leads outside the run folder");

const gradeSchema = z.looseObject({
  grader: z.string(),
  version: z.number(),
  scores,
  notMeasured: z.string().optional(),
  faulty: z.literal(true).optional(),
  notes: z.array(z.looseObject({
    metric: z.string(),
    text: z.string(),
    file: z.string().optional(),
    line: z.number().optional(),
    points: z.number().optional(),
    kind: z.string().optional(),
    subject: z.string().optional(),
  })),
  findings: z.array(findingSchema).optional(),
  choice: z.looseObject({
    rendered: names,
    missed: z.array(
      z.object({ need: z.string(), expected: z.string(), usedInstead: z.string().optional() }),
    ),
  }).optional(),
  checks: z.array(z.looseObject({
    name: z.string(),
    outcome: z.enum(["passed", "failed", "not-measured"]),
    step: z.string().optional(),
    seen: z.string().optional(),
    screenshot: artifactPath.optional(),
    component: z.object({
      name: z.string(),
      file: z.string(),
      line: z.number(),
      misuse: z.string().optional(),
    }).optional(),
  })).optional(),
  artifacts: z.array(z.looseObject({
    kind: z.enum(["log", "screenshot"]),
    label: z.string(),
    path: artifactPath,
  })).optional(),
});

const armSchema = z.looseObject({
  id: z.string(),
  agent: z.string(),
  agentVersion: z.string(),
  model: z.string().optional(),
  context: names,
  system: z.object({ name: z.string(), version: z.string().optional(), fingerprint: fileName }),
  fingerprint: z.string(),
  provenance,
  persona: z.string().optional(),
  feedback: z.enum(["rules", "diagnostics"]).optional(),
  sandbox: z.string().optional(),
  sawOntology: z.boolean(),
  packages: z.record(z.string(), z.object({ version: z.string().optional(), build: z.string() }))
    .optional(),
  needs: z.record(z.string(), z.object({ components: names, ways: names.optional() })).optional(),
  /** The id of the template's layer. */
  template: fileName.optional(),
  /** The id of a layer with the installed stylesheets that the template loads. */
  installedStyles: fileName.optional(),
  /** Where its template lay in its catalog's project, if below the root. */
  subfolder: z.string().optional(),
  /** A fingerprint of each thing that its agent receives, to say what changed since. */
  parts: z.record(z.string(), z.string()),
});

const taskSchema = z.looseObject({
  id: z.string(),
  category: z.string().optional(),
  kind: z.string().optional(),
  prompt: z.string(),
  fingerprint: z.string(),
  expectations: z.record(z.string(), expectationSchema),
  pinned: z.boolean(),
  checks: checksSchema.optional(),
  /** The task has labels, and `prompt` does not hold them. */
  labelsWithheld: z.boolean().optional(),
  /** The id of the hidden tests' layer. */
  hiddenTests: fileName.optional(),
  /** The image's file name under images/. */
  idealImage: fileName.optional(),
});

const entrySchema = z.object({
  id: fileName,
  task: z.string(),
  arm: z.string(),
  repeat: z.int().positive(),
  /** The draft under drafts/ that it shares with other arms. */
  draft: fileName.optional(),
  /** Its place in a sequence, from 1. */
  step: z.int().positive().optional(),
  /** Another shard runs this trial. */
  elsewhere: z.literal(true).optional(),
});

export const runFileSchema = z.looseObject({
  version: z.literal(RUN_VERSION),
  id: fileName,
  name: z.string(),
  notes: z.string().optional(),
  design: z.enum(DESIGNS),
  choices: z.array(z.array(z.object({
    label: z.string(),
    tags: names,
    props: names.optional(),
    value: z.string().optional(),
    arms: names,
  }))).optional(),
  started: z.iso.datetime(),
  dsxVersion: z.string(),
  primary: z.string(),
  repeats: z.int().positive(),
  seed: z.number(),
  graders: z.record(z.string(), z.number()),
  sandbox: z.string(),
  shard: z.object({ index: z.int(), count: z.int() }).optional(),
  arms: z.array(armSchema),
  tasks: z.array(taskSchema),
  /** The judge's fingerprint starts the name of each reply under judgements/. */
  judge: z.looseObject({
    agent: z.string(),
    model: z.string().optional(),
    fingerprint: fileName,
    rubric: z.record(z.string(), z.string()).optional(),
    /** It ends the run with `analysis`. */
    analyses: z.boolean().optional(),
  }).optional(),
  analysis: z.object({
    summary: z.string(),
    arms: z.array(z.object({ arm: z.string(), strengths: names, weaknesses: names })),
    advice: names,
  }).optional(),
  skipped: z.array(z.object({ task: z.string(), reason: z.string() })),
  plan: z.array(entrySchema),
});

export const trialFileSchema = z.object({
  status: z.enum(ENDING_STATUSES),
  reason: z.string().optional(),
  provenance,
  usage: usageSchema,
  lookups: z.array(lookupSchema),
  helpUse: helpUseSchema.optional(),
  rounds: z.array(
    z.object({
      round: z.int().nonnegative(),
      usage: usageSchema,
      findings: z.number().nullable(),
      found: z.array(findingSchema).optional(),
    }),
  ),
  grades: z.array(gradeSchema),
  scores,
  correction: z.object({
    outcome: z.enum(OUTCOMES),
    findingsBefore: z.number(),
    findingsAfter: z.number(),
    cost: z.number().nullable(),
  }).optional(),
  drift: z.object({ step: z.number(), variants: z.number(), tokens: z.number() }).optional(),
  newTokens: names.optional(),
  account: z.record(z.string(), z.string()).optional(),
  /** Artifacts that show the draft's page, which the fidelity judge compares with the last. */
  draftScreenshots: z.array(artifactPath).optional(),
  /** The `gradingKey` of these grades. When it changes, the trial is graded again. */
  gradedWith: z.string().optional(),
});

export const roundFileSchema = z.object({
  status: z.enum(["done", "failed"]),
  reason: z.string().optional(),
  prompt: z.string(),
  /** The layers that make up the project as it was before the trial's first round. */
  start: z.array(fileName),
  /** Everything that differs from that start. */
  changes: storedLayerSchema,
  transcript: transcriptSchema,
});

export const layerFileSchema = z.object({ files: storedLayerSchema });

export const judgementFileSchema = z.object({ reply: z.string(), usage: usageSchema });

export type RunFile = z.output<typeof runFileSchema>;
export type PlanEntry = z.output<typeof entrySchema>;
export type RoundFile = z.output<typeof roundFileSchema>;
export type TrialFile =
  & Omit<z.output<typeof trialFileSchema>, "grades" | "rounds">
  & Pick<Trial, "grades" | "rounds">;
