import type { Node } from "oxc-parser";
import type { Folders } from "../../project/folders.ts";
import { dataAt } from "../../syntax/folding/data.ts";
import { keyOf } from "../../syntax/scope.ts";
import { walkTree } from "../../syntax/walk.ts";
import type { TokenDeclaration } from "../css/sheet.ts";
import { ThemeReader } from "./theme_reader.ts";

export interface PackagedPreset {
  /** The Tailwind configs in it, its plugins' among them. */
  configs: unknown[];
  /** The custom properties that its plugins set. */
  variables: TokenDeclaration[];
}

/** A Tailwind preset that is installed. A bundler has often hidden its export, so its whole entry is searched. */
export function readPackagedPreset(
  specifier: string,
  importer: string,
  folders: Folders,
): PackagedPreset {
  const reader = new ThemeReader(folders);
  const script = reader.sources.imported(specifier, importer);
  const preset: PackagedPreset = { configs: [], variables: [] };
  if (!script) return preset;
  const darkParts: Node[] = [];
  walkTree(script.program, (node) => {
    if (node.type !== "Property") return;
    const { value } = node;
    const name = keyOf(node) ?? "";
    if (/dark/i.test(name)) darkParts.push(node);
    if (name.startsWith("--") && value.type === "Literal" && typeof value.value === "string") {
      const dark = darkParts.some(({ start, end }) => start < node.start && node.end <= end);
      preset.variables.push({ name, value: value.value, dark, isDefault: false });
    }
    if (name !== "theme" && name !== "extend") return;
    const { extend: _, ...sections } = dataAt(reader.light.fold(value, script));
    preset.configs.push({ theme: { extend: sections } });
  });
  return preset;
}
