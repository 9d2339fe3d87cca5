import type { Indexer } from "../indexer.ts";
import { detection } from "./detection.ts";
import { examples } from "./examples.ts";

export const indexer: Indexer = {
  detection,
  types: {
    files: /\.(?:[cm]?[jt]sx?|vue)$/,
    read: async (compiler, request) =>
      (await import("./read_components.ts")).readComponents(compiler, request),
  },
  examples,
};
