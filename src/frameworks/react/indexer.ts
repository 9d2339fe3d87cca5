import { SCRIPT_FILE } from "../../syntax/script.ts";
import type { Indexer } from "../indexer.ts";
import { excerpts } from "./examples/excerpts.ts";
import { writeStory } from "./examples/story.ts";

/** The name in an opening tag, or in `styled(…)`. A type's arguments follow its name with no space. */
const TAG = /(?<=(?<![\w$.)\]])<|\bstyled\()[A-Za-z][\w$]*(?:\.[\w$]+)*(?=[\s/<>),])/g;

export const indexer: Indexer = {
  detection: {
    title: "React",
    componentFiles: /\.[jt]sx$/,
    runtime: "react",
    renderingFiles: /\.(?:[jt]sx|js)$/,
    tagsIn: (text) => /\/>|<\/|\bstyled[(.]/.test(text) ? text.match(TAG) ?? [] : [],
    ownPackages:
      /^(?:p?react|react-dom|next|gatsby|umi|expo(?:-.*)?|@(?:remix-run|umijs|expo|react-native[\w-]*)\/.*|react-native(?:-(?:web|gesture-handler|safe-area-context|screens))?)$/,
  },
  types: {
    files: SCRIPT_FILE,
    // It loads TypeScript, which a manifest does not need.
    read: async (compiler, request) =>
      (await import("./api/read_components.ts")).readComponents(compiler, request),
  },
  examples: { builtInTags: /^(React|Fragment|Suspense)$/, writeStory, excerpts },
};
