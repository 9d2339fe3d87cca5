import { join } from "node:path";
import type { Engine } from "../engine/engine.ts";
import { projectRootOf } from "../project/locate.ts";
import { UserError } from "../system/errors.ts";
import { portablePath } from "../system/files/paths.ts";
import { count } from "../system/text/plain_text.ts";
import { chooseApp } from "./authoring/choose_app.ts";
import {
  CONSUMER_APP,
  consumerAppFiles,
  isEdited,
  writeConsumerApp,
} from "./authoring/consumer_app.ts";
import type { Choices } from "./authoring/designs.ts";
import { findLibrary, looksLikeLibrary } from "./authoring/find_library.ts";
import { installOnce } from "./dependencies/install.ts";
import { loadExperiment } from "./experiment/experiment.ts";
import { notBuilt } from "./library/pack.ts";
import { makePlan } from "./planning/plan.ts";
import { checkRendering, needsRenderCheck, type Rendering } from "./render_check.ts";

type Inform = (text: string) => void;

const shown = (path: string): string => portablePath(".", path) || ".";

/** The project that a new experiment is for. For a library, this writes an app that installs it. */
export async function prepareProject(engine: Engine, inform: Inform): Promise<Choices["project"]> {
  const isFresh = !engine.hasCatalog();
  if (isFresh && looksLikeLibrary(engine.cwd)) {
    const indexed = await engine.index().catch((error) => {
      if (!(error instanceof UserError)) throw error;
      inform(`${error.message}. ${error.hint}`);
    });
    if (indexed) {
      inform(
        `Indexed ${count(indexed.counts.components, "component")} into ${shown(indexed.path)}`,
      );
    }
  }
  if (!engine.hasCatalog()) {
    inform("There is no catalog here, so the experiment uses the sample design system.");
    inform("For your own: dsx index, then dsx init --force");
    return undefined;
  }
  const { path, catalog, settings } = await engine.project();
  const { root: app, members } = chooseApp(path, engine.cwd);
  const root = projectRootOf(path);
  const library = findLibrary(catalog, { root, cwd: engine.cwd, app });
  if (!library) {
    const [first, ...rest] = members.map(shown);
    const choice = rest.length > 0 ? ` For ${rest.join(" or ")}, run dsx init there.` : "";
    if (first) inform(`The trials build in ${first}.${choice}`);
    return { root: app, catalog: path };
  }
  const folder = join(root, CONSUMER_APP);
  if (isEdited(root)) {
    inform(
      `The trials build in ${shown(folder)}, which keeps your edits. For a new one, delete it.`,
    );
  } else {
    // The catalog may be older than the build, and so know of no stylesheet.
    const { withEdits } = await import("../engine/catalogs.ts");
    const current = isFresh ? catalog : await withEdits(catalog, settings, { root });
    writeConsumerApp(root, await consumerAppFiles(library, current, folder));
    const names = [...library.folders.keys()].join(", ");
    inform(`Wrote ${shown(folder)}, a small app that installs ${names}. The trials build in it.`);
  }
  return { root: folder, catalog: path, libraries: [...library.folders.values()] };
}

/** Installs the library of the experiment in `file` and shows it in a browser, as a run would first. */
export async function tryLibrary(
  file: string,
  { inform, signal }: { inform: Inform; signal: AbortSignal },
): Promise<Rendering | undefined> {
  const { arms } = await makePlan(loadExperiment(file));
  const onStart = (command: string): void => inform(`Installing it, to see it render: ${command}`);
  const distinct = new Map(arms.filter(needsRenderCheck).map((arm) => [arm.template.id, arm]));
  let rendering: Rendering | undefined;
  for (const arm of distinct.values()) {
    const unbuilt = notBuilt(arm.template.packages);
    if (unbuilt) {
      throw new UserError(unbuilt.message, {
        hint: `${unbuilt.hint} Then run \`dsx init --force\`.`,
      });
    }
    const installed = await installOnce(arm.template, { ...arm.declared, signal, onStart });
    rendering = await checkRendering(arm, installed, signal);
    if (!rendering.renders) break;
  }
  return rendering;
}
