import { basename, extname } from "node:path";
import { z } from "zod";
import type { Catalog } from "../model/catalog.ts";
import { resolveName } from "../lookups/resolve.ts";
import { lookUpCallable } from "../model/callables.ts";
import { suggestNames } from "../search/suggest.ts";
import { UserError } from "../system/errors.ts";
import { fingerprint } from "../system/hash.ts";
import { LIMITS } from "../system/limits.ts";
import { oneLine } from "../system/text/plain_text.ts";
import { readText } from "../system/files/read.ts";
import { validate } from "../system/data/validate.ts";
import { type Row, rowsOf, SHAPE } from "./rows.ts";

export interface Intent {
  id: string;
  intent: string;
  /** The components that would do. Empty means that the system has nothing for it. */
  golden: string[];
  line: number;
}

export interface IntentSet {
  name: string;
  path: string;
  intents: Intent[];
  /** A hash of the intents, so the same whatever the order, format or encoding. */
  fingerprint: string;
}

const MAX_INTENTS = 10_000;
const MAX_PROBLEMS = 10;

export const intentSchema = z.object({
  id: z.union([z.string().trim().min(1, "it is empty"), z.number().transform(String)]),
  intent: z.string().normalize("NFKC").trim().min(1, "it is empty"),
  golden: z.union([
    z.array(z.string().trim().min(1, "it is empty")),
    z.string().transform((names) => names.match(/[^\s|,;"'[\]]+/g) ?? []),
    z.null().transform(() => []),
  ]),
});

function intentOf({ line, data }: Row, path: string): Intent {
  const isEntry = typeof data === "object" && data !== null && !Array.isArray(data);
  const entry = isEntry
    ? Object.fromEntries(
      Object.entries(data).map(([key, value]) => [key.trim().toLowerCase(), value]),
    )
    : data;
  const hint = `An intent is ${SHAPE}, with "golden": [] where the system has nothing for it.`;
  return { ...validate(intentSchema, entry, `${path}, line ${line}`, hint), line };
}

function refuse(path: string, problems: string[], hint: string): void {
  if (problems.length === 0) return;
  const shown = problems.slice(0, MAX_PROBLEMS).map((problem) => oneLine(problem, 200));
  if (problems.length > MAX_PROBLEMS) shown.push(`and ${problems.length - MAX_PROBLEMS} more`);
  throw new UserError(
    `Cannot use ${path}:${shown.length > 1 ? "\n  " : " "}${shown.join("\n  ")}`,
    {
      hint,
    },
  );
}

export function readIntentSet(path: string): IntentSet {
  const rows = rowsOf(readText(path, LIMITS.documentBytes), path);
  if (rows.length === 0) refuse(path, ["it holds no intents"], `Write one a line: ${SHAPE}`);
  if (rows.length > MAX_INTENTS) refuse(path, [`it has over ${MAX_INTENTS} intents`], "Split it.");
  const intents = rows.map((row) => intentOf(row, path));
  const repeats = [...Map.groupBy(intents, ({ id }) => id)].flatMap(([id, [first, ...others]]) =>
    others.map(({ line }) => `line ${line}: duplicate id "${id}" (first on line ${first.line})`)
  );
  refuse(path, repeats, "Give each intent an id of its own.");
  const content = intents.map(({ id, intent, golden }) =>
    JSON.stringify([id, intent, golden.toSorted()])
  );
  return {
    name: basename(path, extname(path)),
    path,
    intents,
    fingerprint: fingerprint(...content.sort()),
  };
}

/** The set with each golden name as `find` gives it: a part stands for its component. */
export function resolveGolden(set: IntentSet, catalog: Catalog): IntentSet {
  const problems: string[] = [];
  const intents = set.intents.map((intent) => {
    const golden = intent.golden.flatMap((name) => {
      const [found] = resolveName(catalog, name);
      if (found) return [found.component.name];
      const [called] = lookUpCallable(catalog, name);
      if (called) return [called.callable.name];
      const [meant] = problems.length < MAX_PROBLEMS ? suggestNames(catalog, name) : [];
      const advice = meant ? ` (did you mean ${meant}?)` : "";
      problems.push(`line ${intent.line}: the catalog has no "${name}"${advice}`);
      return [];
    });
    return { ...intent, golden };
  });
  refuse(set.path, problems, "Correct the golden names. See the catalog's with: dsx list --all");
  return { ...set, intents };
}
