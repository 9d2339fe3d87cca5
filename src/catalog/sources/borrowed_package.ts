import { foldName } from "../../system/text/names.ts";
import type { Context, Reading } from "../source.ts";
import { readSource } from "./read_source.ts";

/**
 * The components of a package that the project renders already. With the rest, or its tokens, an
 * agent would be offered a second design system. All its exports stay known, so imports are checked.
 */
export async function readBorrowed(name: string, context: Context): Promise<Reading> {
  const whole = await readSource(name, context.root, { ...context, warn: () => {} });
  const rendered = new Set(context.usageOf(name).names?.map(foldName));
  return {
    record: { ...whole.record, implied: true, borrowed: true },
    components: whole.components?.filter((one) => rendered.has(foldName(one.name))),
    types: whole.types,
    modules: whole.modules,
  };
}
