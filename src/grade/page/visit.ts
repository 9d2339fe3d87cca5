import { whyUncheckable } from "../../model/checks.ts";
import { remember } from "../../system/collections/remember.ts";
import { runChecks } from "../behaviour/run_checks.ts";
import type { Answer, CheckResult, ToolContext } from "../grader.ts";
import { buildOf, isSameFailure, runBuild } from "../tools/build.ts";
import { type DevTools, withChromium } from "../tools/chromium.ts";
import { pageSettingsIn, servingIn } from "../tools/page_settings.ts";
import { withoutAnswer } from "../tools/project.ts";
import { keep } from "../tools/run_tool.ts";
import { withServer } from "../tools/serve.ts";
import { PageHung, SCREENS, type Site, Tab, type View } from "../tools/tab.ts";
import { enterDarkMode } from "./appearance/inspect_look.ts";
import { buildIncludesAnswer, textsIncludeAnswer } from "./includes_answer.ts";
import { type Inspection, inspectState } from "./inspect.ts";
import { COUNT_VISIBLE, LIST_TEXTS, SET_LIGHT, SETTLE } from "./scripts.ts";

const VIEWS: View[] = [
  { scheme: "light", ...SCREENS.laptop },
  { scheme: "dark", ...SCREENS.laptop },
  { scheme: "light", ...SCREENS.phone },
  { scheme: "dark", ...SCREENS.phone },
];

export interface LoadedPage {
  outcome: "loaded";
  /** How many texts, pictures and controls the first view shows. */
  visible: number;
  /** The page as it loads in each view, then the states that the checks reached. */
  states: Inspection[];
  /** Empty where the task's checks cannot be held against the answer, or the page is empty. */
  checks: CheckResult[];
  errors: Set<string>;
  blocked: Set<string>;
}

/** `broken` is the answer's doing, and `unknown` is not. `notLoaded`: the page is the template's. */
export type Visit = LoadedPage | { outcome: "broken" | "unknown"; why: string; notLoaded?: true };

async function visitSite(
  browser: DevTools,
  site: Site,
  answer: Answer,
  context: ToolContext,
): Promise<Visit> {
  const tab = await Tab.open(browser, site);
  const { errors, blocked } = tab;
  const page: LoadedPage = {
    outcome: "loaded",
    visible: 0,
    states: [],
    checks: [],
    errors,
    blocked,
  };
  try {
    for (const view of VIEWS) {
      await tab.load(view);
      const visible = Number(await tab.evaluate(COUNT_VISIBLE));
      if (view.scheme === "light") await tab.evaluate(SET_LIGHT);
      else await enterDarkMode(tab, pageSettingsIn(context.folder).dark);
      await tab.evaluate(SETTLE);
      if (view === VIEWS[0]) page.visible = visible;
      if (view === VIEWS[0] && "origin" in site) {
        const texts = await tab.evaluate(LIST_TEXTS) as string[];
        if (texts.length > 0 && !textsIncludeAnswer(answer, texts)) {
          const why = `The page at ${site.path ?? "/"} shows none of the answer's text`;
          return { outcome: "unknown", why, notLoaded: true };
        }
      }
      const [label, file] = [`${view.scheme} ${view.width}`, `${view.scheme}-${view.width}.png`];
      page.states.push(await inspectState(tab, { label, file, view }, context));
    }
  } catch (error) {
    // Once the page has been seen to work, a stall is more likely this machine's.
    if (!(error instanceof PageHung) || page.states.length > 0) throw error;
    return { outcome: "broken", why: error.message };
  }
  await tab.close();
  if (page.visible === 0 || whyUncheckable(answer.task)) return page;
  page.checks = await runChecks(browser, site, answer.task.checks!, {
    keepScreenshot: (index, png) => keep(context, `check-${index + 1}.png`, png),
    async onState(tab, { picture, ...state }) {
      const label = `${state.goesOn ? "during" : "after"} "${state.check}"`;
      const file = `state-${page.states.length - VIEWS.length + 1}.png`;
      page.states.push(await inspectState(tab, { ...state, label, file }, context, picture));
    },
  });
  return page;
}

async function visit(answer: Answer, context: ToolContext): Promise<Visit> {
  const settings = servingIn(context.folder);
  const inBrowser = (site: Site): Promise<Visit> =>
    withChromium(context, (browser) => visitSite(browser, site, answer, context), site);
  if (settings.isBuilt) {
    const build = await buildOf(answer, context);
    if (build.outcome === "unknown") return { outcome: "unknown", why: build.why };
    if (build.outcome !== "built") {
      return { outcome: "broken", why: `The build fails: ${build.why}` };
    }
    if (!settings.serve) {
      return buildIncludesAnswer(answer, build.site, context)
        ? inBrowser({ folder: build.site, path: settings.path })
        : {
          outcome: "unknown",
          why: "The project's index.html loads none of the answer's code",
          notLoaded: true,
        };
    }
  }
  const served = await withServer(context, settings, inBrowser);
  if ("result" in served) return served.result;
  const original = await withoutAnswer(answer, context, async () => {
    if (settings.isBuilt) await runBuild(context);
    return withServer(context, settings, () => Promise.resolve());
  });
  const why = served.failure;
  return "failure" in original && isSameFailure(original.failure, why)
    ? { outcome: "unknown", why: `The project's server fails without the answer too: ${why}` }
    : { outcome: "broken", why: `The server fails: ${why}` };
}

const visits = new WeakMap<ToolContext, Promise<Visit>>();

/** Builds or serves the page and opens the browser once, for all the graders that share `context`. */
export function visitOf(answer: Answer, context: ToolContext): Promise<Visit> {
  return remember(visits, context, () => visit(answer, context));
}
