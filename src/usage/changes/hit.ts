import type { TextEdit } from "../../system/text/text_edits.ts";
import type { Change } from "./change.ts";

/** A place in one file that a change concerns. */
export interface Hit {
  change: Change;
  offset: number;
  /** It still compiles: see `Change.related`. */
  related?: boolean;
  /** Present where the correction is certain. Its edits are in order. */
  fix?: TextEdit[];
}
