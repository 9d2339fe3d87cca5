import { count, oneLine } from "../../system/text/plain_text.ts";
import type { Change, Diff, Use } from "./change.ts";

const MOST_CHANGES = 20;
const MOST_FILES = 4;

export const hitsProject = ({ uses, related }: Change): boolean => uses.length + related.length > 0;

const placeOf = ({ file, line }: Use): string => `${file}:${line}`;
const lineCount = (uses: Use[]): number => new Set(uses.map(placeOf)).size;

/** `src/a.tsx:3, 9` for each file. */
const byFile = (uses: Use[]): string[] =>
  [...Map.groupBy(uses, ({ file }) => file)].map(([file, own]) =>
    `${file}:${own.map(({ line }) => line).join(", ")}`
  );

const SECTIONS: [title: string, holds: (change: Change) => boolean][] = [
  ["Breaking", ({ breaking }) => breaking],
  ["May break", ({ unsure }) => !!unsure],
  ["Deprecated", ({ kind }) => kind.endsWith("-deprecated")],
  ["New", ({ kind }) => kind.endsWith("-added")],
  ["Changed", () => true],
];

function sectionsOf(changes: Change[]): [string, Change[]][] {
  const groups = Map.groupBy(changes, (change) => SECTIONS.find(([, holds]) => holds(change))![0]);
  return SECTIONS.flatMap(([title]) => groups.has(title) ? [[title, groups.get(title)!]] : []);
}

function summaryOf({ changes, files, filesUsing, old, ...diff }: Diff): string[] {
  const unused = files > 0 && filesUsing === 0
    ? [oneLine(`None of this project's ${count(files, "file")} is seen to use ${old}.`)]
    : [];
  if (changes.length === 0) return ["No changes to report.", ...unused];
  const breaking = changes.filter((change) => change.breaking);
  const unsure = changes.filter((change) => change.unsure).length;
  const uses = breaking.flatMap((change) => change.uses);
  const hitFiles = new Set(uses.map(({ file }) => file)).size;
  const all = `${count(changes.length, "change")}: ${breaking.length} breaking` +
    (unsure > 0 ? `, and ${unsure} more that may be.` : ".");
  if (breaking.length === 0 || filesUsing === 0) return [all, ...unused];
  return [
    all,
    uses.length === 0
      ? diff.unparsed.length + diff.tagsUnread.length > 0
        ? "No breaking change hits what could be read of this project."
        : `No breaking change hits the ${count(files, "file")} of this project.`
      : `They break ${count(lineCount(uses), "line")} in ${hitFiles} of this project's ${
        count(files, "file")
      }.`,
  ];
}

export function diffText(
  diff: Diff,
  { bold, all }: { bold(text: string): string; all?: boolean },
): string {
  const { changes } = diff;
  const isHit = changes.some(hitsProject);
  let hidden = 0;
  const places = (label: string, uses: Use[], most: number): string[] => {
    const files = byFile(uses);
    const shown = all ? files : files.slice(0, most);
    const more = files.length - shown.length;
    const last = more > 0 ? ` and ${count(more, "more file")} (--all)` : "";
    return shown.map((text, at) =>
      `    ${label}${oneLine(text)}${at === shown.length - 1 ? last : ""}`
    );
  };
  const body = sectionsOf(changes).flatMap(([title, own]) => {
    // A break that hits the project is never left out.
    const isUrgent = title === "Breaking" && isHit;
    const wanted = all || !isHit ? own : own.filter(hitsProject);
    const shown = all || isUrgent ? wanted : wanted.slice(0, MOST_CHANGES);
    hidden += own.length - shown.length;
    return shown.length === 0 ? [] : [
      "",
      bold(title),
      ...shown.flatMap(({ message, uses, related }) => [
        `  ${oneLine(message).replaceAll("`", "")}`,
        ...places("", uses, isUrgent ? Infinity : MOST_FILES),
        ...places("look at ", related, 1),
      ]),
    ];
  });
  const fixable = changes.flatMap(({ uses, related }) => [...uses, ...related])
    .filter((use) => use.fixable);
  return [
    bold(oneLine(`${diff.old} → ${diff.new}`)),
    ...body,
    "",
    ...summaryOf(diff),
    ...fixable.length > 0 ? [`--fix would mend ${count(lineCount(fixable), "line")}.`] : [],
    ...hidden > 0 ? [`${count(hidden, "change is", "changes are")} not shown. Add: --all`] : [],
  ].join("\n");
}

/** A sentence in which only its own code spans are Markdown, and nobody is mentioned. */
function inline(text: string): string {
  const pieces = oneLine(text).split("`");
  return pieces.map((piece, at) =>
    at % 2 === 1 && at < pieces.length - 1 && piece
      ? `\`${piece}\``
      : piece.replace(/[\\*_[\]<>&~|#!]/g, "\\$&").replace(/@(?=\w)/g, "@<!-- -->")
  ).join("");
}

const code = (text: string): string => `\`${text.replaceAll("`", "'")}\``;

/** A release note, which is also a migration brief where it has lines. */
export function diffMarkdown(diff: Diff): string {
  const places = (label: string, uses: Use[]): string[] =>
    uses.length === 0 ? [] : [`  - ${label}: ${inline(byFile(uses).map(code).join(", "))}`];
  const entry = ({ message, uses, related }: Change): string[] => [
    `- ${inline(message)}`,
    ...places("Change", uses),
    ...places("Look at", related),
  ];
  const isUrgent = (change: Change): boolean => change.breaking && hitsProject(change);
  const urgent = diff.changes.filter(isUrgent);
  const sections = sectionsOf(diff.changes.filter((change) => !isUrgent(change)));
  if (urgent.length > 0) sections.unshift(["Breaking, and used in this project", urgent]);
  return [
    `# ${inline(`${code(diff.old)} to ${code(diff.new)}`)}`,
    "",
    inline(summaryOf(diff).join(" ")),
    ...urgent.length > 0
      ? ["", "`dsx show NAME` gives a component's props, and `dsx check` confirms each edit."]
      : [],
    ...diff.warnings.flatMap((text) => ["", `> ${inline(text)}`]),
    ...sections.flatMap(([title, own]) => ["", `## ${title}`, "", ...own.flatMap(entry)]),
    "",
  ].join("\n");
}
