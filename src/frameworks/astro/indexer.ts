import type { Indexer } from "../indexer.ts";
import { tagNamesIn } from "../template/tag_names.ts";

/** Astro's files show which components a project uses. Those written in Astro are not indexed. */
export const indexer: Indexer = {
  detection: {
    title: "Astro",
    runtime: "astro",
    componentFiles: /$^/,
    renderingFiles: /\.astro$/,
    tagsIn: tagNamesIn,
    ownPackages: /^(?:astro(?:-.*)?|@astrojs\/.*)$/,
  },
  examples: { framework: "astro", excerpts: () => [] },
};
