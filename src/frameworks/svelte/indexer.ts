import type { Indexer } from "../indexer.ts";
import { tagNamesIn } from "../template/tag_names.ts";

export const indexer: Indexer = {
  detection: {
    title: "Svelte",
    runtime: "svelte",
    isFor: (manifest) => typeof manifest.svelte === "string",
    componentFiles: /\.svelte$/,
    renderingFiles: /\.svelte$/,
    tagsIn: tagNamesIn,
    ownPackages: /^(?:svelte|@sveltejs\/.*|mode-watcher)$/,
  },
  types: {
    files: /\.(?:[cm]?[jt]s|svelte)$/,
    read: async (compiler, request) =>
      (await import("./read_components.ts")).readComponents(compiler, request),
  },
  examples: {
    framework: "svelte",
    // A whole component, then its markup alone.
    excerpts: (snippet) =>
      snippet.startsWith("<")
        ? [snippet, snippet.replace(/<(script|style)\b[^]*?<\/\1>/g, "").trim()]
        : [],
  },
};
