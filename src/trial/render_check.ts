import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { APP_LAYOUTS } from "../frameworks/frameworks.ts";
import { missingTools } from "../grade/grade_answer.ts";
import { samplesOf, type SeenSample, visitSamples } from "../grade/page/samples.ts";
import { remember } from "../system/collections/remember.ts";
import { parseJson } from "../system/data/json.ts";
import { UserError } from "../system/errors.ts";
import { writeAtomic } from "../system/files/atomic.ts";
import { withScratchFolder } from "../system/files/scratch.ts";
import { fingerprint } from "../system/hash.ts";
import { cacheFolder, readCached, writeCached } from "../system/runtime/cache.ts";
import type { Installed } from "./dependencies/dependency_copy.ts";
import { dependenciesOf, manifestIn } from "./dependencies/package_manager.ts";
import { writeLayer } from "./files/layer.ts";
import { createTrialFolders } from "./isolation/trial_folders.ts";
import { missingTheme } from "./library/missing_theme.ts";
import type { PlannedArm } from "./planning/arm.ts";
import { toolVariables } from "./workspace/agent_environment.ts";

const CACHE = "rendered";
/** Raised when the check finds more, so that an earlier result is not taken for it. */
const CHECK_VERSION = 2;
const SHOWN_SHEETS = 4;
const ADVICE = "Give the app what the library needs to run: its provider and its stylesheet.";

const renderingSchema = z.object({
  /** Null where it could not be tried. */
  renders: z.boolean().nullable(),
  /** The components that were seen. */
  shown: z.array(z.string()),
  /** Why it does not render or was not tried, or else what is wrong with how it looks. */
  problems: z.array(z.string()),
  screenshot: z.string().optional(),
});

export type Rendering = z.output<typeof renderingSchema>;

type Subject = Pick<PlannedArm, "template" | "catalog" | "declared">;

/** Only a project that dsx put together is tried: a team's own app may have no page to replace. */
export const needsRenderCheck = ({ template, declared }: Subject): boolean =>
  (!!template.packages || !!declared.rename) && declared.install !== false;

const keyOf = ({ template, declared, catalog }: Subject): string =>
  fingerprint(
    JSON.stringify([
      CHECK_VERSION,
      template.id,
      declared.install,
      samplesOf(catalog).map(({ tag }) => tag),
    ]),
  );

/** What an earlier check of the same project found. */
export function earlierRendering(arm: Subject): Rendering | undefined {
  const text = readCached(CACHE, keyOf(arm));
  return text ? renderingSchema.safeParse(parseJson(text, CACHE)).data : undefined;
}

/** The packed stylesheets, by package and path. */
function stylesheetsOf({ template: { packages } }: Subject): [path: string, text: string][] {
  return [...packages?.values() ?? []].flatMap(({ name, files }) =>
    [...files].flatMap(([path, text]): [string, string][] =>
      /\.s?css$/.test(path) && typeof text === "string" ? [[`${name}/${path}`, text]] : []
    )
  );
}

function faultsInLook(seen: SeenSample[], arm: Subject): string[] {
  const unthemed = missingTheme(arm.template);
  if (unthemed) return [unthemed];
  const shown = seen.filter(({ shown }) => shown);
  const sheets = stylesheetsOf(arm);
  const definers = new Map<string, string[]>();
  const definersOf = (name: string): string[] =>
    remember(
      definers,
      name,
      () => sheets.filter(([, text]) => text.includes(`${name}:`)).map(([path]) => path),
    );
  const tokens = new Set(arm.catalog.tokens.map(({ name }) => name));
  const read = shown.flatMap(({ variables }) => variables)
    .filter(([name]) => tokens.has(name) || definersOf(name).length > 0);
  const unset = read.filter(([, isSet]) => !isSet).map(([name]) => name);
  if (sheets.length + tokens.size > 0 && shown.every(({ styled }) => !styled)) {
    return [`No style reaches the library's components. ${ADVICE}`];
  }
  if (unset.length <= read.length / 2) return [];
  const homes = definersOf(unset[0]).slice(0, SHOWN_SHEETS);
  const advice = homes.length > 0
    ? `Import a stylesheet that sets it: ${homes.join(", ")}`
    : ADVICE;
  return [
    `The library's components read tokens that have no value, such as ${unset[0]}. ${advice}`,
  ];
}

async function render(
  arm: Subject,
  installed: Installed | undefined,
  root: string,
  signal: AbortSignal,
): Promise<Rendering> {
  const { template: { files }, catalog, declared } = arm;
  const untried = (why: string): Rendering => ({ renders: null, shown: [], problems: [`${why}.`] });
  const uses = dependenciesOf(manifestIn(files) ?? {}).map(([name]) => name);
  const app = await APP_LAYOUTS.find((layout) => uses.includes(layout.package))?.consumer?.();
  const samples = samplesOf(catalog);
  if (!app) return untried("The app uses no framework that dsx can write a page in");
  if (samples.length === 0) return untried("No component of the catalog takes text alone");
  const folders = createTrialFolders(root);
  const folder = folders.workspace;
  writeLayer(folder, new Map(files).set(declared.entry || app.entry, app.samplePage(samples)));
  // No agent's code runs here, so a link to the install will do.
  for (const entry of installed?.entries ?? []) {
    symlinkSync(join(installed!.folder, entry), join(folder, entry), "junction");
  }
  const missing = missingTools(folder).get("page");
  if (missing) return untried(missing);
  const visit = await visitSamples({
    folder,
    artifacts: root,
    env: toolVariables(folders),
    signal,
  });
  if ("failure" in visit) return { renders: false, shown: [], problems: [visit.failure] };
  const screenshot = join(cacheFolder(CACHE), `${keyOf(arm)}.png`);
  writeAtomic(screenshot, visit.screenshot);
  const shown = visit.samples.filter(({ shown }) => shown).map(({ tag }) => tag);
  const absent = samples.map(({ tag }) => tag).filter((tag) => !shown.includes(tag));
  const lacking = `The page does not show ${absent.join(", ")}${
    visit.errors.length > 0 ? `: ${visit.errors[0]}` : ""
  }`;
  // One component may need more than text to show. Most of them do not.
  return absent.length > shown.length
    ? { renders: false, shown, problems: [lacking], screenshot }
    : {
      renders: true,
      shown,
      problems: [...absent.length > 0 ? [lacking] : [], ...faultsInLook(visit.samples, arm)],
      screenshot,
    };
}

/** Shows a few of the catalog's components in the arm's project, in a browser, with no agent. */
export async function checkRendering(
  arm: Subject,
  installed: Installed | undefined,
  signal: AbortSignal,
): Promise<Rendering> {
  const earlier = earlierRendering(arm);
  if (earlier?.renders) return earlier;
  const result = await withScratchFolder("render", (root) => render(arm, installed, root, signal));
  writeCached(CACHE, keyOf(arm), JSON.stringify(result));
  return result;
}

/** The error that keeps a run from paying for pages that cannot render. */
export function renderingError(
  { renders, problems, screenshot }: Rendering,
): UserError | undefined {
  if (renders !== false) return undefined;
  return new UserError(`The library does not render in the template. ${problems[0]}`, {
    hint: screenshot ? ADVICE : "Mend the template, so that `npm run build` works in it.",
  });
}

/** What a user should know of a check that does not stop a run. */
export const renderingWarnings = ({ renders, problems }: Rendering): string[] =>
  renders === null ? [`It is not known whether the library renders. ${problems[0]}`] : problems;
