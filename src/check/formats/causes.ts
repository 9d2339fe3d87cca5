import { count, listed, oneLine } from "../../system/text/plain_text.ts";
import type { Finding } from "../finding.ts";
import { groupsOf } from "../../system/collections/groups.ts";

/** With more findings than this, a summary by rule comes first. */
const MANY = 20;
const SHOWN_SUBJECTS = 3;
const SHOWN_OTHERS = 4;
const THEME_HINT =
  '      If these do exist, dsx has missed your theme: name it under "stylesheets" in dsx.json.';

/** What one edit settles is said once: by its first error, with a word on the rest. */
export function onePerCause(findings: Finding[]): Finding[] {
  return groupsOf(findings, (finding) => finding.cause ?? finding).map((group) => {
    if (group.length === 1) return group[0];
    const first = group.find(({ severity }) => severity === "error") ?? group[0];
    const others = group.filter((finding) => finding !== first);
    const isFar = ({ file, subject, rule }: Finding): boolean =>
      file !== first.file || (subject === first.subject && rule === first.rule);
    const far = new Set(
      others.filter(isFar).map(({ file, line }) =>
        file === first.file ? `line ${line}` : `${file}:${line}`
      ),
    );
    const named = [...Map.groupBy(others.filter((other) => !isFar(other)), ({ rule }) => rule)]
      .map(([rule, same]) =>
        `${rule} ${listed([...new Set(same.map(({ subject }) => subject))], SHOWN_OTHERS)}`
      );
    const rest = [...named, listed([...far], SHOWN_OTHERS)].filter(Boolean).join("; ");
    return { ...first, message: `${first.message} Same cause: ${oneLine(rest, 240)}.` };
  });
}

/** A line for each rule, with what it finds most often. Nothing, where findings are few. */
export function ruleSummary(findings: Finding[]): string[] {
  if (findings.length <= MANY) return [];
  const bySize = <Key>(groups: Map<Key, Finding[]>): [Key, Finding[]][] =>
    [...groups].sort(([, a], [, b]) => b.length - a.length);
  const rules = bySize(Map.groupBy(findings, ({ rule }) => rule));
  const width = Math.max(...rules.map(([rule]) => rule.length));
  return rules.flatMap(([rule, all]) => {
    const subjects = Map.groupBy(
      all,
      ({ component, subject }) => rule === "restyle" ? component! : subject,
    );
    const most = bySize(subjects).slice(0, SHOWN_SUBJECTS)
      .map(([subject, { length }]) => `${oneLine(subject, 30)} (${length})`);
    const files = new Set(all.map(({ file }) => file)).size;
    const line = `${String(all.length).padStart(5)} ${rule.padEnd(width)}  in ${
      count(files, "file")
    }: ${most.join(", ")}`;
    return rule === "unknown-class" && files > MANY ? [line, THEME_HINT] : line;
  });
}
