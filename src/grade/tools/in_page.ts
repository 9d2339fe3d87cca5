import { readAsset } from "../../system/runtime/assets.ts";
import { bundle } from "../../system/runtime/build.ts";

/** A function that runs in the page. Its arguments and its result travel as JSON. */
export type PageFunction = (...args: never[]) => unknown;

const names = new Map<PageFunction, string>();

/** What a function of a `pageScript` is called in the page. */
export const nameInPage = (called: PageFunction): string => names.get(called)!;

/**
 * The text of a script that is made of functions' source. A bundler renames what they call, so a
 * build carries the text as the unbundled code gave it: see `GENERATED` in scripts/assets.ts.
 */
export function unbundledScript(name: string, text: () => string): string {
  return bundle ? readAsset(`page_scripts/${name}.js`) : text();
}

/**
 * A script that defines the functions of `modules` in a page, where `Tab.call` finds them.
 * Each is sent as its source, so such a module holds nothing but exported function declarations,
 * and imports values from the other `modules` only.
 */
export function pageScript(name: string, ...modules: Record<string, PageFunction>[]): string {
  const functions = modules.flatMap((module) => Object.entries(module));
  for (const [exported, declared] of functions) names.set(declared, exported);
  return unbundledScript(name, () =>
    `(() => {
      ${functions.map(([, declared]) => declared).join("\n")}
      globalThis.dsx = { ...globalThis.dsx, ${functions.map(([exported]) => exported).join(", ")} };
    })()`);
}
