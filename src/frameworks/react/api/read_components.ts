import { type ReadComponents, readModules, type ReadRequest } from "../../typescript/modules.ts";
import type { Compiler, FrameworkTypes } from "../../typescript/program.ts";
import { ApiReader } from "./api_reader.ts";
import { pruneAttributes, type PrunedAttributes } from "./prune_attributes.ts";

const REACT_TYPES: FrameworkTypes<PrunedAttributes> = {
  // Some declarations use the React namespace without importing it.
  globalModules: ["react"],
  shipped: new Map([
    ["react", "@types/react/index.d.ts"],
    ["react/jsx-runtime", "@types/react/jsx-runtime.d.ts"],
    ["csstype", "csstype/index.d.ts"],
  ]),
  prepare: pruneAttributes,
};

export function readComponents(compiler: Compiler, request: ReadRequest): ReadComponents {
  const { entries, augmentations = [], readsScripts } = request;
  const files = [...entries.map(({ file }) => file), ...augmentations];
  const compiled = compiler.compile(files, REACT_TYPES, { readsScripts });
  return readModules(compiled, new ApiReader(compiled, compiled.prepared), request);
}
