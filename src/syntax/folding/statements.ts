import type { AssignmentExpression, Node, SwitchStatement } from "oxc-parser";
import { UNREADABLE } from "../plain_data.ts";
import type { Binding } from "../scope.ts";
import { boundNames } from "../walk.ts";
import { type Frame, frameOf } from "./bindings.ts";
import { isUnreadable, withMember } from "./data.ts";
import type { Folding } from "./folding.ts";

/** How statements end, if not by falling through. */
type Ending = { value: unknown } | "break" | undefined;

const CHANGES_OBJECT = /(?:\]|\.\w+)\s*(?:\?\?|\|\|)?=(?![=>])|\b(?:assign|merge|set)\(/;

function rootOf(node: Node, { script }: Frame): Binding | undefined {
  while (node.type === "MemberExpression") node = node.object;
  return node.type === "Identifier" ? script.scope.lookUp(node.name, node.start) : undefined;
}

function assign({ left, right, operator }: AssignmentExpression, frame: Frame, folding: Folding) {
  const binding = rootOf(left, frame);
  if (!binding) return;
  const path: string[] = [];
  for (let node: Node = left; node.type === "MemberExpression"; node = node.object) {
    path.unshift(folding.keyOf(node.property, node.computed, frame));
  }
  const old = folding.bindings.valueOf(binding, frame);
  const value = operator === "=" ? folding.value(right, frame) : UNREADABLE;
  frameOf(binding, frame).values.set(binding, withMember(old, path, value));
}

function chosenCases({ discriminant, cases }: SwitchStatement, frame: Frame, folding: Folding) {
  const subject = folding.value(discriminant, frame);
  const match = cases.findIndex(({ test }) =>
    test && folding.compare("===", subject, folding.value(test, frame)) === true
  );
  if (match < 0 && isUnreadable(subject)) folding.guess(subject, frame);
  const first = match < 0 ? cases.findIndex(({ test }) => !test) : match;
  return first < 0 ? [] : cases.slice(first).flatMap(({ consequent }) => consequent);
}

function follow(node: Node, frame: Frame, folding: Folding): Ending {
  const { scope, text } = frame.script;
  if (node.type === "BlockStatement") return followAll(node.body, frame, folding);
  if (node.type === "TryStatement") return follow(node.block, frame, folding);
  if (node.type === "BreakStatement") return "break";
  if (node.type === "ReturnStatement") {
    return { value: node.argument ? folding.value(node.argument, frame) : undefined };
  }
  if (node.type === "IfStatement") {
    const holds = folding.holds(node.test, frame) ?? folding.guess(false, frame);
    const branch = holds ? node.consequent : node.alternate;
    return branch ? follow(branch, frame, folding) : undefined;
  }
  if (node.type === "SwitchStatement") {
    const ending = followAll(chosenCases(node, frame, folding), frame, folding);
    return ending === "break" ? undefined : ending;
  }
  if (node.type === "VariableDeclaration") {
    // Now, since a later assignment may change what they are made from.
    for (const name of node.declarations.flatMap(({ id }) => boundNames(id))) {
      const binding = scope.lookUp(name, node.start);
      if (binding) folding.bindings.valueOf(binding, frame);
    }
  } else if (
    node.type === "ExpressionStatement" && node.expression.type === "AssignmentExpression"
  ) {
    assign(node.expression, frame, folding);
  } else if (CHANGES_OBJECT.test(text.slice(node.start, node.end))) folding.guess(node, frame);
}

function followAll(statements: Node[], frame: Frame, folding: Folding): Ending {
  for (const statement of statements) {
    const ending = follow(statement, frame, folding);
    if (ending) return ending;
  }
}

/** What a function's body returns. Loops, and calls whose result is not used, are passed over. */
export function resultOf(body: Node, frame: Frame, folding: Folding): unknown {
  if (body.type !== "BlockStatement") return folding.value(body, frame);
  const ending = follow(body, frame, folding);
  return typeof ending === "object" ? ending.value : UNREADABLE;
}

/** Applies what a module assigns to one of its variables, or to its members, after declaring it. */
export function applyChanges(binding: Binding, frame: Frame, folding: Folding): void {
  const { program, text, scope } = frame.script;
  for (const node of program.body) {
    const isExpression = node.type === "ExpressionStatement";
    if (isExpression && node.expression.type === "AssignmentExpression") {
      if (rootOf(node.expression.left, frame) === binding) assign(node.expression, frame, folding);
    } else if (isExpression || /^(?:For|If|While)/.test(node.type)) {
      const code = text.slice(node.start, node.end);
      const names = CHANGES_OBJECT.test(code) ? code.match(/[\w$]+/g)! : [];
      if (names.some((name) => scope.lookUp(name, -1) === binding)) folding.guess(node, frame);
    }
  }
}
