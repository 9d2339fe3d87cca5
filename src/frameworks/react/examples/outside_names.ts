import type { Node, VariableDeclarator } from "oxc-parser";
import type { Binding } from "../../../syntax/scope.ts";
import type { Script } from "../../../syntax/script.ts";
import { walkTree } from "../../../syntax/walk.ts";
import type { UseContext } from "../../framework.ts";

/** What an expression needs from the rest of its file, as lines to put before it. */
export interface Needs {
  imports: string[];
  statements: string[];
  /** One of the imports is neither of React nor of the design system. */
  isForeign: boolean;
}

const LONGEST_STATEMENT = 320;
const ITEMS_KEPT = 2;
const DEEPEST = 3;

/** The text of a node, with the indentation of its first line taken off the others. */
export function textOf({ text }: Script, { start, end }: Pick<Node, "start" | "end">): string {
  const margin = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", start) + 1, start))![0];
  return text.slice(start, end).replaceAll("\r", "").replaceAll(`\n${margin}`, "\n");
}

/** The identifiers that `root` reads, and the first names of its tags. */
function referencesIn(root: Node): (Node & { name: string })[] {
  const found: (Node & { name: string })[] = [];
  const labels = new Set<Node>();
  walkTree(root, (node) => {
    if (node.type === "MemberExpression" && !node.computed) labels.add(node.property);
    if (node.type === "Property" && !node.computed && !node.shorthand) labels.add(node.key);
    if (node.type === "Identifier" && !labels.has(node)) found.push(node);
    if (node.type === "ThisExpression") found.push({ ...node, name: "this" });
    if (node.type !== "JSXElement") return;
    let tag: Node = node.openingElement.name;
    while (tag.type === "JSXMemberExpression") tag = tag.object;
    if (tag.type === "JSXIdentifier" && !/^[a-z]/.test(tag.name)) found.push(tag);
  });
  return found;
}

/** Works out what pieces of one script need in order to stand alone. */
export class OutsideNames {
  readonly #declarators = new Map<Node, VariableDeclarator>();

  constructor(private readonly script: Script, private readonly context: UseContext) {
    walkTree(script.program, (node) => {
      if (node.type === "VariableDeclarator" && node.init) this.#declarators.set(node.init, node);
    });
  }

  /** Undefined where it needs something that is private, or long. `kept` functions lend their parameters. */
  needsOf(node: Node, kept: readonly Node[] = [], depth = 0): Needs | undefined {
    const { scope } = this.script;
    const all: Needs[] = [];
    for (const { name, start } of referencesIn(node)) {
      if (name === "this") return undefined;
      const binding = scope.lookUp(name, start);
      const isInside = binding !== scope.lookUp(name, node.start - 1) ||
        kept.includes(binding?.parameter?.of as Node);
      if (!binding || isInside) continue;
      const needs = binding.imported
        ? this.#imported(name, binding.imported)
        : depth < DEEPEST
        ? this.#declared(binding, depth)
        : undefined;
      if (!needs) return undefined;
      all.push(needs);
    }
    return joinNeeds(all);
  }

  #imported(
    local: string,
    { specifier, name }: NonNullable<Binding["imported"]>,
  ): Needs | undefined {
    const origin = this.context.originOf(specifier, name);
    if (origin === "private") return undefined;
    // `show` gives the import of a component, so an example need not repeat it.
    if (origin === "component" && (local === name || name === "default")) return joinNeeds([]);
    const names = name === "default"
      ? local
      : name === "*"
      ? `* as ${local}`
      : `{ ${name === local ? name : `${name} as ${local}`} }`;
    return {
      imports: [`import ${names} from ${JSON.stringify(specifier)};`],
      statements: [],
      isForeign: origin === "package" && specifier !== "react",
    };
  }

  #declared({ init, constant, later }: Binding, depth: number): Needs | undefined {
    const declarator = init && constant && !later ? this.#declarators.get(init) : undefined;
    if (!init || !declarator) return undefined;
    const { script } = this;
    const items = init.type === "ArrayExpression" && init.elements.length > ITEMS_KEPT
      ? init.elements.filter((item) => !!item).slice(0, ITEMS_KEPT)
      : undefined;
    const value = items
      ? `[\n${
        items.map((item) => `  ${textOf(script, item).replaceAll("\n", "\n  ")},\n`).join("")
      }]`
      : textOf(script, init);
    const { id } = declarator;
    const pattern = textOf(script, { start: id.start, end: id.typeAnnotation?.start ?? id.end });
    if (value.replace(/\s+/g, " ").length > LONGEST_STATEMENT) return undefined;
    const inner = (items ?? [init]).map((node) => this.needsOf(node, [], depth + 1));
    if (!inner.every((needs) => !!needs)) return undefined;
    const own = { imports: [], statements: [`const ${pattern} = ${value};`], isForeign: false };
    return joinNeeds([...inner, own]);
  }
}

export function joinNeeds(all: Needs[]): Needs {
  return {
    imports: [...new Set(all.flatMap(({ imports }) => imports))],
    statements: [...new Set(all.flatMap(({ statements }) => statements))],
    isForeign: all.some(({ isForeign }) => isForeign),
  };
}
