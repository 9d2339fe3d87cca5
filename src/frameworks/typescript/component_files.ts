import { isFile } from "../../system/files/paths.ts";

// TypeScript cannot read a `.vue` or `.svelte` file, but looks for `Button.vue.tsx` when one is
// imported. So a file of that name is made up, with the component's code in it.

const COMPONENT_FILE = /\.(?:vue|svelte|astro)$/;
const SCRIPT_OF_ONE = /(?<=\.(vue|svelte|astro))\.tsx$/;

/** A component's file as TypeScript, whose default export stands for the component. */
export type Translate = (
  path: string,
  text: string,
) => { code: string; isJsx: boolean } | undefined;

export const isSingleFileComponent = (path: string): boolean => COMPONENT_FILE.test(path);

/** The name by which the compiler knows a file. */
export const scriptOf = (path: string): string =>
  isSingleFileComponent(path) ? `${path}.tsx` : path;

/** The file on disk behind one of the compiler's. */
export const fileBehind = (path: string): string => path.replace(SCRIPT_OF_ONE, "");

/** Whether `path` is made up for a component that has no declaration file of its own. */
export function standsForComponent(path: string): boolean {
  const file = fileBehind(path);
  return file !== path && isFile(file) && !isFile(`${file}.d.ts`);
}
