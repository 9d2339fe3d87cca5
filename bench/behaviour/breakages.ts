import { parseSync } from "oxc-parser";
import type { Node } from "oxc-parser";
import { walkTree } from "../../src/syntax/walk.ts";

export interface Breakage {
  kind: "handler removed" | "value frozen" | "never closes";
  start: number;
  end: number;
  replacement: string;
}

const NO_HANDLER = "(event) => event?.preventDefault?.()";
const frozen = (code: string): string => `(globalThis.frozen ??= [${code}])[0]`;

/** The names of React state, and of the constants that are worked out from it. */
function changingNames(program: Node, code: (node: Node) => string): RegExp {
  const names = ["\0"];
  const pattern = (): RegExp => new RegExp(`(?<![.\\w])(${names.join("|")})\\b`);
  walkTree(program, (node) => {
    if (node.type !== "VariableDeclarator" || !node.init) return;
    const [name] = /\w+/.exec(code(node.id)) ?? [];
    const isState = /^(React\.)?useState\b/.test(code(node.init));
    const isDerived = !/Function/.test(node.init.type) && pattern().test(code(node.init));
    if (name && (isState || isDerived)) names.push(name);
  });
  return pattern();
}

function inScript(script: string, offset: number): Breakage[] {
  const { program } = parseSync("answer.tsx", script);
  const code = ({ start, end }: Node): string => script.slice(start, end);
  const changing = changingNames(program, code);
  const found: Breakage[] = [];
  const add = (kind: Breakage["kind"], { start, end }: Node, replacement: string): void =>
    void found.push({ kind, start: start + offset, end: end + offset, replacement });
  walkTree(program, (node) => {
    if (node.type === "JSXAttribute" && /^on[A-Z]/.test(code(node.name)) && node.value) {
      add("handler removed", node.value, `{${NO_HANDLER}}`);
    } else if (node.type === "AssignmentExpression") {
      if (/\.on[a-z]+$/.test(code(node.left))) add("handler removed", node.right, NO_HANDLER);
      if (/\.textContent$/.test(code(node.left)) && node.right.type !== "Literal") {
        add("value frozen", node.right, frozen(code(node.right)));
      }
    } else if (node.type === "CallExpression") {
      if (/addEventListener$/.test(code(node.callee))) {
        add("handler removed", node.arguments[1], NO_HANDLER);
      }
      if (
        /^(set\w*(Open|Show|Visible|Confirm)\w*\((false|null)\)|.*\.close\(\))$/.test(code(node))
      ) {
        add("never closes", node, "void 0");
      }
    } else if (node.type === "JSXElement") {
      for (const child of node.children) {
        if (child.type !== "JSXExpressionContainer") continue;
        const text = code(child.expression);
        if (changing.test(text) && !/<\w|<>/.test(text)) {
          add("value frozen", child.expression, frozen(text));
        }
      }
    }
  });
  return found;
}

/** Every place where one of three mechanical edits applies to a React or HTML answer. */
export function breakagesOf(path: string, source: string): Breakage[] {
  if (!path.endsWith(".html")) return inScript(source, 0);
  return [...source.matchAll(/(?<=<script[^>]*>)[^]*?(?=<\/script>)/g)]
    .flatMap((script) => inScript(script[0], script.index));
}
