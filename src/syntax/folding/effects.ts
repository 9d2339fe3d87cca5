import type { AssignmentExpression, CallExpression, Node } from "oxc-parser";
import { remember } from "../../system/collections/remember.ts";
import { isFunction } from "../function_node.ts";
import { UNREADABLE } from "../plain_data.ts";
import type { Binding } from "../scope.ts";
import type { Script } from "../script.ts";
import { calledName } from "../values.ts";
import { walkTree } from "../walk.ts";
import { type Frame, frameOf } from "./bindings.ts";
import { MAX_LENGTH, operate } from "./built_ins.ts";
import { isData, isUnreadable, memberOf, withMember } from "./data.ts";
import type { Folding } from "./folding.ts";

/** The objects that an earlier assignment made, which the next need not copy again. */
const copies = new WeakSet<object>();

function rootOf(node: Node, script: Script): Binding | undefined {
  while (node.type === "MemberExpression" || node.type === "TSAsExpression") {
    node = node.type === "MemberExpression" ? node.object : node.expression;
  }
  return node.type === "Identifier" ? script.scope.lookUp(node.name, node.start) : undefined;
}

/** What a call changes: the list that it pushes to, or the object that it copies into. */
function changedBy({ callee, arguments: [first] }: CallExpression): Node | undefined {
  const name = calledName(callee) ?? "";
  if (name === "push" && callee.type === "MemberExpression") return callee.object;
  return /^(?:assign|merge|set)$/.test(name) ? first : undefined;
}

function store(target: Node, value: unknown, frame: Frame, folding: Folding): void {
  const binding = rootOf(target, frame.script);
  if (!binding) return;
  const path: string[] = [];
  for (let node = target; node.type === "MemberExpression"; node = node.object) {
    path.unshift(folding.keyOf(node.property, node.computed, frame));
  }
  const old = folding.bindings.valueOf(binding, frame);
  // A function keeps its worth when it is given a name or a flag.
  if (typeof old === "function" && path.length > 0) return;
  const holder = path.slice(0, -1).reduce(memberOf, old);
  // An object could come to hold itself, so only a plain value is set in place.
  if (isData(holder) && copies.has(holder) && path.length > 0 && Object(value) !== value) {
    holder[path.at(-1)!] = value;
    return;
  }
  const changed = withMember(old, path, value);
  const copy = path.length > 0 && path.slice(0, -1).reduce(memberOf, changed);
  if (typeof copy === "object" && copy) {
    copies.add(copy);
    folding.spend(Object.keys(copy).length);
  }
  frameOf(binding, frame).values.set(binding, changed);
}

function applyCall(call: CallExpression, frame: Frame, folding: Folding): void {
  const name = calledName(call.callee);
  const target = changedBy(call);
  if (target && name === "push") {
    const list = folding.value(target, frame);
    const fits = Array.isArray(list) && list.length < MAX_LENGTH;
    const longer = fits ? [...list, ...folding.list(call.arguments, frame)] : UNREADABLE;
    return store(target, longer, frame, folding);
  }
  const result = name === "forEach" || target ? folding.value(call, frame) : UNREADABLE;
  if (!isUnreadable(result)) return target && store(target, result, frame, folding);
  passOver(call, frame, folding);
}

/** Makes an assignment, and gives its value. */
export function applyAssignment(
  node: AssignmentExpression,
  frame: Frame,
  folding: Folding,
): unknown {
  const operator = node.operator.slice(0, -1);
  const old = operator && folding.value(node.left, frame);
  if (operator === "||" ? old : operator === "??" && old !== undefined && old !== null) return old;
  const right = folding.value(node.right, frame);
  const value = /^(?:|\|\||\?\?)$/.test(operator) ? right : operate(operator, old, right);
  store(node.left, value, frame, folding);
  return value;
}

/** Makes the change that an expression makes to a variable or its members, where that can be told. */
export function applyEffect(node: Node, frame: Frame, folding: Folding): void {
  const value = (inner: Node): unknown => folding.value(inner, frame);
  if (node.type === "AssignmentExpression") {
    applyAssignment(node, frame, folding);
  } else if (node.type === "UpdateExpression") {
    store(node.argument, operate(node.operator[0], value(node.argument), 1), frame, folding);
  } else if (node.type === "SequenceExpression") {
    for (const part of node.expressions) applyEffect(part, frame, folding);
  } else if (node.type === "CallExpression") applyCall(node, frame, folding);
  else passOver(node, frame, folding);
}

/** The variables that a statement changes, or whose members it does. */
function variablesChangedBy(statement: Node, script: Script): Set<Binding> {
  const changed = new Set<Binding>();
  walkTree(statement, (node) => {
    // Of the functions in it, only the callback of a loop is sure to run.
    if (isFunction(node) && !script.iterated.has(node)) return false;
    const target = node.type === "AssignmentExpression"
      ? node.left
      : node.type === "CallExpression" && changedBy(node);
    const binding = target && rootOf(target, script);
    if (binding) changed.add(binding);
  });
  return changed;
}

/** Notes that the objects which a statement changes may have more members, as it cannot be followed. */
export function passOver(statement: Node, frame: Frame, folding: Folding): void {
  for (const binding of variablesChangedBy(statement, frame.script)) {
    const { values } = frameOf(binding, frame);
    const old = values.get(binding);
    if (isData(old)) values.set(binding, withMember(old, [UNREADABLE], UNREADABLE));
    folding.guess(statement, frame);
  }
}

const changes = new WeakMap<Script, Map<Binding, Node[]>>();

/** For each of a module's variables, the statements at its top level that change it. */
export function changesIn(script: Script): Map<Binding, Node[]> {
  return remember(changes, script, () => {
    const byBinding = new Map<Binding, Node[]>();
    for (const statement of script.program.body) {
      if (!/^(?:Expression|For|If|While)/.test(statement.type)) continue;
      for (const binding of variablesChangedBy(statement, script)) {
        remember(byBinding, binding, () => []).push(statement);
      }
    }
    return byBinding;
  });
}
