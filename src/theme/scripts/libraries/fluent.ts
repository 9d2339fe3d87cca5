import { isData, merged } from "../../../syntax/folding/data.ts";
import { isDesignValue, leavesOf, tokenOf } from "../leaves.ts";
import type { ThemeLibrary } from "./library.ts";

const PACKAGE = "@fluentui/react-components";

/** Fluent's provider sets each key of a flat theme as a custom property, which `tokens` names. */
export const fluent: ThemeLibrary = {
  packages: [PACKAGE, "@fluentui/react-theme", "@fluentui/tokens"],
  makers: /^create(?:Light|Dark|TeamsDark)Theme$/,
  make(parts, exported, mode) {
    const scheme = mode === "dark" ? "Dark" : "Light";
    const create = exported(PACKAGE, `create${scheme}Theme`);
    // A maker is given the brand's ramp, from 10 to 160.
    const themes = parts.map((part) =>
      isData(part) && "80" in part && typeof create === "function" ? create(part) : part
    );
    return merged([exported(PACKAGE, `web${scheme}Theme`), ...themes]);
  },
  tokens: (theme, mode) =>
    leavesOf(theme, mode).filter(({ path }) => path.length === 1)
      .map((leaf) =>
        tokenOf(leaf, { css: `var(--${leaf.path[0]})`, theme: `tokens.${leaf.path[0]}` })
      )
      .filter(isDesignValue),
};
