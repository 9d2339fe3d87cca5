import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Catalog } from "../../src/model/catalog.ts";
import {
  artifactsPath,
  catalogFingerprint,
  roundPath,
  RunFolder,
} from "../../src/trial/recording/run_folder.ts";
import { RUN_VERSION, type RunFile } from "../../src/trial/recording/run_format.ts";
import { CHECKS, PROMPT, simulateTrial, type Simulation } from "./simulated_trial.ts";

const CATALOG: Catalog = {
  name: "@acme/ui",
  sources: [],
  components: [],
  modules: {},
  tokens: [],
  guides: [],
};

function recordOf(simulation: Simulation): RunFile {
  const { tasks, repeats = 1, design = "independent", seed = 1, remark = "" } = simulation;
  const arms = Object.keys(simulation.arms);
  const expectation = {
    components: [{ need: "empty-state", strict: ["Vacancy"], valid: ["Vacancy"] }],
  };
  return {
    version: RUN_VERSION,
    id: `simulated-${seed}`,
    name: "simulated",
    design,
    started: new Date(Date.UTC(2026, 10, seed, 3)).toISOString(),
    dsxVersion: "0.1.0",
    primary: "findings",
    repeats,
    seed: 1,
    graders: { check: 1, delivery: 1, choice: 2, scorecard: 2 },
    sandbox: "none",
    arms: arms.map((id, index) => ({
      id,
      agent: "command",
      agentVersion: "1",
      context: index === 0 ? [] : ["cli"],
      system: { name: CATALOG.name, version: "4.1.0", fingerprint: catalogFingerprint(CATALOG) },
      fingerprint: `arm-${index}`,
      provenance: "scripted",
      sawOntology: false,
      parts: {},
      ...simulation.arm,
    })),
    tasks: tasks.map((id, index) => ({
      id,
      category: ["forms", "layout", "feedback"][index % 3],
      prompt: `${PROMPT} ${remark}`,
      fingerprint: `task-${index}`,
      expectations: Object.fromEntries(arms.map((arm) => [arm, expectation])),
      pinned: true,
      checks: CHECKS,
    })),
    skipped: [],
    plan: tasks.flatMap((task, taskIndex) =>
      arms.flatMap((arm, armIndex) =>
        Array.from({ length: repeats }, (_, index) => ({
          id: `t${taskIndex}-a${armIndex}-r${index + 1}`,
          task,
          arm,
          repeat: index + 1,
          step: design === "drift" ? taskIndex + 1 : undefined,
        }))
      )
    ),
    ...simulation.record,
  };
}

/** Writes the run's folder, and returns its path. The same simulation gives the same files. */
export function simulateRun(folder: string, simulation: Simulation): string {
  const write = (path: string, content: Uint8Array | object): void => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      content instanceof Uint8Array
        ? content
        : JSON.stringify({ version: RUN_VERSION, ...content }),
    );
  };
  const record = recordOf(simulation);
  write("run.json", record);
  new RunFolder(folder).saveCatalog(CATALOG);
  for (const entry of record.plan) {
    const { trial, rounds } = simulateTrial(entry, simulation);
    write(`trials/${entry.id}/trial.json`, trial);
    rounds.forEach((round, index) => write(roundPath(entry, index), round));
    for (const [label, png] of Object.entries(simulation.screenshots ?? {})) {
      write(`${artifactsPath(entry)}/${label}.png`, png);
    }
  }
  return folder;
}
