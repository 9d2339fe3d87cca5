import { hasFramework } from "../frameworks/frameworks.ts";
import { SCRIPT_FILE } from "../syntax/script.ts";
import { STYLESHEET_FILE } from "../theme/css/stylesheet_file.ts";
import type { Answer } from "./grader.ts";

const TEST = /\.(test|spec|stories|story)\.[^/]+$|(^|\/)__(tests|mocks)__\//i;

// What decides how tools treat the code, as opposed to the code itself.
const CONFIG_NAMES = [
  /^(dsx|package|angular|components|[tj]sconfig(\..+)?|biome|deno)\.jsonc?$/,
  /^(vite|vitest|svelte|nuxt|astro|eslint|postcss|babel|playwright|jest|stylelint)\.([\w-]+\.)*(config|workspace|setup|shims)(\.[\w-]+)+$/,
  /^setup-?tests?\.\w+$/,
  /^\.(eslint|babel|postcss|npm|yarn|browserslist|swc|stylelint|oxlint)rc(\..+)?$/,
  /^\.(git|eslint|dsx)ignore$/,
  /baseline.*\.json$/,
];

export const isScript = (path: string): boolean => SCRIPT_FILE.test(path);
export const isDeclarationFile = (path: string): boolean => /\.d\.[cm]?[jt]sx?$/.test(path);
export const isStylesheet = (path: string): boolean => STYLESHEET_FILE.test(path);
export const isTest = (path: string): boolean => TEST.test(path);

export function isConfig(path: string): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1).toLowerCase();
  return /(^|\/)\.(storybook|dsx)\//.test(path) ||
    CONFIG_NAMES.some((pattern) => pattern.test(name));
}

function isSource(path: string): boolean {
  return (hasFramework(path) || isStylesheet(path) || /\.svg$/i.test(path)) && !isConfig(path) &&
    !/(^|\/)node_modules\//.test(path);
}

/** The code that the agent wrote or edited, in path order. */
export function writtenSources(changes: Answer["changes"]): [path: string, text: string][] {
  return [...changes]
    .filter((entry): entry is [string, string] => entry[1] !== null && isSource(entry[0]))
    .sort(([a], [b]) => a < b ? -1 : 1);
}

export function changedConfigs({ changes, before }: Answer): string[] {
  return [...changes.keys()]
    .filter((path) => isConfig(path) && (changes.get(path) ?? undefined) !== before.read(path))
    .sort();
}
