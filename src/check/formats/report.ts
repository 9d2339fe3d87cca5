import type { BaselineVerdict } from "../filters/baseline.ts";
import type { CheckResult } from "../check.ts";

/** A check as it is shown: paths are from the current folder. */
export interface Report extends
  Pick<
    CheckResult,
    | "files"
    | "findings"
    | "suppressions"
    | "suppressed"
    | "notMeasured"
    | "unparsed"
    | "otherKinds"
    | "minor"
    | "coverage"
  > {
  fixed: number;
  baseline?: BaselineVerdict;
  /** A file's text, for code frames. */
  read(file: string): string | undefined;
}

type Painter = (text: string) => string;
export type Palette = Record<"red" | "yellow" | "dim" | "bold", Painter>;

export type Format = (report: Report, options: { paint: Palette; verbose: boolean }) => string;
