import type { CallExpression, Node } from "oxc-parser";
import { isFunction } from "../../syntax/function_node.ts";
import { keyOf } from "../../syntax/scope.ts";
import type { Script } from "../../syntax/script.ts";
import { calledName } from "../../syntax/values.ts";
import { walkTree } from "../../syntax/walk.ts";
import { cssProperty } from "../css/properties.ts";
import { CALLED, memberText } from "../scripts/leaves.ts";
import { givenBy, kindTakenBy, type Reference } from "./reference.ts";

/** Stands in a path for a key that is worked out. */
const ANY_KEY = "*";
const MAX_ALIASES = 8;
const THEME_NAME = /^\$?theme$|^[a-z]+Theme$/;
const THEME_HOOK = /^use\w*?(Theme|Colou?rs|Tokens|Palette)(?:Context)?$/;
/** The groups that a style function takes out of the theme that it is given. */
const GROUP = /^(?:colors|palette|spacing)$/;
const THEME_GETTER = /^(?:themeGet|get|theme|token|themed|th)$/;
/** A function of the project's that gives a colour by its key, as in `themeColor("ink")`. */
const COLOR_GETTER = /^(?:(?:getTheme|get|themed?)Colou?r|colou?r)$/;
const SIGNED_NAME = /^\$[a-z\d][\w.-]*$/i;
const DOTTED_NAME = /^[a-z][a-zA-Z]*(?:\.[a-zA-Z\d]+)+$/;
const IN_DECLARATION = /(?:^|[;{\n])\s*([a-z-]+)\s*:[^;{}]*$/;

/** What an expression reads: where it starts, and the members from there on. */
interface Chain {
  keys: string[];
  imported?: { specifier: string; name: string; local: string };
  /** The function whose result it is. */
  call?: string;
  /** It starts at a whole parameter of a helper, which may be given anything. */
  isOfHelper?: boolean;
}

/** The members that a helper reads from the theme, as in `themeGet("colors.ink")`. */
function pathGivenTo({ callee, arguments: [path] }: CallExpression): string[] | undefined {
  const text = path?.type === "Literal" && THEME_GETTER.test(calledName(callee) ?? "") &&
    path.value;
  return typeof text === "string" && DOTTED_NAME.test(text) ? text.split(".") : undefined;
}

function colorAskedBy(node: Node, script: Script): Omit<Reference, "file"> | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "Identifier") return undefined;
  const { callee, arguments: [key, more] } = node;
  const isGetter = COLOR_GETTER.test(callee.name) && !more && key?.type === "Literal" &&
    /^[a-z][\w-]*$/i.test(String(key.value)) &&
    script.scope.lookUp(callee.name, node.start)?.imported;
  if (!isGetter) return undefined;
  const [name, path] = [callee.name + CALLED, [String(key.value)]];
  return { kind: "theme", text: memberText([name, ...path]), path, root: { name } };
}

/** Follows local names back, so that `const { colors } = useTheme()` and `colors.ink` are one chain. */
function chainOf(node: Node, script: Script, aliases = 0): Chain | undefined {
  const then = (chain: Chain | undefined, keys: string[]): Chain | undefined =>
    chain && { ...chain, keys: [...chain.keys, ...keys] };
  switch (node.type) {
    case "ChainExpression":
    case "TSAsExpression":
    case "TSNonNullExpression":
      return chainOf(node.expression, script, aliases);
    case "ThisExpression":
      return { keys: [] };
    case "MemberExpression": {
      const key = keyOf({ key: node.property, computed: node.computed }) ?? ANY_KEY;
      return then(chainOf(node.object, script, aliases), [key]);
    }
    case "CallExpression": {
      const path = pathGivenTo(node);
      if (path) return { keys: ["theme", ...path] };
      const call = calledName(node.callee) ?? "";
      const [context = node] = node.arguments;
      return {
        call: /^use(?:Context)?$/.test(call) ? `use${calledName(context)}` : call,
        keys: [],
      };
    }
    case "Identifier":
      break;
    default:
      return undefined;
  }
  const { imported, init, parameter, steps = [] } = script.scope.lookUp(node.name, node.start) ??
    {};
  if (imported) return { imported: { ...imported, local: node.name }, keys: [] };
  const keys = steps.flatMap(({ key, without }) => without ? [] : key ?? ANY_KEY);
  if (!init && keys.length > 0) return { keys };
  if (!init) {
    const isOfHelper = !parameter || isDeclared(parameter.of, script);
    return { keys: [node.name], isOfHelper: isOfHelper && node.name !== "props" };
  }
  const chain = aliases < MAX_ALIASES ? chainOf(init, script, aliases + 1) : undefined;
  const isNamed = chain?.call && keys.length === 0 &&
    (THEME_NAME.test(node.name) || GROUP.test(node.name) && !THEME_HOOK.test(chain.call));
  return then(chain, isNamed && chain.keys.length === 0 ? [node.name] : keys);
}

/** Whether a function has a name of its own, and is not written where a library calls it. */
const isDeclared = ({ type, start }: Node, { text }: Script): boolean =>
  type === "FunctionDeclaration" || /=\s*$/.test(text.slice(Math.max(0, start - 20), start));

const untilUnknown = (keys: string[]): string[] =>
  keys.includes(ANY_KEY) ? keys.slice(0, keys.indexOf(ANY_KEY)) : keys;

function referenceOf({ keys, imported, call, isOfHelper }: Chain): Omit<Reference, "file"> | void {
  if (imported) {
    // A key that is worked out, and leads on to a member, most often is the mode.
    const path = untilUnknown(
      keys.map((key, i) => key === ANY_KEY && i < keys.length - 1 ? "light" : key),
    );
    return { kind: "constant", text: memberText([imported.local, ...path]), path, root: imported };
  }
  const given = call && THEME_HOOK.exec(call)?.[1];
  const holders = keys.slice(0, -1);
  const at = holders.findLastIndex((key) => THEME_NAME.test(key) || key === "token");
  const group = holders.slice(0, 2).findIndex((key) => GROUP.test(key));
  if (at < 0 && !given && group < 0) return;
  // `useColors()` gives one group of the theme, and Ant Design's is called `token`.
  const isGroup = at < 0 && given && given !== "Theme" && !GROUP.test(keys[0]);
  const name = isGroup ? givenBy(call) : keys[at] === "token" ? "token" : "theme";
  const path = untilUnknown(keys.slice(at < 0 && !given ? group : at + 1));
  if (path.length === 0) return;
  const hook = call && /^use[A-Z]/.test(call) ? call : undefined;
  // A record can have a `theme` too, as a document or a user does.
  const isOfRecord = keys.slice(0, Math.max(0, at)).some((key) =>
    !/^(?:props?|p|.*[tT]heme|\d)$/.test(key)
  );
  const isUnsure = isOfHelper || isOfRecord || !given && (at < 0 || !!call && !hook);
  return {
    kind: "theme",
    text: memberText([name, ...path]),
    path,
    root: { name, hook: given ? hook : undefined },
    isUnsure,
  };
}

/** The parts of an expression that can end up in its value. */
function partsOf(node: Node, script: Script): Node[] {
  const within = (nodes: (Node | null)[]): Node[] =>
    nodes.flatMap((inner) => inner ? partsOf(inner, script) : []);
  if (isFunction(node)) return within(script.returns.get(node) ?? []);
  switch (node.type) {
    case "JSXExpressionContainer":
    case "TSAsExpression":
      return within([node.expression]);
    case "ConditionalExpression":
      return within([node.consequent, node.alternate]);
    case "LogicalExpression":
      return within(node.operator === "&&" ? [node.right] : [node.left, node.right]);
    case "BinaryExpression":
      return /^[-+*/]$/.test(node.operator) ? within([node.left, node.right]) : [];
    case "UnaryExpression":
      return node.operator === "-" ? within([node.argument]) : [];
    case "TemplateLiteral":
      return within(node.expressions);
    case "ArrayExpression":
      return within(node.elements);
    case "CallExpression":
      return pathGivenTo(node) || colorAskedBy(node, script)
        ? [node]
        : within(node.arguments.slice(0, 1).filter(({ type }) => type !== "Literal"));
  }
  return [node];
}

/** Each value that a script gives to a CSS property: in an object, as a prop, or in a template. */
function eachStyleValue(script: Script, visit: (property: string, value: Node) => void): void {
  walkTree(script.program, (node) => {
    if (node.type === "Property") visit(cssProperty(keyOf(node) ?? ""), node.value);
    else if (node.type === "JSXAttribute" && node.value && node.name.type === "JSXIdentifier") {
      visit(cssProperty(node.name.name), node.value);
    } else if (node.type === "TemplateLiteral") {
      let css = "";
      node.expressions.forEach((hole, i) => {
        css = `${css}_${node.quasis[i].value.raw}`.slice(-200);
        visit(IN_DECLARATION.exec(css.replace(/^_/, ""))?.[1] ?? "", hole);
      });
    }
  });
}

/** The members of themes and imports, and the names of tokens, that a script uses as style values. */
export function scriptReferences(script: Script): Reference[] {
  const found = new Map<Node, Reference>();
  const file = script.path;
  eachStyleValue(script, (property, value) => {
    if (!kindTakenBy(property)) return;
    const isProp = script.text[value.start - 1] === "=";
    for (const part of partsOf(value, script)) {
      if (part.type === "Literal") {
        const name = String(part.value);
        if (!SIGNED_NAME.test(name) && !(isProp && DOTTED_NAME.test(name))) continue;
        found.set(part, { kind: "name", text: `"${name}"`, path: [name], file, property });
      } else {
        const chain = chainOf(part, script);
        const reference = colorAskedBy(part, script) ?? (chain && referenceOf(chain));
        if (reference) found.set(part, { ...reference, file, property });
      }
    }
  });
  return [...found.values()];
}
