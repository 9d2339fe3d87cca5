import type {
  ForInStatement,
  ForOfStatement,
  ForStatement,
  Node,
  SwitchStatement,
} from "oxc-parser";
import { UNREADABLE } from "../plain_data.ts";
import type { Binding } from "../scope.ts";
import { boundNames } from "../walk.ts";
import type { Frame } from "./bindings.ts";
import { MAX_LENGTH } from "./built_ins.ts";
import { isData, isUnreadable } from "./data.ts";
import { applyEffect, changesIn, passOver } from "./effects.ts";
import type { Folding } from "./folding.ts";

/** How statements end, if not by falling through. */
type Ending = { value: unknown } | "break" | "continue" | undefined;

function chosenCases({ discriminant, cases }: SwitchStatement, frame: Frame, folding: Folding) {
  const subject = folding.value(discriminant, frame);
  const match = cases.findIndex(({ test }) =>
    test && folding.compare("===", subject, folding.value(test, frame)) === true
  );
  if (match < 0 && isUnreadable(subject)) folding.guess(subject, frame);
  const first = match < 0 ? cases.findIndex(({ test }) => !test) : match;
  return first < 0 ? [] : cases.slice(first).flatMap(({ consequent }) => consequent);
}

/** The variables that a declaration binds. */
const bindingsOf = (node: Node, { script }: Frame): Binding[] =>
  node.type !== "VariableDeclaration" ? [] : node.declarations.flatMap(({ id }) => boundNames(id))
    .flatMap((name) => script.scope.lookUp(name, node.start) ?? []);

/** Sets a loop's variables for each of its rounds. It ends with false where the next cannot be told. */
function* roundsOf(
  loop: ForStatement | ForOfStatement | ForInStatement,
  frame: Frame,
  folding: Folding,
): Generator<boolean> {
  if (loop.type === "ForStatement") {
    if (loop.init) follow(loop.init, frame, folding);
    for (let round = 0; round < MAX_LENGTH && loop.test; round++) {
      const goesOn = folding.value(loop.test, frame);
      if (!goesOn) return;
      if (isUnreadable(goesOn)) break;
      yield true;
      if (loop.update) applyEffect(loop.update, frame, folding);
    }
    return yield false;
  }
  const over = folding.value(loop.right, frame);
  const items = loop.type === "ForInStatement" && isData(over) ? Object.keys(over) : over;
  if (!Array.isArray(items)) return yield false;
  for (const item of items) {
    for (const binding of bindingsOf(loop.left, frame)) {
      folding.bindings.setFrom(item, binding, frame, loop.type === "ForOfStatement" ? 1 : 0);
    }
    yield true;
  }
}

function follow(node: Node, frame: Frame, folding: Folding): Ending {
  switch (node.type) {
    case "BlockStatement":
      return followAll(node.body, frame, folding);
    case "TryStatement":
      return follow(node.block, frame, folding);
    case "BreakStatement":
      return "break";
    case "ContinueStatement":
      return "continue";
    case "ReturnStatement":
      return { value: node.argument ? folding.value(node.argument, frame) : undefined };
    case "IfStatement": {
      const holds = folding.holds(node.test, frame) ?? folding.guess(false, frame);
      const branch = holds ? node.consequent : node.alternate;
      return branch ? follow(branch, frame, folding) : undefined;
    }
    case "SwitchStatement": {
      const ending = followAll(chosenCases(node, frame, folding), frame, folding);
      return ending === "break" ? undefined : ending;
    }
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      for (const isKnown of roundsOf(node, frame, folding)) {
        if (!isKnown || folding.isSpent) return void passOver(node, frame, folding);
        const ending = follow(node.body, frame, folding);
        if (ending && ending !== "continue") return ending === "break" ? undefined : ending;
      }
      return;
    case "VariableDeclaration":
      // Now, since a later assignment may change what they are made from, and anew in a loop's next round.
      for (const binding of bindingsOf(node, frame)) {
        if (binding.init && !binding.parameter) frame.values.delete(binding);
        folding.bindings.valueOf(binding, frame);
      }
      return;
    case "ExpressionStatement":
      return void applyEffect(node.expression, frame, folding);
  }
  if (node.type !== "FunctionDeclaration") passOver(node, frame, folding);
}

function followAll(statements: Node[], frame: Frame, folding: Folding): Ending {
  for (const statement of statements) {
    const ending = follow(statement, frame, folding);
    if (ending) return ending;
  }
}

/** What a function's body returns. `while` loops, and most calls whose result is not used, are passed over. */
export function resultOf(body: Node, frame: Frame, folding: Folding): unknown {
  if (body.type !== "BlockStatement") return folding.value(body, frame);
  const ending = follow(body, frame, folding);
  return typeof ending === "object" ? ending.value : UNREADABLE;
}

/** Applies what a module does to one of its variables, or to its members, after declaring it. */
export function applyChanges(binding: Binding, frame: Frame, folding: Folding): void {
  const { script } = frame;
  for (const node of changesIn(script).get(binding) ?? []) {
    if (frame.followed?.has(node)) continue;
    (frame.followed ??= new Set()).add(node);
    folding.withinLimit(() => follow(node, frame, folding));
  }
}
