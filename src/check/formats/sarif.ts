import { VERSION } from "../../system/runtime/build.ts";
import type { Remark } from "../check.ts";
import type { Finding } from "../finding.ts";
import { RULES } from "../rules/rules.ts";
import { catalogWarning, fileNotes, heldNote, minorNotes } from "./coverage_text.ts";
import type { Format } from "./report.ts";
import { repositoryPaths } from "./repository_path.ts";

function locationsOf(
  at: Pick<Finding, "file" | "line" | "column" | "endLine" | "endColumn">,
  fromTop: (file: string) => string,
): object[] {
  const uri = fromTop(at.file).split("/").map(encodeURIComponent).join("/");
  const region = {
    startLine: at.line,
    startColumn: at.column,
    endLine: at.endLine,
    endColumn: at.endColumn,
  };
  return [{ physicalLocation: { artifactLocation: { uri }, region } }];
}

/** SARIF 2.1.0, as code scanning services take it. */
export const sarif: Format = ({ findings, unparsed, notMeasured, coverage, minor }) => {
  const warning = catalogWarning(coverage);
  const fromTop = repositoryPaths();
  const notification = (level: string, label: string) => (remark: Remark): object => ({
    level,
    message: { text: `${label}: ${remark.reason}` },
    locations: locationsOf(remark, fromTop),
  });
  const rules = RULES.map(({ id, instruction, severity }) => ({
    id,
    shortDescription: { text: instruction },
    fullDescription: { text: instruction },
    help: { text: `${instruction} To see every rule, run: dsx rules` },
    defaultConfiguration: { level: severity },
  }));
  const run = {
    tool: { driver: { name: "dsx", version: VERSION, rules } },
    columnKind: "utf16CodeUnits",
    invocations: [{
      executionSuccessful: true,
      toolExecutionNotifications: [
        ...warning ? [{ level: "warning", message: { text: warning } }] : [],
        ...[heldNote(coverage), ...fileNotes(coverage), ...minorNotes(minor)]
          .map((text) => ({ level: "note", message: { text } })),
        ...unparsed.map(notification("error", "Not checked")),
        ...notMeasured.map(notification("note", "Not measured")),
      ],
    }],
    results: findings.map((finding) => ({
      ruleId: finding.rule,
      ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
      level: finding.severity,
      message: { text: finding.message },
      locations: locationsOf(finding, fromTop),
    })),
  };
  const $schema = "https://json.schemastore.org/sarif-2.1.0.json";
  return JSON.stringify({ $schema, version: "2.1.0", runs: [run] }, null, 2);
};
