import type { Remark } from "../../check/read_files.ts";
import type { Found } from "../../model/lookup.ts";

export interface Use {
  file: string;
  line: number;
  /** `--fix` would change it. */
  fixable?: boolean;
}

export type Verb = "added" | "removed" | "moved" | "renamed" | "deprecated";

export type ChangeKind =
  | `${"component" | "part" | "export" | "prop" | "value" | "token" | "event" | "slot"}-${Verb}`
  | "component-split"
  | "module-removed"
  | "prop-required"
  | "prop-retyped"
  | "prop-default"
  | "props-narrowed"
  | "values-narrowed"
  | "token-value";

export interface Change {
  kind: ChangeKind;
  /** `Button`, `Tabs.Item`, `Button.size`, `Button.size="xs"`, `--brand`. */
  subject: string;
  breaking: boolean;
  /** It may break code, though the catalogs do not prove it. */
  unsure?: boolean;
  /** A sentence, with its code in backticks. */
  message: string;
  /** The name or module to write instead. It is a guess unless `certain`. */
  to?: string;
  certain?: boolean;
  /** For `props-narrowed`: what is no longer taken. */
  names?: string[];
  /** The lines of the project that it hits. */
  uses: Use[];
  /** Lines that still compile and need a look, such as the tags of a component whose import fails. */
  related: Use[];
}

export function change(
  kind: ChangeKind,
  subject: string,
  message: string,
  more: Partial<Change> = {},
): Change {
  const breaking = /-(?:removed|moved|renamed|split|required|narrowed)$/.test(kind);
  return { kind, subject, breaking, message, ...more, uses: [], related: [] };
}

/** What has taken the place of a name. */
export interface Successor {
  to: string;
  certain: boolean;
}

export const nowText = ({ to, certain }: Successor): string =>
  `${certain ? "is now" : "is gone, and is probably now"} \`${to}\``;

/** How one component or part has changed. */
export interface ApiChanges {
  before: Found;
  after?: Found;
  /** What hits its tags: it is gone, renamed, deprecated or can no longer be rendered. */
  own?: Change;
  /** By the name of the prop, event or slot concerned. */
  members: Map<string, Change[]>;
  /** What hits a prop that is no longer taken and has no change of its own. */
  narrowed?: Change;
}

/** What `dsx diff --json` prints. */
export interface Diff {
  old: string;
  new: string;
  changes: Change[];
  /** How many of the project's files were searched, and how many of them use the old version. */
  files: number;
  filesUsing: number;
  fixed: number;
  unparsed: Remark[];
  /** Files whose tags could not be read, so that a change may hit them unseen. */
  tagsUnread: string[];
  warnings: string[];
}
