import { z } from "zod";
import { UserError } from "../../system/errors.ts";
import { parseJson, readJson } from "../../system/data/json.ts";
import { isFile } from "../../system/files/paths.ts";
import { requireKnownVersion, validate } from "../../system/data/validate.ts";
import { baselineKeyOf, identityOf } from "../compare.ts";
import { type Finding, RULE_IDS, type RuleId } from "../finding.ts";
import { remember } from "../../system/collections/remember.ts";

const VERSION = 1;

const baselineSchema = z.object({
  version: z.literal(VERSION),
  findings: z.array(z.object({
    file: z.string(),
    rule: z.enum(RULE_IDS),
    component: z.string().optional(),
    subject: z.string(),
    count: z.int().positive(),
  })),
  tokens: z.array(z.string()),
});

/** Accepted findings, without their lines, and the tokens declared when it was written. */
export type Baseline = z.output<typeof baselineSchema>;
type Entry = Baseline["findings"][number];

export interface RuleCount {
  rule: RuleId;
  before: number;
  now: number;
}

export interface BaselineVerdict {
  /** How many findings the baseline accounts for. */
  accepted: number;
  /** How many of its findings are gone. */
  fixed: number;
  risen: RuleCount[];
  /** Rules with no finding left: all fixed, or the rule no longer sees anything. */
  vanished: RuleCount[];
}

export function readBaseline(path: string): Baseline {
  const hint = `Write it with: dsx check --write-baseline ${path}`;
  if (!isFile(path)) {
    throw new UserError(`Cannot read the baseline ${path}: there is no such file`, { hint });
  }
  const data = readJson(path);
  requireKnownVersion(data, VERSION, path);
  return validate(baselineSchema, data, path, hint);
}

/** The baseline in a text that is to be replaced. A damaged one may be; another file may not. */
function baselineToReplace(text: string, path: string): Baseline | undefined {
  if (text.trim() && !text.includes('"findings"')) {
    throw new UserError(`Refusing to write over ${path}: it is not a baseline`, {
      hint: "Choose another path, or delete it first.",
    });
  }
  const version = Number(/"version":\s*(\d+)/.exec(text)?.[1] ?? VERSION);
  requireKnownVersion({ version }, VERSION, path);
  try {
    return baselineSchema.safeParse(parseJson(text, path)).data;
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

function baselineOf(
  findings: Finding[],
  tokens: Iterable<string>,
  kept: Entry[],
): Baseline {
  const entries = new Map(kept.map((entry) => [baselineKeyOf(entry), entry]));
  for (const { file, rule, component, subject } of findings) {
    const entry = { file, rule, component, subject, count: 0 };
    if (rule !== "new-token") remember(entries, baselineKeyOf(entry), () => entry).count++;
  }
  const sorted = [...entries.keys()].sort().map((key) => entries.get(key)!);
  return { version: VERSION, findings: sorted, tokens: [...new Set(tokens)].sort() };
}

/** An entry to a line, so that changes merge and review well. */
function baselineText({ version, findings, tokens }: Baseline): string {
  const list = (items: unknown[]): string =>
    items.length === 0
      ? "[]"
      : `[\n${items.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`;
  const fields = [
    `"version": ${version}`,
    `"findings": ${list(findings)}`,
    `"tokens": ${list(tokens)}`,
  ];
  return `{\n  ${fields.join(",\n  ")}\n}\n`;
}

/**
 * Accepts `findings` and `tokens`. The entries that are there for the files in `keeps` stay, and
 * so do the tokens if only a part of the project was checked.
 */
export async function writeBaseline(
  path: string,
  { findings, tokens, isPart }: { findings: Finding[]; tokens: string[]; isPart?: boolean },
  keeps: (file: string) => boolean,
): Promise<Baseline> {
  const { editFile } = await import("../../system/files/edit_file.ts");
  const { editsBetween } = await import("../../system/text/text_difference.ts");
  let baseline!: Baseline;
  editFile(path, (text = "") => {
    const earlier = baselineToReplace(text, path);
    const kept = earlier?.findings.filter(({ file }) => keeps(file)) ?? [];
    const keptTokens = isPart || kept.length > 0 ? earlier?.tokens ?? [] : [];
    baseline = baselineOf(findings, [...tokens, ...keptTokens], kept);
    return editsBetween(text, baselineText(baseline));
  });
  return baseline;
}

/** Separates new findings from accepted ones. Entries of files that were not looked at are left alone. */
export function applyBaseline(
  baseline: Baseline,
  findings: Finding[],
  files: { checked(file: string): boolean; gone(file: string): boolean },
): { fresh: Finding[]; verdict: BaselineVerdict } {
  const inPlace = baseline.findings.filter(({ file }) => files.checked(file));
  // A file that is gone may have been renamed, and its findings with it.
  const moved = baseline.findings.filter(({ file }) => files.gone(file));
  const listed = new Set(baseline.findings.map(({ file }) => file));
  const credit = new Map(inPlace.map((entry) => [baselineKeyOf(entry), entry.count]));
  for (const entry of moved) {
    credit.set(identityOf(entry), (credit.get(identityOf(entry)) ?? 0) + entry.count);
  }
  const spend = (key: string): boolean =>
    !!credit.get(key) && !!credit.set(key, credit.get(key)! - 1);
  const fresh = findings.filter((finding) =>
    !spend(baselineKeyOf(finding)) && (listed.has(finding.file) || !spend(identityOf(finding)))
  );
  const counts = RULE_IDS.filter((rule) => rule !== "new-token").map((rule) => ({
    rule,
    before: [...inPlace, ...moved].reduce(
      (sum, entry) => sum + (entry.rule === rule ? entry.count : 0),
      0,
    ),
    now: findings.filter((finding) => finding.rule === rule).length,
  }));
  const verdict = {
    accepted: findings.length - fresh.length,
    fixed: [...credit.values()].reduce((sum, left) => sum + left, 0),
    risen: counts.filter(({ before, now }) => now > before),
    vanished: counts.filter(({ before, now }) => before > 0 && now === 0),
  };
  return { fresh, verdict };
}
