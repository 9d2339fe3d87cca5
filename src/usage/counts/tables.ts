import { count, oneLine } from "../../system/text/plain_text.ts";
import { adopted, deciding } from "./totals.ts";
import type { ComponentUsage, ElementCounts, Place, Totals, Usage } from "./usage.ts";

// What the terminal and the page both show, so that they cannot word it in two ways.

export interface Table {
  title: string;
  head: string[];
  rows: string[][];
}

export const ELEMENT_LABELS: Record<keyof ElementCounts, string> = {
  system: "the system's",
  wrappers: "wrappers of it",
  raw: "raw HTML",
  duplicates: "home-made duplicates",
  otherLibraries: "other libraries'",
  rest: "with no counterpart",
};

export const percent = (value: number | null): string => value === null ? "n/a" : `${value}%`;

export const placeText = ({ file, line }: Place): string => `${file}:${line}`;

export function headline({ adoption, system, elements }: Usage): string {
  return adoption === null
    ? `No element here is one that ${system} has a component for`
    : `${adoption}% adoption of ${system}: ${adopted(elements)} of ${
      count(deciding(elements), "element")
    }`;
}

export function scopeText({ files, leftOut }: Usage): string {
  const kinds = Object.entries(leftOut).map(([kind, n]) => `${n} ${kind}`).join(", ");
  return `Counted in ${count(files, "file")} of app code.${kinds && ` Files left out: ${kinds}.`}`;
}

const TOTALS_HEAD = ["Adoption", "Elements", "Tokens", "Deprecated"];

function totalsCells({ adoption, elements, styles, deprecatedUses }: Totals): string[] {
  return [percent(adoption), `${deciding(elements)}`, percent(styles.share), `${deprecatedUses}`];
}

function counted(entries: [string, number][], most: number): string {
  const shown = entries.slice(0, most).map(([name, n]) => `${oneLine(name, 30) || '""'} ${n}`);
  return shown.join(", ") + (entries.length > most ? ", …" : "");
}

export function propsTable({ name, props }: ComponentUsage): Table {
  return {
    title: `Props of ${name}`,
    head: ["Prop", "Uses", "Values"],
    rows: Object.entries(props).map(([prop, { uses, values }]) => [
      prop,
      `${uses}`,
      counted(Object.entries(values).sort((a, b) => b[1] - a[1]), 8),
    ]),
  };
}

export function tablesOf(usage: Usage) {
  const { by } = usage;
  const names = usage.components.map(({ name }) => name);
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return {
    history: {
      title: "Over time",
      head: ["Date", "Commit", ...TOTALS_HEAD],
      rows: (usage.history ?? []).map((point) => [
        point.date.slice(0, 10),
        (point.commit?.slice(0, 8) ?? "now") +
        (point.unparsed > 0 ? ` (${point.unparsed} unread)` : ""),
        ...totalsCells(point),
      ]),
    },
    groups: {
      title: `By ${by}`,
      head: [by === "folder" ? "Folder" : "Workspace", ...TOTALS_HEAD],
      rows: usage.groups.length < 2
        ? []
        : usage.groups.map((group) => [group.name, ...totalsCells(group)]),
    },
    components: {
      title: "Components",
      head: ["Component", "Uses", "Wrapped", "Files", "Main props"],
      rows: usage.components.map((one) => [
        isShared(one.name) ? `${one.name} (${one.import})` : one.name,
        `${one.uses}`,
        `${one.wrapped || ""}`,
        `${one.files}`,
        counted(Object.entries(one.props).map(([name, { uses }]) => [name, uses]), 3),
      ]),
    },
    alternatives: {
      title: "Used in place of the system",
      head: ["What", "Uses", "The system has", "Where"],
      rows: usage.alternatives.map(({ name, uses, instead, from, places }) => [
        name,
        `${uses}`,
        instead,
        from ?? placeText(places[0]) + (uses > 1 ? ", …" : ""),
      ]),
    },
    deprecated: {
      title: "Deprecated, and still used",
      head: ["What", "Uses", "Instead", "First at"],
      rows: usage.deprecated.map(({ subject, uses, replacement = "", places }) => [
        subject,
        `${uses}`,
        oneLine(replacement, 50),
        placeText(places[0]),
      ]),
    },
    candidates: {
      title: "Shared enough to join the system",
      head: ["Component", "Files", "Uses", "Wraps", "Defined in"],
      rows: usage.candidates.map(({ name, files, uses, wraps = "", file }) => [
        name,
        `${files}`,
        `${uses}`,
        wraps,
        file,
      ]),
    },
    styles: {
      title: "Tokens against raw values",
      head: ["Styling", "Share", "Tokens", "Raw"],
      rows: usage.stylesByCategory.map(({ category, share, tokens, raw }) => [
        category,
        percent(share),
        `${tokens}`,
        `${raw}`,
      ]),
    },
    rawValues: {
      title: "Raw values",
      head: ["Value", "Uses"],
      rows: usage.rawValues.map(({ value, uses }) => [oneLine(value, 60), `${uses}`]),
    },
  } satisfies Record<string, Table>;
}
