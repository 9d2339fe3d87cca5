import Papa from "papaparse";
import type { Usage } from "../../usage/counts/usage.ts";
import { escapeFormulas } from "../text/trial_rows.ts";

const FIELDS = ["kind", "name", "from", "prop", "value", "uses", "wrapped", "files", "adoption"];

/** One long table, in which `kind` says what a row counts. */
export function render(usage: Usage): string {
  const rows: Record<string, string | number | null | undefined>[] = [
    { kind: "total", name: usage.system, files: usage.files, adoption: usage.adoption },
    ...usage.groups.map(({ name, files, adoption }) => ({ kind: usage.by, name, files, adoption })),
    ...(usage.history ?? []).map(({ date, commit, files, adoption }) => (
      { kind: "history", name: date, from: commit, files, adoption }
    )),
    ...usage.components.flatMap(({ name, import: from, uses, wrapped, files, props }) => [
      { kind: "component", name, from, uses, wrapped, files },
      ...Object.entries(props).flatMap(([prop, { uses, values }]) => [
        { kind: "prop", name, from, prop, uses },
        ...Object.entries(values).map(([value, uses]) => (
          { kind: "value", name, from, prop, value, uses }
        )),
      ]),
    ]),
    ...usage.unused.map((name) => ({ kind: "unused", name, uses: 0 })),
    ...usage.deprecated.map(({ subject, uses }) => ({ kind: "deprecated", name: subject, uses })),
    ...usage.alternatives.map(({ kind, name, from, instead, uses }) => (
      { kind, name, from, value: instead, uses }
    )),
    ...usage.candidates.map(({ name, file, uses, files }) => (
      { kind: "candidate", name, from: file, uses, files }
    )),
    ...usage.rawValues.map(({ value, uses }) => ({ kind: "raw-value", value, uses })),
  ];
  const data = rows.map((row) =>
    FIELDS.map((field) => row[field]).map((cell) =>
      typeof cell === "string" ? escapeFormulas(cell) : cell
    )
  );
  return `${Papa.unparse({ fields: FIELDS, data })}\r\n`;
}
