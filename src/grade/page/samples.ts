import type { Sample } from "../../frameworks/consumer_app.ts";
import type { Catalog, Component } from "../../model/catalog.ts";
import { conceptsOf } from "../../model/concepts.ts";
import { mostCommon } from "../../system/text/names.ts";
import type { ToolContext } from "../grader.ts";
import { runBuild, siteOf } from "../tools/build.ts";
import { withChromium } from "../tools/chromium.ts";
import { servingIn } from "../tools/page_settings.ts";
import { causeIn } from "../tools/run_tool.ts";
import { withServer } from "../tools/serve.ts";
import { PageHung, SCREENS, type Site, Tab } from "../tools/tab.ts";
import { COUNT_VISIBLE, SETTLE } from "./scripts.ts";

/** Components that stand by themselves in any system. The last takes no content. */
const CONCEPTS = ["heading", "text", "button", "badge", "alert", "card", "text-input"];
const FALLBACKS = 3;
const VIEW = { scheme: "light", ...SCREENS.laptop } as const;

/** For each sample: whether it shows, whether anything styles it, and the variables that its rules read. */
const INSPECT = `(() => {
  const rulesIn = (holder) => [...holder.cssRules ?? holder.styleSheet?.cssRules ?? []]
    .flatMap((rule) => [rule, ...rulesIn(rule)]);
  const rules = [...document.styleSheets, ...document.adoptedStyleSheets].flatMap((sheet) => {
    try { return rulesIn(sheet); } catch { return []; }
  }).filter(({ selectorText }) => /[.[]/.test(selectorText ?? ""));
  const matches = (element, { selectorText }) => {
    try { return element.matches(selectorText); } catch { return false; }
  };
  return [...document.querySelectorAll("[data-sample]")].map((sample) => {
    const elements = [...sample.querySelectorAll("*")];
    const applied = elements.flatMap((element) =>
      rules.filter((rule) => matches(element, rule)).map((rule) => [element, rule.style.cssText]));
    return {
      tag: sample.dataset.sample,
      shown: elements.some((element) => element.getBoundingClientRect().height > 1),
      styled: applied.length > 0 || elements.some((one) => one.style.length > 0 || one.shadowRoot),
      variables: applied.flatMap(([element, text]) => [...text.matchAll(/var\\((--[\\w-]+)\\)/g)]
        .map(([, name]) => [name, getComputedStyle(element).getPropertyValue(name) !== ""])),
    };
  });
})()`;

export interface SeenSample {
  tag: string;
  shown: boolean;
  styled: boolean;
  /** Each with whether it has a value. */
  variables: [name: string, isSet: boolean][];
}

export type SampleVisit =
  | { failure: string }
  | { samples: SeenSample[]; errors: string[]; screenshot: Uint8Array };

function sampleOf(component: Component, takesContent = true): Sample | undefined {
  const api = component.namespace
    ? component.parts.find(({ name }) => name.endsWith(".Root"))
    : component;
  const required = api?.props?.filter(({ required, name }) => required && name !== "children") ??
    [];
  if (!api || required.some(({ type }) => !/\b(string|ReactNode)\b/.test(type))) return undefined;
  const text = component.name;
  return {
    component,
    tag: api.name,
    props: Object.fromEntries(required.map(({ name }) => [name, text])),
    content: takesContent ? text : undefined,
  };
}

/** A few of the catalog's components that can be shown with nothing but text. */
export function samplesOf({ components }: Catalog): Sample[] {
  // Other modules may export the pieces of a component, which cannot stand alone.
  const main = mostCommon(components.filter(({ icon }) => !icon).map((one) => one.import));
  const isSpread = components.filter((one) => one.import === main).length < CONCEPTS.length;
  const current = components.filter(({ status, icon, parent, name, import: specifier }) =>
    status === "current" && !icon && !parent && /^[\w-]+$/.test(name) &&
    (isSpread || specifier === main)
  );
  const usual = CONCEPTS.flatMap((id) =>
    current.filter((one) => conceptsOf(one).includes(id))
      .sort((a, b) => a.name.length - b.name.length)
      .flatMap((one) => sampleOf(one, id !== CONCEPTS.at(-1)) ?? []).slice(0, 1)
  );
  const chosen = usual.length > 0
    ? usual
    : current.flatMap((one) => sampleOf(one) ?? []).slice(0, FALLBACKS);
  return [...new Map(chosen.map((sample) => [sample.tag, sample])).values()];
}

function inspect(site: Site, context: ToolContext): Promise<SampleVisit> {
  return withChromium(context, async (browser) => {
    const tab = await Tab.open(browser, site);
    try {
      await tab.load(VIEW);
      await tab.evaluate(COUNT_VISIBLE);
      await tab.evaluate(SETTLE);
      const samples = await tab.evaluate(INSPECT) as SeenSample[];
      return { samples, errors: [...tab.errors], screenshot: await tab.screenshot(VIEW) };
    } catch (error) {
      if (error instanceof PageHung) return { failure: error.message };
      throw error;
    }
  }, site);
}

/** Builds or serves a project whose page is a framework's `samplePage`, and looks at it. */
export async function visitSamples(context: ToolContext): Promise<SampleVisit> {
  const settings = servingIn(context.folder);
  if (settings.isBuilt) {
    const run = await runBuild(context);
    if (run.code !== 0) return { failure: `The build fails: ${causeIn(run)}` };
  }
  if (!settings.serve) return inspect({ folder: siteOf(context), path: settings.path }, context);
  const served = await withServer(context, settings, (site) => inspect(site, context));
  return "result" in served ? served.result : { failure: `The server fails: ${served.failure}` };
}
