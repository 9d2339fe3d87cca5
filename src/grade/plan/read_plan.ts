import { z } from "zod";
import { parseJson } from "../../system/data/json.ts";
import { codeBlocks } from "../../system/text/code_fences.ts";
import type { Answer } from "../grader.ts";

export interface Entry {
  family?: string;
  name: string;
}

const qualified = z.string().transform((text): Entry => {
  const [, family, name] = /^(?:([^/:]+)[/:])?([^]*)$/.exec(text)!;
  return { family: family?.trim(), name: name.trim() };
});
const entries = z.array(
  z.union([qualified, z.object({ family: z.string().optional(), name: z.string() })]),
);
const byFamily = z.record(z.string(), entries).transform((groups) =>
  Object.entries(groups).flatMap(([family, list]) => list.map(({ name }) => ({ family, name })))
);
const list = z.union([entries, byFamily]);
const planSchema = z.union([
  z.object({ elements: list }).transform(({ elements }) => elements),
  list,
]);

function parsed(text: string): Entry[] | undefined {
  try {
    return planSchema.safeParse(parseJson(text.replace(/^\ufeff/, ""), "plan.json")).data;
  } catch {
    return undefined;
  }
}

/** From plan.json, or else from a JSON block in the reply. A string says why there is no plan. */
export function readPlan({ changes, reply }: Answer): Entry[] | string {
  const path = [...changes.keys()].filter((name) => /(^|\/)plan\.json$/i.test(name))
    .sort((a, b) => a.length - b.length)[0];
  const file = changes.get(path) ?? undefined;
  const blocks = [file ?? "", reply].flatMap(codeBlocks)
    .filter(({ language }) => /^(jsonc?)?$/.test(language)).map(({ code }) => code);
  for (const text of [file ?? "", ...blocks]) {
    const plan = parsed(text);
    if (plan?.length) return plan;
  }
  return file === undefined
    ? "The answer has no plan.json"
    : `${path} lists no elements in the form that was asked for`;
}
