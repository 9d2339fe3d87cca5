import { dataAt, isData, merged } from "../../../syntax/folding/data.ts";
import { isDesignValue, leavesOf, tokenOf } from "../leaves.ts";
import type { ThemeLibrary } from "./library.ts";

/** Naive UI declares no global custom properties: code gets its tokens from `useThemeVars()`. */
export const naive: ThemeLibrary = {
  packages: ["naive-ui"],
  optionKey: "common",
  fits: ({ common }) =>
    Object.keys(dataAt(common)).some((key) => /^[a-z]+Color|^font[FSW]|^borderRadius/.test(key)),
  make(parts, exported, mode) {
    const common = ["mjs", "js"]
      .map((extension) => exported(`naive-ui/es/_styles/common/${mode}.${extension}`, "default"))
      .find(isData);
    return merged([{ common }, ...parts]);
  },
  tokens: ({ common }, mode) =>
    leavesOf(dataAt(common), mode).filter(({ path }) => path.length === 1)
      .map((leaf) => tokenOf(leaf, { theme: `themeVars.${leaf.path[0]}` })).filter(isDesignValue),
};
