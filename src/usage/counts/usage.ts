import type { Remark } from "../../check/read_files.ts";
import type { Status } from "../../model/catalog.ts";

export const ADOPTION =
  "Of the elements in app code that the system has a component for, the share that use it.";

export interface Place {
  file: string;
  line: number;
}

/** The elements of app code, each counted once. The first five decide adoption. */
export interface ElementCounts {
  system: number;
  /** The project's own components that pass their styling on to one of the system's. */
  wrappers: number;
  /** HTML that the system has a component for. */
  raw: number;
  /** The project's own components that do the job of one of the system's. */
  duplicates: number;
  /** Another library's components that do. */
  otherLibraries: number;
  /** Everything that the system has no component for. */
  rest: number;
}

export interface Totals {
  /** From 0 to 100; null where no element decides it. */
  adoption: number | null;
  files: number;
  elements: ElementCounts;
  deprecatedUses: number;
  /** Styling that names a token or writes a value out, and the tokens' share from 0 to 100. */
  styles: { tokens: number; raw: number; share: number | null };
}

export interface PropUsage {
  uses: number;
  /** How often it can be each literal. */
  values: Record<string, number>;
}

export interface ComponentUsage {
  name: string;
  import: string;
  status: Status;
  /** Its own tags, under whatever name. */
  uses: number;
  /** Tags of the project's wrappers of it. */
  wrapped: number;
  /** Files that import it to pass it on, as in `as={Link}`, and have no tag of it. */
  passed: number;
  files: number;
  props: Record<string, PropUsage>;
  unusedProps: string[];
  places: Place[];
}

/** Something that stands where a component of the system could. */
export interface Alternative {
  kind: "raw" | "duplicate" | "library";
  name: string;
  /** The file that defines it, or its package. */
  from?: string;
  instead: string;
  uses: number;
  places: Place[];
}

/** A component of the project's own that many files share. */
export interface Candidate {
  name: string;
  file: string;
  uses: number;
  files: number;
  wraps?: string;
}

export interface DeprecatedUsage {
  subject: string;
  uses: number;
  replacement?: string;
  places: Place[];
}

export interface HistoryPoint extends Totals {
  /** Null for the working tree. */
  commit: string | null;
  date: string;
  unparsed: number;
}

export type Grouping = "folder" | "workspace";

/** What `dsx usage --json` prints. Paths are from the current folder. */
export interface Usage extends Totals {
  system: string;
  definition: string;
  components: ComponentUsage[];
  /** Components that no app code uses, without icons. */
  unused: string[];
  /** Those of them that other files of the system use. */
  usedBySystem: string[];
  deprecated: DeprecatedUsage[];
  alternatives: Alternative[];
  candidates: Candidate[];
  stylesByCategory: ({ category: string } & Totals["styles"])[];
  rawValues: { value: string; uses: number }[];
  by: Grouping;
  groups: ({ name: string } & Totals)[];
  history?: HistoryPoint[];
  /** Files that are not app code, by kind. */
  leftOut: Record<string, number>;
  unparsed: Remark[];
  warnings: string[];
}
