import { entryModules } from "../../typescript/exports.ts";
import { NamedTypes } from "../../typescript/named_types.ts";
import { type ReadComponents, readModules, type ReadRequest } from "../../typescript/modules.ts";
import type { Compiler, FrameworkTypes } from "../../typescript/program.ts";
import { ApiReader } from "./api_reader.ts";
import { jsxDeclarations } from "./jsx_attributes.ts";
import { pruneAttributes, type PrunedAttributes } from "./prune_attributes.ts";

export const REACT_TYPES: FrameworkTypes<PrunedAttributes> = {
  // Some declarations use the React namespace without importing it.
  globalModules: ["react"],
  shipped: new Map([
    ["react", "@types/react/index.d.ts"],
    ["react/jsx-runtime", "@types/react/jsx-runtime.d.ts"],
    ["csstype", "csstype/index.d.ts"],
  ]),
  addsProps: /Attributes$|^HTMLProps$/,
  declarations: ([react = ""], runtimes) => jsxDeclarations(runtimes, react),
  prepare: pruneAttributes,
};

export function readComponents(compiler: Compiler, request: ReadRequest): ReadComponents {
  const { entries, augmentations: project, readsScripts, reporter, source } = request;
  const files = entries.map(({ file }) => file);
  const compiled = compiler.compile(files, REACT_TYPES, { readsScripts, project });
  if (compiled.missing.length > 0) {
    reporter.warn(
      `${source}: ${compiled.missing.join(", ")} may add props and is not installed, so no prop ` +
        "is reported as unknown. Install the dependencies and index again.",
    );
  }
  const types = new NamedTypes(compiled.checker, entryModules(compiled, entries));
  return readModules(compiled, new ApiReader(compiled, compiled.prepared, types), request);
}
