import * as tree from "../../tools/drawn_tree.ts";
import { pageScript } from "../../tools/in_page.ts";
import type { Tab, View } from "../../tools/tab.ts";
import * as clipping from "./clipping.ts";
import * as colours from "./colours.ts";
import * as content from "./content.ts";
import * as darkMode from "./dark_mode.ts";
import * as look from "./look.ts";
import * as overlap from "./overlap.ts";

/** Far below what axe asks for: this is text that cannot be made out. Dark mode hides more. */
const LEAST_CONTRAST = { light: 1.5, dark: 2 };

export const SCRIPT = pageScript(
  "appearance",
  tree,
  content,
  clipping,
  colours,
  overlap,
  look,
  darkMode,
);

export async function lookOf(tab: Tab, { scheme }: View, isFirst: boolean): Promise<look.Look> {
  await tab.install(SCRIPT);
  return tab.call(look.lookAtPage, isFirst, LEAST_CONTRAST[scheme]);
}

/** Call it once the app has started, which may set a scheme of its own. */
export async function enterDarkMode(tab: Tab, given?: string): Promise<void> {
  await tab.install(SCRIPT);
  await tab.call(darkMode.switchToDark, given);
}
