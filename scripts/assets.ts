/** What ships beside the code, as globs from the checkout's root. `assetPath` finds them. */
export const ASSETS: string[] = [
  "tasks/**",
  "src/search/lexicon/**",
  "src/report/page/assets/*",
  "node_modules/typescript/lib/lib.*.d.ts",
  "node_modules/@types/react/{index,global,jsx-runtime}.d.ts",
  "node_modules/csstype/index.d.ts",
  "node_modules/axe-core/axe.min.js",
];

/** Assets that the build works out, by their path. Unbuilt source has to do without them. */
export const GENERATED: Record<string, () => string | Uint8Array | Promise<string | Uint8Array>> = {
  "THIRD_PARTY_NOTICES.txt": async () => (await import("./notices.ts")).notices(),
  "page_scripts/behaviour.js": async () =>
    (await import("../src/grade/behaviour/driver.ts")).SCRIPT,
  "page_scripts/clock.js": async () => (await import("../src/grade/behaviour/driver.ts")).CLOCK,
  "page_scripts/appearance.js": async () =>
    (await import("../src/grade/page/appearance/inspect_look.ts")).SCRIPT,
  "src/search/compiled_lexicon.txt": async () =>
    (await import("../src/search/concepts/compile_lexicon.ts")).compileLexicon(),
  "src/search/ranker_version.json": async () =>
    JSON.stringify((await import("../src/search/ranker_version.ts")).workOutRankerVersion()),
};
