import { oneLine } from "../system/text/plain_text.ts";
import type { Component } from "./catalog.ts";

type Importable = Pick<Component, "name" | "import" | "defaultExport" | "customElement">;

/** The statement that imports an export, without a semicolon. */
export function importLine(exported: Importable, specifier: string = exported.import): string {
  const from = JSON.stringify(oneLine(specifier));
  if (exported.customElement) return `import ${from}`;
  const name = oneLine(exported.name).split(".")[0];
  return `import ${exported.defaultExport ? name : `{ ${name} }`} from ${from}`;
}
