import type { Node } from "oxc-parser";
import { type FunctionNode, isFunction } from "./function_node.ts";
import type { Script } from "./script.ts";
import { eachChild } from "./walk.ts";

/** Something that makes code harder to read or less safe, whatever design system it uses. */
export interface CodeProblem {
  kind: string;
  severity: "moderate" | "minor";
  text: string;
  start: number;
}

export type ReportProblem = (
  at: { start: number },
  kind: string,
  severity: CodeProblem["severity"],
  text: string,
) => void;

const COMPLEX = 10;
const VERY_COMPLEX = 20;

/** `?.` and `??` guard a value; they add no path that a reader must follow. */
function isBranch(node: Node): boolean {
  switch (node.type) {
    case "IfStatement":
    case "ConditionalExpression":
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
    case "WhileStatement":
    case "DoWhileStatement":
    case "CatchClause":
      return true;
    case "SwitchCase":
      return node.test !== null;
    case "LogicalExpression":
      return node.operator !== "??";
    default:
      return false;
  }
}

function ternaryDepth(node: Node): number {
  if (node.type !== "ConditionalExpression") return 0;
  return 1 + Math.max(ternaryDepth(node.consequent), ternaryDepth(node.alternate));
}

/** The problems that any script can have. `inspect` sees each node, and adds a framework's own. */
export function codeProblemsIn(
  { program }: Script,
  inspect?: (node: Node, report: ReportProblem) => void,
): CodeProblem[] {
  const problems: CodeProblem[] = [];
  const report: ReportProblem = ({ start }, kind, severity, text) =>
    problems.push({ kind, severity, text, start });
  let paths = 1;

  function visitFunction(node: FunctionNode): void {
    const outer = paths;
    paths = 1;
    eachChild(node, visit);
    if (paths > COMPLEX) {
      const severity = paths > VERY_COMPLEX ? "moderate" : "minor";
      report(node, "complexity", severity, `A function has ${paths} paths through it`);
    }
    paths = outer;
  }

  function visit(node: Node): void {
    if (isFunction(node)) return visitFunction(node);
    if (isBranch(node)) paths++;
    if (node.type === "TSAnyKeyword") report(node, "any", "minor", "`any` turns off type checking");
    else if (node.type === "DebuggerStatement") {
      report(node, "debugging", "minor", "`debugger` is left in");
    } else if (node.type === "ConditionalExpression" && ternaryDepth(node) === 3) {
      report(node, "nested-ternary", "minor", "Conditional expressions are nested three deep");
    } else inspect?.(node, report);
    eachChild(node, visit);
  }

  visit(program);
  return problems;
}
