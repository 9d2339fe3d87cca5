import type { AtRule, Container, Declaration, Rule } from "postcss";
import { parseRoot } from "../../theme/css/sheet.ts";
import type { PackageFiles } from "./package_files.ts";

/** A stylesheet's declarations, by their offsets. Unlike a `Sheet`'s, they know what they are in. */
export function declarationsIn(
  path: string,
  files: PackageFiles,
  text: string = files.textOf(path),
): Map<number, Declaration> {
  return files.once(`declarations ${text.length} ${path}`, () => {
    const found = new Map<number, Declaration>();
    try {
      parseRoot(path, text).walkDecls((node) => void found.set(node.source!.start!.offset, node));
    } catch {
      // The check of that file reports that it does not parse.
    }
    return found;
  });
}

/** The rules and at-rules round a declaration, innermost first. */
export function surroundings({ parent }: Declaration): (Rule | AtRule)[] {
  const nodes: (Rule | AtRule)[] = [];
  for (let node = parent as Container; node.type !== "root"; node = node.parent as Container) {
    nodes.push(node as Rule | AtRule);
  }
  return nodes;
}
