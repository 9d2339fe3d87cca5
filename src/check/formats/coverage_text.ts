import { shellWord } from "../../system/process/shell_word.ts";
import { count, oneLine } from "../../system/text/plain_text.ts";
import type { Remark } from "../check.ts";
import { type Coverage, totalOf } from "../coverage.ts";
import type { Report } from "./report.ts";

/** The share of the system's elements that may be missing from the catalog without a warning. */
const MISSING_SHARE = 0.2;
/** With fewer, the files may just have no use for the system. */
const MANY_ELEMENTS = 10;

const KIND_NOUNS: Record<string, [one: string, many?: string]> = {
  story: ["story", "stories"],
  test: ["test"],
  generated: ["generated file"],
  vendored: ["vendored file"],
  mail: ["mail"],
  image: ["image or PDF", "images or PDFs"],
  docs: ["file of a docs site", "files of a docs site"],
  "other-project": ["file of another project", "files of other projects"],
};

const mostUsed = (counts: Record<string, number>): string[] =>
  Object.keys(counts).sort((a, b) => counts[b] - counts[a]);

const tagsOf = (counts: Record<string, number>): string =>
  mostUsed(counts).slice(0, 5).map((tag) => `<${oneLine(tag, 60)}>`).join(", ");

/** A name as one word of a command that is to be pasted. */
const asWord = (name: string): string => shellWord(oneLine(name, 200));

/** Why the catalog seems not to fit the code, with the command that helps. */
export function catalogWarning(coverage: Coverage): string | undefined {
  const { elements, notInCatalog, otherPackages, emptyCatalog } = coverage;
  const missing = totalOf(notInCatalog);
  const [other] = mostUsed(otherPackages);
  if (emptyCatalog) {
    return "The catalog has no components, so no import or prop was checked. " +
      `Run: dsx index ${other ? asWord(other) : "PACKAGE_OR_FOLDER"}`;
  }
  if (missing > 0 && (elements === 0 || missing > MISSING_SHARE * (elements + missing))) {
    const sources = mostUsed(notInCatalog).slice(0, 3).map(asWord).join(", ");
    return `${missing} of ${count(elements + missing, "element")} from the system (${sources}) ` +
      `${missing === 1 ? "is" : "are"} not in the catalog, and went unchecked. Run: dsx index`;
  }
  if (elements === 0 && totalOf(otherPackages) >= MANY_ELEMENTS) {
    return `No element is in the catalog, and ${otherPackages[other]} come from ${
      asWord(other)
    }. ` +
      `If that is the design system, run: dsx index ${asWord(other)}`;
  }
}

/** Whether enough went unread that a lack of findings must not read as clean. */
export function isPartial({ coverage, unparsed }: Pick<Report, "coverage" | "unparsed">): boolean {
  return unparsed.length > 0 || totalOf(coverage.componentsUnread) > 0 ||
    totalOf(coverage.unresolved) > 0 || coverage.propsUnknown > coverage.elements / 2 ||
    coverage.stylesUnread > coverage.styles / 2 || catalogWarning(coverage) !== undefined;
}

export const whyUnparsed = ({ reason }: Remark): string =>
  `not checked${reason.startsWith("Cannot read") ? "" : ", as it does not parse"}: ${reason}`;

export function heldNote({ elements, propsUnknown, lacking }: Coverage): string {
  const missing = totalOf(lacking);
  return [
    `Held ${count(elements, "element")} to the catalog`,
    propsUnknown > 0 && `it does not know all the props of ${propsUnknown}`,
    missing > 0 && `it lacks ${missing} more from the system: ${tagsOf(lacking)}`,
  ].filter(Boolean).join("; ") + ".";
}

export const minorNotes = (minor: number): string[] =>
  minor > 0 ? [`Left out ${count(minor, "minor finding")}. See all with: dsx check --strict`] : [];

/** A sentence for each sort of file or element that was checked in part only. */
export function fileNotes({ unresolved, componentsUnread, fileKinds }: Coverage): string[] {
  const pages = componentsUnread[".mdx"];
  const unread = mostUsed(componentsUnread).filter((kind) => kind !== ".mdx")
    .map((kind) => count(componentsUnread[kind], `${kind} file`));
  const kinds = mostUsed(fileKinds).map((kind) => count(fileKinds[kind], ...KIND_NOUNS[kind]));
  const tags = tagsOf(unresolved);
  return [
    ...tags
      ? [
        `Did not check ${
          count(totalOf(unresolved), "element")
        } with no import, or one that leads nowhere: ${tags}.`,
      ]
      : [],
    ...unread.length > 0
      ? [`Components were not read in ${unread.join(", ")}: only styling and custom elements.`]
      : [],
    ...pages ? [`Did not read ${count(pages, "MDX file")} with components of the system.`] : [],
    ...kinds.length > 0
      ? [`Only imports and props were checked in ${kinds.join(", ")}. See "kinds" in dsx.json.`]
      : [],
  ];
}

export const uncataloguedNote = (files: string[]): string =>
  `Skipped ${count(files.length, "file")} with no catalog above them.`;

export const notMeasuredNote = (places: Remark[]): string =>
  `Styling in ${count(places.length, "place")} could not be read and is not measured.`;
