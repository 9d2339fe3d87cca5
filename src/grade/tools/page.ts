import { dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { z } from "zod";
import { isRootFile } from "../../frameworks/frameworks.ts";
import { readAsset } from "../../system/runtime/assets.ts";
import { readJson } from "../../system/data/json.ts";
import { count, oneLine } from "../../system/text/plain_text.ts";
import { isScript, isTest, writtenSources } from "../changed_files.ts";
import type { Answer, Note, Result, ToolContext } from "../grader.ts";
import { unmeasured } from "../scoring.ts";
import { buildOf } from "./build.ts";
import { withChromium } from "./chromium.ts";
import { COUNT_VISIBLE, RUN_AXE, setScheme, SETTLE } from "./page_scripts.ts";
import { type Artifact, keep, keepLog, projectPath } from "./run_tool.ts";
import { PageHung, Tab, type View } from "./tab.ts";

const VIEWS: View[] = [
  { scheme: "light", width: 1280, height: 800 },
  { scheme: "dark", width: 1280, height: 800 },
  { scheme: "light", width: 390, height: 844 },
  { scheme: "dark", width: 390, height: 844 },
];

const violationsSchema = z.array(z.object({
  id: z.string(),
  impact: z.string().nullable(),
  help: z.string(),
  nodes: z.array(z.looseObject({ html: z.string() })),
}));
const sourceMapSchema = z.object({ sources: z.array(z.string()) });

interface ViewResult {
  label: string;
  visible: number;
  violations: z.infer<typeof violationsSchema>;
  screenshot: Artifact;
}

/** The built page loads the answer's code. If not, the template's results would be credited to it. */
function includesAnswer(answer: Answer, site: string, context: ToolContext): boolean {
  const written = writtenSources(answer.changes).map(([path]) => path).filter((path) =>
    !isTest(path)
  );
  const scripts = written.filter(isScript);
  if (scripts.length === 0 || written.includes("index.html")) return written.length > 0;
  // A bundler drops from its map a file that leaves no code, and the page's own file may be one.
  if (scripts.some((path) => path.startsWith("src/") && isRootFile(path))) return true;
  return globSync("**/*.map", { cwd: site }).some((name) =>
    sourceMapSchema.parse(readJson(join(site, name))).sources.some((source) =>
      scripts.includes(projectPath(resolve(site, dirname(name), source), context))
    )
  );
}

async function inspectView(tab: Tab, view: View, context: ToolContext): Promise<ViewResult> {
  await tab.load(view);
  await tab.evaluate(setScheme(view.scheme));
  const visible = Number(await tab.evaluate(COUNT_VISIBLE));
  await tab.evaluate(SETTLE);
  const label = `${view.scheme} ${view.width}`;
  const path = keep(context, `${view.scheme}-${view.width}.png`, await tab.screenshot(view));
  const screenshot: Artifact = { kind: "screenshot", label, path };
  if (visible === 0) return { label, visible, violations: [], screenshot };
  await tab.evaluate(`${readAsset("node_modules/axe-core/axe.min.js")};0`);
  const violations = violationsSchema.parse(await tab.evaluate(RUN_AXE));
  return { label, visible, violations, screenshot };
}

/** One for each rule that is broken, in however many views. */
function violationNotes(views: ViewResult[]): Note[] {
  const all = views.flatMap(({ label, violations }) =>
    violations.map((one) => ({ ...one, label }))
  );
  return [...new Set(all.map(({ id }) => id))].map((id) => {
    const seen = all.filter((one) => one.id === id);
    const [{ help, impact, nodes }] = seen;
    const where = seen.length === views.length
      ? ""
      : ` in ${seen.map((one) => one.label).join(", ")}`;
    return {
      metric: "axeViolations",
      kind: id,
      severity: impact === "critical" ? "critical" : impact === "serious" ? "moderate" : "minor",
      text: `${help}: ${count(nodes.length, "element")}${where}, such as ${
        oneLine(nodes[0].html, 120)
      }`,
    };
  });
}

function doesNotRender(text: string): Result {
  return {
    scores: { renders: 0 },
    notes: [{ metric: "renders", text }],
    notMeasured: "There is no page for axe to examine",
  };
}

function resultOf(views: ViewResult[], tab: Tab, context: ToolContext): Result {
  const errors = [...tab.errors].map((text) => ({ metric: "pageErrors", text }));
  const raw = Object.fromEntries(views.map(({ label, violations }) => [label, violations]));
  const artifacts = [
    ...views.map(({ screenshot }) => screenshot),
    keepLog(context, "axe.json", "axe", JSON.stringify(raw, null, 2)),
    keepLog(
      context,
      "browser.log",
      "Browser",
      [
        ...tab.errors,
        ...[...tab.blocked].map((origin) => `Blocked a request to ${origin}`),
      ].join("\n") || "No errors.",
    ),
  ];
  const [{ visible }] = views;
  if (visible === 0) {
    const empty = doesNotRender("The page is empty: no text, picture or control can be seen");
    const scores = { ...empty.scores, pageErrors: errors.length };
    return { ...empty, scores, notes: [...empty.notes, ...errors], artifacts };
  }
  const violations = violationNotes(views);
  const shown = { metric: "renders", text: `${visible} texts, pictures and controls can be seen` };
  return {
    scores: { renders: 1, axeViolations: violations.length, pageErrors: errors.length },
    notes: [shown, ...violations, ...errors],
    artifacts,
  };
}

export async function grade(answer: Answer, context: ToolContext): Promise<Result> {
  const build = await buildOf(answer, context);
  if (build.outcome === "unknown") return unmeasured(build.why);
  if (build.outcome !== "built") return doesNotRender(`The build fails: ${build.why}`);
  if (!includesAnswer(answer, build.site, context)) {
    return unmeasured("The project's index.html loads none of the answer's code");
  }
  return withChromium(context, async (browser) => {
    const tab = await Tab.open(browser, build.site);
    const views: ViewResult[] = [];
    try {
      for (const view of VIEWS) views.push(await inspectView(tab, view, context));
    } catch (error) {
      // Once the page has been seen to work, a stall is more likely this machine's.
      if (error instanceof PageHung && views.length === 0) return doesNotRender(error.message);
      throw error;
    }
    return resultOf(views, tab, context);
  });
}
