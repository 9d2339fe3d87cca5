import { join } from "node:path";
import { writeJson } from "../../system/files/atomic.ts";
import type { Agent } from "../agent.ts";
import { recorded } from "../recorder.ts";

const VERSION = "1";

/** No model: it hands in the task's own ground truth as its plan, to show that grading works. */
export const groundTruth: Agent = {
  id: "ground-truth",
  variables: [],
  reads: {},
  seesGroundTruth: true,
  prepare: () => Promise.resolve(VERSION),
  provenance: () => "scripted",
  run: (assignment) =>
    recorded(assignment, VERSION, (recorder) => {
      if (!assignment.groundTruth?.length) {
        return Promise.resolve({
          status: "error",
          reason: "the task has no ground truth (expect.elements)",
        });
      }
      const elements = assignment.groundTruth.map((element) => {
        const [family, ...name] = element.split("/");
        return { family, name: name.join("/") };
      });
      writeJson(join(assignment.workspace, "plan.json"), { elements });
      recorder.say("This plan is the task's ground truth: a self-check, not a model's work.");
      return Promise.resolve({ status: "done" });
    }),
};
