import { join } from "node:path";
import { type Document, isMap, isSeq, parseDocument, type YAMLMap, type YAMLSeq } from "yaml";
import { APP_LAYOUTS } from "../../frameworks/frameworks.ts";
import { readAsset } from "../../system/runtime/assets.ts";
import { portablePath } from "../../system/files/paths.ts";
import { readTextIfPresent } from "../../system/files/read.ts";
import { CONVERGENCE } from "../run.ts";
import { ENTRIES, entryIn } from "./app.ts";

const QUALITY = "what works, can be seen and keeps to the system; it needs Chromium";
const PACKED = "packed afresh for each run, so build it first";
const STABLE_TASKS =
  "a task runs whatever the system lacks, so the tasks stay as the system changes";

/** The experiments in tasks/experiments, and the question that each answers. */
export const DESIGNS = {
  context: "Can agents build with it, and does a CLI, an MCP server or a skill help?",
  targets: "Is this system better to build with than a rival kit or plain HTML?",
  help: "Does our own help work?",
  arbitration: "Should we rename this?",
  nightly: "Is building with this system getting better or worse?",
  correction: "Do diagnostics bring a draft back into the system?",
  drift: "What happens over many tasks, with and without enforcement?",
  composition: "Does an ontology improve an agent's breakdown?",
} as const;

export type Design = keyof typeof DESIGNS;

/**
 * What decides a new experiment. The shipped files keep their own `primary`, since `quality` adds
 * labels to the prompts, and runs of those files would be paid for again.
 */
const PRIMARIES: Partial<Record<Design, [metric: string, meaning: string]>> = {
  context: ["quality", QUALITY],
  targets: ["quality", QUALITY],
  help: ["quality", QUALITY],
  arbitration: ["quality", QUALITY],
  nightly: ["quality", QUALITY],
  correction: [CONVERGENCE, "whether the findings were cleared, then the rounds, then the cost"],
};

export interface Choices {
  design: Design;
  agent: string;
  model?: string;
  command?: string;
  /** The folder that the experiment's file goes in. */
  folder: string;
  /** Arms to put in the place of all but the design's first. */
  arms?: Record<string, unknown>[];
  /** The team's own project. Left out, the experiment runs on the sample system. */
  project?: { root: string; catalog: string; libraries?: string[] };
}

function armsOf(document: Document): YAMLMap[] {
  const arms = document.get("arms");
  return isSeq(arms) ? arms.items.filter(isMap) : [];
}

/** Sets a top-level key, and puts a new one next to `after`. */
function setAfter(document: Document, after: string, key: string, value: unknown): void {
  const { items } = document.contents as YAMLMap;
  items.splice(
    items.findIndex((pair) => String(pair.key) === after) + 1,
    0,
    document.createPair(key, value),
  );
}

function withComment(document: Document, value: unknown, comment: string): unknown {
  return Object.assign(document.createNode(value), { comment: ` ${comment}` });
}

function useProject(
  document: Document,
  folder: string,
  project: NonNullable<Choices["project"]>,
): void {
  const catalog = portablePath(folder, project.catalog);
  const entry = entryIn(project.root) ?? ENTRIES[0];
  document.set("template", portablePath(folder, project.root));
  const shipped = armsOf(document).filter((arm) => arm.has("template"));
  setAfter(document, "template", "entry", entry);
  setAfter(document, "template", "catalog", catalog);
  const note = APP_LAYOUTS.find(({ entryFiles }) => entryFiles.includes(entry))?.entryNote;
  if (note && shipped.length === 0) setAfter(document, "entry", "instructions", note);
  // An arm with a shipped template is in React.
  for (const arm of note && shipped.length > 0 ? armsOf(document) : []) {
    if (!shipped.includes(arm)) {
      arm.set("instructions", [note, arm.get("instructions")].join(" ").trim());
    }
  }
  if (project.libraries) {
    const paths = project.libraries.map((library) => portablePath(folder, library) || ".");
    const library = paths.length > 1 ? paths : paths[0];
    // An arm with a template of its own has no use for the library.
    if (shipped.length === 0) {
      setAfter(document, "template", "library", withComment(document, library, PACKED));
    }
    for (const arm of shipped.length > 0 ? armsOf(document) : []) {
      if (!shipped.includes(arm)) arm.set("library", library);
    }
  }
  for (const arm of shipped) {
    arm.set("entry", ENTRIES[0]);
    const overlay = (arm.get("template") as { toJSON(): string[] }).toJSON().at(-1);
    if (!arm.has("catalog")) arm.set("catalog", `${overlay}/.dsx/catalog.json`);
  }
  const hasTailwind = readTextIfPresent(join(project.root, "package.json"))?.includes(
    "tailwindcss",
  );
  const needsTailwind = armsOf(document).findIndex((arm) => arm.get("id") === "system-tailwind");
  if (!hasTailwind && needsTailwind >= 0) document.deleteIn(["arms", needsTailwind]);
}

/** One of the shipped designs, with its comments, set up for a team's project and agent. */
export function experimentText(
  { design, agent, model, command, folder, project, arms }: Choices,
): string {
  const document = parseDocument(readAsset(`tasks/experiments/${design}.yaml`));
  document.set("agent", agent);
  const [primary, meaning] = PRIMARIES[design] ?? [];
  if (primary) document.set("primary", withComment(document, primary, meaning!));
  if (command) setAfter(document, "agent", "command", command);
  if (model) setAfter(document, "agent", "model", model);
  setAfter(document, "tasks", "unmet", withComment(document, "ignore", STABLE_TASKS));
  if (project) useProject(document, folder, project);
  if (arms) {
    const nodes = arms.map((arm) => document.createNode(arm) as YAMLMap);
    for (const node of nodes) Object.assign(node.get("context") ?? {}, { flow: true });
    (document.get("arms") as YAMLSeq).items.splice(1, Infinity, ...nodes);
  }
  return document.toString({ flowCollectionPadding: false, lineWidth: 0 });
}
