import { join } from "node:path";
import type { Engine } from "../engine/engine.ts";
import { projectRootOf } from "../project/locate.ts";
import { UserError } from "../system/errors.ts";
import { isFile, portablePath } from "../system/files/paths.ts";
import { count } from "../system/text/plain_text.ts";
import { chooseApp } from "./authoring/choose_app.ts";
import { CONSUMER_APP, consumerAppFiles } from "./authoring/consumer_app.ts";
import type { Choices } from "./authoring/designs.ts";
import { findLibrary, looksLikeLibrary } from "./authoring/find_library.ts";
import { installOnce } from "./dependencies/install.ts";
import { loadExperiment } from "./experiment/experiment.ts";
import { writeLayer } from "./files/layer.ts";
import { notBuilt } from "./library/pack.ts";
import { makePlan } from "./planning/plan.ts";
import { checkRendering, needsRenderCheck, type Rendering } from "./render_check.ts";

type Inform = (text: string) => void;

const shown = (path: string): string => portablePath(".", path) || ".";

/** The project that a new experiment is for. For a library, this writes an app that installs it. */
export async function prepareProject(engine: Engine, inform: Inform): Promise<Choices["project"]> {
  if (!engine.hasCatalog() && looksLikeLibrary(engine.cwd)) {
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
  const { path, catalog } = await engine.project();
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
  const names = [...library.folders.keys()].join(", ");
  if (isFile(join(folder, "package.json"))) {
    inform(`The trials build in ${shown(folder)}, which stays as it is. For a new one, delete it.`);
  } else {
    const files = await consumerAppFiles(library, catalog, folder);
    writeLayer(root, new Map([...files].map(([name, text]) => [`${CONSUMER_APP}/${name}`, text])));
    inform(`Wrote ${shown(folder)}, a small app that installs ${names}. The trials build in it.`);
  }
  return { root: folder, catalog: path, libraries: [...library.folders.values()] };
}

/** Installs the library of the experiment in `file` and shows it in a browser, as a run would first. */
export async function tryLibrary(
  file: string,
  { inform, signal }: { inform: Inform; signal: AbortSignal },
): Promise<Rendering | undefined> {
  try {
    const arm = (await makePlan(loadExperiment(file))).arms.find(needsRenderCheck);
    if (!arm) return undefined;
    const unbuilt = notBuilt(arm.template.packages?.values() ?? []);
    if (unbuilt) throw unbuilt;
    const onStart = (command: string): void =>
      inform(`Installing it, to see it render: ${command}`);
    const installed = await installOnce(arm.template, { ...arm.declared, signal, onStart });
    return await checkRendering(arm, installed, signal);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { renders: null, shown: [], problems: [`${error.message}. ${error.hint}`] };
  }
}
