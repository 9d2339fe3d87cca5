import { SCRIPT_FILE } from "../../syntax/script.ts";
import type { Indexer } from "../indexer.ts";
import { excerpts } from "./examples/excerpts.ts";
import { writeStory } from "./examples/story.ts";

export const indexer: Indexer = {
  detection: {
    title: "React",
    componentFiles: /\.[jt]sx$/,
    runtime: "react",
    ownPackages: ["react", "react-dom", "next", "preact"],
  },
  types: {
    files: SCRIPT_FILE,
    // It loads TypeScript, which a manifest does not need.
    read: async (compiler, request) =>
      (await import("./api/read_components.ts")).readComponents(compiler, request),
  },
  examples: { builtInTags: /^(React|Fragment|Suspense)$/, writeStory, excerpts },
};
