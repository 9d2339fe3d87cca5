import { posix } from "node:path";
import { isRecord, textOf } from "../../project/packages.ts";
import type { SetsByMode, TokenFile, TokenSet } from "./token_sets.ts";
import { nodeAt, pathOf } from "./token_tree.ts";

const MAX_DEPTH = 20;
const MAX_STEPS = 20_000;

export const isResolver = (data: unknown): boolean =>
  Array.isArray(nodeAt(data, ["resolutionOrder"]));

/** The context of a modifier that a mode is read in. */
function contextOf(modifier: Record<string, unknown>, names: string[], dark: boolean): string {
  const named = (pattern: RegExp): string | undefined => names.find((name) => pattern.test(name));
  const usual = textOf(modifier.default);
  return (dark ? named(/^dark$/i) : /^dark$/i.test(usual ?? "") ? named(/^light$/i) : undefined) ??
    usual ?? named(/^light$/i) ?? names[0];
}

/**
 * The sets of a DTCG resolver, with its modifiers in their default or their dark context. `load`
 * gives a file by its path from the resolver's folder.
 */
export function resolverSets(
  resolver: TokenFile,
  load: (reference: string) => unknown,
): SetsByMode {
  function setsOf(dark: boolean): TokenSet[] {
    let steps = 0;
    function apply(step: unknown, depth: number): unknown[] {
      if (depth > MAX_DEPTH || ++steps > MAX_STEPS) throw new Error("its references form a loop");
      if (Array.isArray(step)) return step.flatMap((one) => apply(one, depth + 1));
      if (!isRecord(step)) return [];
      if (typeof step.$ref === "string") {
        const { $ref, ...overrides } = step;
        const [file, pointer] = $ref.split("#");
        const data = file ? load(posix.normalize(file)) : resolver.data;
        const target = pointer ? nodeAt(data, pathOf($ref)) : data;
        if (target === undefined) throw new Error(`its reference ${$ref} leads nowhere`);
        return apply(isRecord(target) ? { ...target, ...overrides } : target, depth + 1);
      }
      if (isRecord(step.contexts)) {
        return apply(step.contexts[contextOf(step, Object.keys(step.contexts), dark)], depth + 1);
      }
      return Array.isArray(step.sources) ? apply(step.sources, depth + 1) : [step];
    }
    // A set that the order leaves out can still be what the others refer to.
    const spare = Object.values(Object(nodeAt(resolver.data, ["sets"])));
    return apply([spare, nodeAt(resolver.data, ["resolutionOrder"])], 0)
      .map((tree) => ({ name: "", source: resolver.path, tree }));
  }
  return { light: setsOf(false), dark: setsOf(true) };
}
