import { join } from "node:path";
import { z } from "zod";
import { readJson } from "../system/data/json.ts";
import { LIMITS } from "../system/limits.ts";
import { isFile } from "../system/files/paths.ts";
import { requireKnownVersion, validate } from "../system/data/validate.ts";

export const RECEIPT_PATH = ".dsx/setup.json";
const VERSION = 1;

const receiptSchema = z.object({
  /** Each file's `Blanks`. The pattern keeps a forged receipt from putting settings into a file. */
  blanks: z.record(
    z.string(),
    z.record(z.string(), z.string().regex(/^(\s|[[\]{}:1]|"version")*$/)),
  )
    .default({}),
  emptyFolders: z.array(z.string()).default([]),
  /** What setup wrote to dsx.json. */
  catalog: z.string().optional(),
});

/** Notes that let `--remove` restore files exactly. Most projects need none. */
export type Receipt = z.output<typeof receiptSchema>;

export function readReceipt(root: string): Receipt {
  const path = join(root, RECEIPT_PATH);
  const data = isFile(path) ? readJson(path, LIMITS.documentBytes) : {};
  requireKnownVersion(data, VERSION, path);
  return validate(
    receiptSchema,
    data,
    path,
    "Delete the file; removal then also prunes what was empty.",
  );
}

/** The receipt file's text, or undefined where there is nothing to record. */
export function receiptText({ blanks, emptyFolders, catalog }: Receipt): string | undefined {
  const noted = Object.entries(blanks).filter(([, places]) => Object.keys(places).length > 0);
  if (noted.length + emptyFolders.length === 0 && !catalog) return undefined;
  const receipt = { version: VERSION, blanks: Object.fromEntries(noted), emptyFolders, catalog };
  return `${JSON.stringify(receipt, null, 2)}\n`;
}
