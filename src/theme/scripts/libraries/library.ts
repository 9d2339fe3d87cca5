import type { Data } from "../../../syntax/folding/data.ts";
import type { Mode } from "../../../syntax/folding/folding.ts";
import type { ModeToken } from "../leaves.ts";

/** What an installed package exports, folded. Unreadable if it is not installed. */
export type Exported = (specifier: string, name: string) => unknown;

/** A library that gives a theme object a shape, defaults and ways to write its tokens. */
export interface ThemeLibrary {
  /** The packages that an app imports it from. The first ships the default theme. */
  packages: string[];
  /** Its functions that make a theme. */
  makers?: RegExp;
  /** For one that takes its theme as a plain object: the key that such an object has. It needs `fits`. */
  optionKey?: string;
  /** The module to fold in place of one of its own. */
  moduleFor?(specifier: string): string;
  /** Whether an object has the shape of its themes. */
  fits?(theme: Data): boolean;
  /** The whole theme that `options` give, with the defaults; with none, the default theme. */
  make(options: unknown[], exported: Exported, mode: Mode): Data;
  tokens(theme: Data, mode: Mode): ModeToken[];
  /** The parts of a theme that its style props look names up in. */
  scales?(theme: Data): unknown[];
}
