import { dataAt, isData, merged } from "../../../syntax/folding/data.ts";
import { isDesignValue, leavesOf, tokenOf } from "../leaves.ts";
import type { ThemeLibrary } from "./library.ts";

/** Leaves out the numbered shades of its presets, and its switches. */
const DESIGN_TOKEN =
  /^(?:color|font|lineHeight|borderRadius|boxShadow|padding|margin|controlHeight|motion(?:Ease|Duration))/;

const antDesign = (name: string): ThemeLibrary => ({
  packages: [name],
  makers: /^getDesignToken$/,
  fits: ({ token }) => Object.keys(dataAt(token)).some((key) => DESIGN_TOKEN.test(key)),
  make(parts, exported) {
    const options = merged(parts);
    const own = dataAt(options, "token");
    const inTheme = (path: string): unknown => exported(`${name}/es/theme/${path}`, "default");
    const seed = merged([inTheme("themes/seed"), own]);
    const [algorithm = inTheme("themes/default")] = [options.algorithm].flat();
    const derived = [algorithm, inTheme("util/alias")].reduce(
      (token, step) => typeof step === "function" ? merged([token, step(token)]) : token,
      seed,
    );
    // Seeds come back as they were, but some by a way that cannot be folded.
    const seeds = Object.entries(seed).filter(([, value]) => value);
    return merged([options, { token: merged([derived, Object.fromEntries(seeds), own]) }]);
  },
  tokens: ({ token }, mode) =>
    leavesOf(isData(token) ? token : {}, mode)
      .filter(({ path }) => path.length === 1 && DESIGN_TOKEN.test(path[0]))
      .map((leaf) => tokenOf(leaf, { theme: `token.${leaf.path[0]}` }))
      .filter(isDesignValue),
});

export const antd: ThemeLibrary = antDesign("antd");

export const antdVue: ThemeLibrary = { ...antDesign("ant-design-vue"), optionKey: "token" };
