import type { ProjectResult } from "../check/check_project.ts";
import { joinCoverage } from "../check/coverage.ts";
import type { Report } from "../check/formats/report.ts";
import { sum } from "../stats/summary.ts";
import { portablePath } from "../system/files/paths.ts";
import { pathsShownFrom } from "./projects.ts";

/** One project's result, with its paths from `cwd` in place of the project's root. */
export function reportFrom(cwd: string, result: ProjectResult): Report {
  const { sources, files, suppressed, minor, coverage, fixed, baseline } = result;
  // Two projects may hold files of the same name, whose causes must stay apart.
  const home = portablePath(cwd, sources.root).replace(/^\.$/, "");
  const shown = pathsShownFrom(cwd, sources.root);
  const originals = new Map<string, string>();
  const moved = <Item extends { file: string }>(items: Item[]): Item[] =>
    items.map((item) => {
      const file = shown(item.file);
      originals.set(file, item.file);
      return file === item.file ? item : { ...item, file };
    });
  return {
    files,
    findings: moved(result.findings).map((finding) =>
      finding.cause && home ? { ...finding, cause: `${home}/${finding.cause}` } : finding
    ),
    suppressions: moved(result.suppressions),
    suppressed,
    minor,
    coverage,
    notMeasured: moved(result.notMeasured),
    unparsed: moved(result.unparsed),
    otherKinds: moved(result.otherKinds),
    fixed,
    baseline,
    read: (file) => originals.has(file) ? sources.read(originals.get(file)!) : undefined,
  };
}

export function joinReports(reports: Report[]): Report {
  const verdicts = reports.flatMap(({ baseline }) => baseline ?? []);
  return {
    files: sum(reports.map(({ files }) => files)),
    findings: reports.flatMap(({ findings }) => findings),
    suppressions: reports.flatMap(({ suppressions }) => suppressions),
    suppressed: sum(reports.map(({ suppressed }) => suppressed)),
    minor: sum(reports.map(({ minor }) => minor)),
    coverage: joinCoverage(reports.map(({ coverage }) => coverage)),
    notMeasured: reports.flatMap(({ notMeasured }) => notMeasured),
    unparsed: reports.flatMap(({ unparsed }) => unparsed),
    otherKinds: reports.flatMap(({ otherKinds }) => otherKinds),
    fixed: sum(reports.map(({ fixed }) => fixed)),
    baseline: verdicts.length === 0 ? undefined : {
      accepted: sum(verdicts.map(({ accepted }) => accepted)),
      fixed: sum(verdicts.map(({ fixed }) => fixed)),
      risen: verdicts.flatMap(({ risen }) => risen),
      vanished: verdicts.flatMap(({ vanished }) => vanished),
    },
    read: (file) =>
      reports.reduce<string | undefined>((text, report) => text ?? report.read(file), undefined),
  };
}

/** Whether a check fails. A file that does not parse does, since it was not looked at. */
export function fails({ findings, unparsed, baseline }: Report, maxWarnings = Infinity): boolean {
  return unparsed.length > 0 || !!baseline?.risen.length || findings.length > maxWarnings ||
    findings.some(({ severity }) => severity === "error");
}
