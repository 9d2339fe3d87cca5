import type { Node } from "oxc-parser";
import { isUnreadable } from "../../syntax/folding/data.ts";
import type { Folding } from "../../syntax/folding/folding.ts";
import { keyOf } from "../../syntax/scope.ts";
import type { Script } from "../../syntax/script.ts";
import { calledName } from "../../syntax/values.ts";
import { walkTree } from "../../syntax/walk.ts";
import { filledTemplate } from "../scripts/embedded_sheets.ts";
import { COMPUTED } from "../token_kind.ts";

const DECLARATION = /(?<![\w-])(--[\w-]+)\s*:([^;{}\n]*)/g;

/** The first value that a script gives each custom property: by `setProperty`, as a key, or in CSS. */
export function propertiesSetBy(script: Script, folding: Folding): Map<string, string> {
  const values = new Map<string, string>();
  const set = (name: unknown, value: unknown): void => {
    if (typeof name !== "string" || !/^--[\w-]+$/.test(name)) return;
    const isKnown = /^(?:string|number)$/.test(typeof value) && !isUnreadable(value) &&
      !String(value).includes(COMPUTED);
    if ((values.get(name) ?? COMPUTED) !== COMPUTED) return;
    values.set(name, isKnown && String(value).trim() || COMPUTED);
  };
  const fold = (node: Node | undefined): unknown => node && folding.fold(node, script);
  const setAll = (css: string): void =>
    css.matchAll(DECLARATION).forEach(([, name, value]) => set(name, value));
  walkTree(script.program, (node) => {
    if (node.type === "Property" && keyOf(node)?.startsWith("--")) {
      set(keyOf(node), fold(node.value));
    } else if (node.type === "CallExpression" && calledName(node.callee) === "setProperty") {
      set(fold(node.arguments[0]), fold(node.arguments[1]));
    } else if (node.type === "Literal" && typeof node.value === "string") setAll(node.value);
    else if (
      node.type === "TemplateLiteral" && node.quasis.some((one) => /--/.test(one.value.raw))
    ) {
      setAll(filledTemplate(node, script, folding));
    }
  });
  return values;
}
