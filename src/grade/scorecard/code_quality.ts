import type { JSXElement, Node } from "oxc-parser";
import { withoutEarlier } from "../../check/compare.ts";
import type { FileFacts } from "../../model/facts.ts";
import { type FunctionNode, isFunction } from "../../syntax/function_node.ts";
import type { Note, Severity } from "../grader.ts";
import { type AnalysedFile, type AnswerAnalysis, placeOf } from "../analysis/answer_analysis.ts";
import { eachChild } from "../analysis/syntax.ts";
import { cappedAt, type DimensionNote, type Problem, withCosts } from "./dimension.ts";

const COMPLEX = 10;
const VERY_COMPLEX = 20;
const MOST_FOR_A_KIND = 30;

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

function resultsOf(node: Node | null): Node[] {
  switch (node?.type) {
    case undefined:
      return [];
    case "BlockStatement":
      return node.body.flatMap((item) =>
        item.type === "ReturnStatement" ? resultsOf(item.argument) : []
      );
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(resultsOf);
    case "LogicalExpression":
      return resultsOf(node.right);
    default:
      return [node!];
  }
}

function constantIn({ body }: FunctionNode, name: string): Node | undefined {
  const statements = body?.type === "BlockStatement" ? body.body : [];
  return statements.flatMap((item) => item.type === "VariableDeclaration" ? item.declarations : [])
    .find(({ id }) => id.type === "Identifier" && id.name === name)?.init ?? undefined;
}

/** The names that a value is made from, with the callback's own constants opened up. */
function namesBehind(node: Node, callback: FunctionNode, seen = new Set<string>()): string[] {
  if (node.type === "MemberExpression") return ["."];
  if (node.type === "Identifier") {
    const constant = seen.has(node.name) ? undefined : constantIn(callback, node.name);
    seen.add(node.name);
    if (constant) return namesBehind(constant, callback, seen);
    return node.name === "String" ? [] : [node.name];
  }
  const names: string[] = [];
  eachChild(node, (child) => names.push(...namesBehind(child, callback, seen)));
  return names;
}

function keyProblem(item: Node, callback: FunctionNode): "missing-key" | "index-key" | undefined {
  if (item.type === "JSXFragment") return "missing-key";
  if (item.type !== "JSXElement") return undefined;
  const { attributes } = (item as JSXElement).openingElement;
  const key = attributes.find((one) => one.type === "JSXAttribute" && one.name.name === "key");
  if (key?.type !== "JSXAttribute" || !key.value) {
    return attributes.some(({ type }) => type === "JSXSpreadAttribute") ? undefined : "missing-key";
  }
  const [entry, index] = callback.params as Node[];
  // Placeholders made by counting have nothing else to go by.
  if (index?.type !== "Identifier" || (entry.type === "Identifier" && /^_/.test(entry.name))) {
    return;
  }
  const names = namesBehind(key.value, callback);
  return names.length > 0 && names.every((name) => name === index.name) ? "index-key" : undefined;
}

const calledMember = (node: Node): string | undefined =>
  node.type === "CallExpression" && node.callee.type === "MemberExpression" &&
    node.callee.property.type === "Identifier"
    ? node.callee.property.name
    : undefined;

function problemsIn(facts: FileFacts): Problem[] {
  const problems: Problem[] = [];
  const report = (node: Node, kind: string, severity: Severity, text: string) =>
    problems.push({ kind, severity, text, ...placeOf(facts, node) });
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

  function inspectList(callback: FunctionNode): void {
    for (const written of resultsOf(callback.body)) {
      const item = written.type === "Identifier" && constantIn(callback, written.name) || written;
      const kind = keyProblem(item, callback);
      if (kind === "missing-key") report(item, kind, "moderate", "An item of a list has no key");
      if (kind === "index-key") {
        report(item, kind, "minor", "An item of a list is keyed by its index");
      }
    }
  }

  function visit(node: Node): void {
    if (isFunction(node)) return visitFunction(node);
    if (isBranch(node)) paths++;
    if (node.type === "TSAnyKeyword") report(node, "any", "minor", "`any` turns off type checking");
    else if (node.type === "DebuggerStatement") {
      report(node, "debugging", "minor", "`debugger` is left in");
    } else if (node.type === "ConditionalExpression" && ternaryDepth(node) === 3) {
      report(node, "nested-ternary", "minor", "Conditional expressions are nested three deep");
    } else if (node.type === "JSXAttribute" && node.name.name === "dangerouslySetInnerHTML") {
      report(node, "raw-html", "moderate", "Markup is inserted as raw HTML");
    } else if (node.type === "CallExpression" && calledMember(node) === "map") {
      if (node.arguments[0] && isFunction(node.arguments[0])) inspectList(node.arguments[0]);
    }
    eachChild(node, visit);
  }

  if (facts.script) visit(facts.script.program);
  return problems;
}

function unusedIn({ facts, before, live }: AnalysedFile): Problem[] {
  if (!live) return [];
  const shared = { severity: "minor", kind: "unused" } as const;
  if (!live.started) {
    return [{
      ...shared,
      file: facts.path,
      line: 1,
      text: "Nothing on the page imports this file",
    }];
  }
  const wasThere = (name: string): boolean =>
    !!before && new RegExp(`(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`).test(before.text);
  return live.unused()
    .filter(({ name }) => name !== "React" && !live.exportNames.includes(name) && !wasThere(name))
    // What only an unused export needs is not a second mistake.
    .filter(({ name }) => live.exportNames.length < 2 || facts.text.split(name).length < 3)
    .map(({ name, node }) => ({
      ...shared,
      text: `${name} is ${node ? "declared" : "imported"} and never used`,
      ...placeOf(facts, node ?? facts.imports.find(({ local }) => local === name) ?? { start: 0 }),
    }));
}

export function codeQuality(
  { files }: AnswerAnalysis,
  suppressions: readonly Note[],
): DimensionNote[] {
  const problems = files.flatMap((file) => [
    ...withoutEarlier(problemsIn(file.facts), file.before ? problemsIn(file.before) : [], [
      ({ text }) => text,
      ({ kind, severity }) => `${kind} ${severity}`,
    ]),
    ...unusedIn(file),
  ]);
  for (const { file, line, text, kind = "" } of suppressions) {
    problems.push({ kind, severity: "moderate", file, line, text });
  }
  return [...new Set(problems.map(({ kind }) => kind))].flatMap((kind) =>
    cappedAt(MOST_FOR_A_KIND, withCosts(problems.filter((problem) => problem.kind === kind)))
  );
}
