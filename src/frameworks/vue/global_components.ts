import { posix } from "node:path";

/** An export of a module. A relative `specifier` starts at the project's root. */
export interface Registered {
  specifier: string;
  name: string;
}

const DECLARATION =
  /([A-Z][\w$]*)["']?\s*:\s*(?:\w+<)?\(?typeof import\(\s*["']([^"']+)["']\s*\)\)?(?:\[["']([\w$]+)["']\]|\.([\w$]+))/g;

/** The tags that a declaration file of `GlobalComponents` lists. `path` is where it lies. */
export function globalComponentsIn(text: string, path: string): Map<string, Registered> {
  return new Map([...text.matchAll(DECLARATION)].map(([, tag, from, quoted, plain]) => {
    const specifier = from.startsWith(".") ? `./${posix.join(posix.dirname(path), from)}` : from;
    return [tag, { specifier, name: quoted ?? plain }];
  }));
}
