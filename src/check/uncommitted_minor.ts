import { UserError } from "../system/errors.ts";
import { checkFiles, type CheckRequest, type CheckResult } from "./check.ts";
import { type Changes, changesSinceCommit } from "./filters/since.ts";
import type { Finding } from "./finding.ts";

const placeOf = ({ file, line, column, rule, subject }: Finding): string =>
  [file, line, column, rule, subject].join("\0");

/** Nothing where git cannot tell, as outside a repository or before its first commit. */
function uncommitted({ files }: CheckRequest): Changes | undefined {
  try {
    return changesSinceCommit("HEAD", files);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
}

/**
 * The minor findings that `result` left out and the last commit did not have, as warnings.
 * They are not worth going back for, but cost nothing to get right while the code is written.
 */
export async function uncommittedMinor(
  request: CheckRequest,
  result: CheckResult,
): Promise<Finding[]> {
  const changes = result.minor > 0 ? uncommitted(request) : undefined;
  if (!changes) return [];
  const { findings } = await checkFiles({
    ...request,
    paths: result.checked.filter((path) => changes.changed.has(path)),
    earlier: changes.earlier,
    accepted: undefined,
    onlyNew: true,
  });
  const known = new Set(result.findings.map(placeOf));
  return findings.filter((one) => one.rule !== "new-token" && !known.has(placeOf(one)));
}
