import { Engine } from "../engine/engine.ts";
import { inform, progress, warn } from "./output.ts";

/** The engine for the current folder, with its remarks on standard error. */
export function openEngine({ catalog }: { catalog?: string }, { staysOpen = false } = {}): Engine {
  return new Engine({ catalog, staysOpen, listener: { warn, inform, progress } });
}
