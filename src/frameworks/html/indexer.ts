import type { Indexer } from "../indexer.ts";
import { elementsManifest } from "./elements_manifest.ts";

export const indexer: Indexer = {
  manifest: elementsManifest,
  examples: {
    excerpts: (snippet, { customElement }) =>
      customElement && snippet.startsWith("<") ? [snippet] : [],
  },
};
