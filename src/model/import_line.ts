import { posix } from "node:path";
import { oneLine } from "../system/text/plain_text.ts";
import type { Component } from "./catalog.ts";

type Importable = Pick<Component, "name" | "import" | "defaultExport" | "customElement">;

/** A relative specifier in the catalog starts from the project's root; this starts it from `file`. */
export function specifierFrom(specifier: string, file: string): string {
  if (!specifier.startsWith(".")) return specifier;
  const route = posix.relative(posix.dirname(file), specifier) || ".";
  return route.startsWith(".") ? route : `./${route}`;
}

/** The statement that imports an export, without a semicolon, as `file` would write it. */
export function importLine(exported: Importable, file?: string): string {
  const specifier = file === undefined ? exported.import : specifierFrom(exported.import, file);
  const from = JSON.stringify(oneLine(specifier));
  if (exported.customElement) return `import ${from}`;
  const name = oneLine(exported.name).split(".")[0];
  return `import ${exported.defaultExport ? name : `{ ${name} }`} from ${from}`;
}
