import {
  type CodeAction,
  CodeActionKind,
  type Diagnostic,
  DiagnosticSeverity,
  DiagnosticTag,
  type Range,
} from "vscode-languageserver/node";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Edit, Finding } from "../check/finding.ts";
import { applyFixes } from "../check/fix.ts";
import type { Report } from "../check/formats/report.ts";

// Findings in the protocol's terms.

export const FIX_ALL = `${CodeActionKind.SourceFixAll}.dsx`;

/** Rules whose suggestion can stand just where their subject does. */
const REPLACES_SUBJECT = /^(?:unknown-prop|invalid-value|unknown-class)$/;

function rangeOf(
  { line, column, endLine = line, endColumn = column }: Pick<
    Finding,
    "line" | "column" | "endLine" | "endColumn"
  >,
): Range {
  return {
    start: { line: line - 1, character: column - 1 },
    end: { line: endLine - 1, character: endColumn - 1 },
  };
}

function diagnosticOf(finding: Finding): Diagnostic {
  const { rule, severity, message } = finding;
  return {
    range: rangeOf(finding),
    severity: severity === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code: rule,
    source: "dsx",
    message,
    tags: rule === "deprecated" ? [DiagnosticTag.Deprecated] : undefined,
  };
}

/** A file that could not be checked must not look clean. */
export function notChecked(reason: string, at = { line: 1, column: 1 }): Diagnostic {
  const message = `Not checked: ${reason}`;
  return { range: rangeOf(at), severity: DiagnosticSeverity.Information, source: "dsx", message };
}

export function diagnosticsOf({ findings, unparsed, coverage }: Report): Diagnostic[] {
  return [
    ...findings.map(diagnosticOf),
    ...unparsed.map((remark) => notChecked(remark.reason, remark)),
    ...Object.keys(coverage.componentsUnread).map((kind) =>
      notChecked(`the components, as dsx cannot read them in a ${kind} file`)
    ),
  ];
}

/** `findings` must be of the document's present text. */
export function actionsFor(
  document: TextDocument,
  findings: Finding[],
  asked: Range,
): CodeAction[] {
  const text = document.getText();
  const editOf = (edits: Edit[]): CodeAction["edit"] => ({
    changes: {
      [document.uri]: edits.map(({ start, end, text }) => ({
        range: { start: document.positionAt(start), end: document.positionAt(end) },
        newText: text,
      })),
    },
  });
  const quick = findings.flatMap((finding): CodeAction[] => {
    const range = rangeOf(finding);
    if (range.end.line < asked.start.line || range.start.line > asked.end.line) return [];
    const { rule, subject, suggestion, fix } = finding;
    const [start, end] = [range.start, range.end].map((at) => document.offsetAt(at));
    const canGuess = suggestion && /^[\w.:/-]+$/.test(suggestion) && REPLACES_SUBJECT.test(rule) &&
      text.slice(start, end) === subject;
    const edits = fix ?? (canGuess ? [{ start, end, text: suggestion }] : undefined);
    if (!edits) return [];
    const isWord = edits.length === 1 && /^\S+$/.test(edits[0].text) && rule !== "unknown-import";
    return [{
      title: isWord ? `Change ${subject} to ${edits[0].text}` : `Fix ${subject} (${rule})`,
      kind: CodeActionKind.QuickFix,
      diagnostics: [diagnosticOf(finding)],
      isPreferred: !!fix,
      edit: editOf(edits),
    }];
  });
  const { edits } = applyFixes(text, findings);
  const all = { title: "Apply dsx's certain fixes", kind: FIX_ALL, edit: editOf(edits) };
  return edits.length > 0 ? [...quick, all] : quick;
}
