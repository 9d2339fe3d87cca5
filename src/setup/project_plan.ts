import { join, resolve } from "node:path";
import type { Engine } from "../engine/engine.ts";
import type { OpenProject } from "../model/open_project.ts";
import { configuredAround, DEFAULT_CATALOG } from "../project/locate.ts";
import { UserError } from "../system/errors.ts";
import { portablePath } from "../system/files/paths.ts";
import type { AgentId } from "./hooks/payloads.ts";
import { type Plan, planRemoval, planSetup } from "./plan.ts";

/** The catalog's path from `root`, where an agent's commands would not find it by themselves. */
function catalogToRecord({ path, settings }: OpenProject, root: string): string | undefined {
  const configured = settings.sections.catalog;
  const usual = typeof configured === "string"
    ? resolve(settings.folder, configured)
    : join(root, DEFAULT_CATALOG);
  if (path === usual) return undefined;
  if (configured === undefined) return portablePath(root, path);
  throw new UserError(`Cannot point agents at ${path}: ${settings.path} names another catalog`, {
    hint: 'Change "catalog" there, or leave out --catalog.',
  });
}

/** What setting up `agents`, or removing them, would change in the engine's project. */
export async function planForProject(
  engine: Engine,
  agents: AgentId[],
  { remove, index }: { remove?: boolean; index?: boolean },
): Promise<Plan> {
  const root = configuredAround(engine.cwd) ?? engine.cwd;
  if (remove) return planRemoval(root, agents);
  const project = await engine.project();
  return planSetup(root, agents, project.catalog, {
    catalogPath: catalogToRecord(project, root),
    index,
  });
}
