import type { Span } from "./lines.ts";
import type { Script } from "./script.ts";

/** Each `declare module "name"` at the top level of a script. */
export function declaredModules({ program }: Script): (Span & { name: string })[] {
  return program.body.flatMap((node) =>
    node.type === "TSModuleDeclaration" && node.id.type === "Literal"
      ? { start: node.start, end: node.end, name: node.id.value }
      : []
  );
}
