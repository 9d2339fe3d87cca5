import type { Indexer } from "../../frameworks/indexer.ts";
import type { ReadComponents, ReadRequest } from "../../frameworks/typescript/modules.ts";
import type { Compiler } from "../../frameworks/typescript/program.ts";
import { releaseMemory } from "../../system/runtime/memory.ts";

/** Whether some framework may find components in the file. */
export const mayExportComponents = (file: string, indexers: Indexer[]): boolean =>
  indexers.some(({ types }) => types?.files.test(file));

/** Whether the file's name says that it holds or renders components. */
export const isComponentFile = (file: string, indexers: Indexer[]): boolean =>
  indexers.some(({ detection }) => detection?.componentFiles.test(file));

/** The packages of the frameworks that dsx reads. */
export const runtimesOf = (indexers: Indexer[]): string[] =>
  indexers.flatMap(({ detection }) => detection?.runtime ?? []);

/** What the entry points export, each read by the frameworks whose file it is. */
export async function readComponents(
  compiler: Compiler,
  request: ReadRequest,
  indexers: Indexer[],
): Promise<ReadComponents> {
  const all: ReadComponents[] = [];
  for (const { types } of indexers) {
    const entries = request.entries.filter(({ file }) => types?.files.test(file));
    if (types && entries.length > 0) all.push(await types.read(compiler, { ...request, entries }));
  }
  releaseMemory();
  return {
    components: all.flatMap(({ components }) => components),
    modules: Object.assign({}, ...all.map(({ modules }) => modules)),
    declaredIn: new Map(all.flatMap(({ declaredIn }) => [...declaredIn])),
    functions: new Map(all.flatMap(({ functions = [] }) => [...functions])),
    types: all.flatMap(({ types = [] }) => types),
    unexportedIn: new Map(all.flatMap(({ unexportedIn = [] }) => [...unexportedIn])),
    files: all.flatMap(({ files }) => files),
    unparsed: all.flatMap(({ unparsed }) => unparsed),
  };
}
