/** A function that runs in the page. Its arguments and its result travel as JSON. */
export type PageFunction = (...args: never[]) => unknown;

/**
 * A script that defines the functions of `modules` in a page, where `Tab.call` finds them.
 * Each is sent as its source, so such a module holds nothing but exported function declarations,
 * and imports values from the other `modules` only.
 */
export function pageScript(...modules: Record<string, PageFunction>[]): string {
  const functions = modules.flatMap((module) => Object.values(module));
  const names = functions.map(({ name }) => name);
  return `(() => {
    ${functions.join("\n")}
    globalThis.dsx = { ...globalThis.dsx, ${names.join(", ")} };
  })()`;
}
