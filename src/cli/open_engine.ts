import { Engine, type EngineOptions } from "../engine/engine.ts";
import { inform, progress, warn } from "./output.ts";

/** The engine for the current folder, with its remarks on standard error. */
export function openEngine(
  { catalog }: { catalog?: string },
  options: Pick<EngineOptions, "staysOpen" | "confined"> = {},
): Engine {
  return new Engine({ ...options, catalog, listener: { warn, inform, progress } });
}
