import type { Indexer } from "../../frameworks/indexer.ts";
import type { ReadComponents, ReadRequest } from "../../frameworks/typescript/modules.ts";
import type { Compiler } from "../../frameworks/typescript/program.ts";
import type { Json } from "../../project/folders.ts";
import { dependenciesOf } from "../../project/packages.ts";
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

/** What shows which frameworks a source is written for. */
export interface Evidence {
  /** The manifest of the package that holds it. */
  manifest?: Json;
  /** Left out: its entry points. */
  files?: string[];
}

/** The first framework, whose files are plain scripts, reads what no other is seen to be for. */
function indexersFor(
  { manifest = {}, files = [] }: Evidence,
  [usual, ...rest]: Indexer[],
): Indexer[] {
  const isDeclared = ({ detection }: Indexer): boolean =>
    !!detection &&
    (dependenciesOf(manifest).includes(detection.runtime) || !!detection.isFor?.(manifest));
  const hasFiles = ({ detection }: Indexer): boolean =>
    files.some((file) => detection?.componentFiles.test(file));
  const others = rest.filter((one) =>
    one.types && (hasFiles(one) || isDeclared(one) && !isDeclared(usual))
  );
  const writesJsx = (one: Indexer): boolean => isDeclared(one) && one.types!.files.test("a.tsx");
  const isUsual = others.length === 0 ||
    hasFiles(usual) && (isDeclared(usual) || !others.some(writesJsx));
  return isUsual ? [usual, ...others] : others;
}

/** What the entry points export, read by each framework that they are written for. */
export async function readComponents(
  compiler: Compiler,
  request: ReadRequest,
  indexers: Indexer[],
  evidence: Evidence = {},
): Promise<ReadComponents> {
  const all: ReadComponents[] = [];
  const files = evidence.files ?? request.entries.map(({ file }) => file);
  for (const { types } of indexersFor({ ...evidence, files }, indexers)) {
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
    plugin: all.find(({ plugin }) => plugin)?.plugin,
    typedTokens: all.flatMap(({ typedTokens = [] }) => typedTokens),
    unexportedIn: new Map(all.flatMap(({ unexportedIn = [] }) => [...unexportedIn])),
    files: all.flatMap(({ files }) => files),
    unparsed: all.flatMap(({ unparsed }) => unparsed),
  };
}
