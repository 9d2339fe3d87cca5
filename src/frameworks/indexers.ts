import type { Indexer } from "./indexer.ts";

export async function loadIndexers(): Promise<Indexer[]> {
  const modules = await Promise.all([import("./react/indexer.ts"), import("./html/indexer.ts")]);
  return modules.map(({ indexer }) => indexer);
}
