import type { Indexer } from "../indexer.ts";

export const indexer: Indexer = { examples: { excerpts: () => [] } };
