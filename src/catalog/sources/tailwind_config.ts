import type { Node } from "oxc-parser";
import { oneLine } from "../../system/text/plain_text.ts";
import { parseScript } from "../../syntax/script_parser.ts";
import { StaticModule } from "../estree.ts";
import type { Stylesheet } from "../../theme/css_tokens.ts";

/** Each section of a Tailwind 3 theme, and the namespace that Tailwind 4 gives it. */
const NAMESPACES = {
  colors: "color",
  spacing: "spacing",
  borderRadius: "radius",
  fontSize: "text",
  fontFamily: "font",
  fontWeight: "font-weight",
  lineHeight: "leading",
  letterSpacing: "tracking",
  boxShadow: "shadow",
  screens: "breakpoint",
  animation: "animate",
};

/** The literal values of a JavaScript config, as the `@theme` that would say the same. */
export function themeOfConfig(source: string, code: string): Stylesheet {
  const module = new StaticModule(parseScript(source, code).program);
  const lines: string[] = [];
  function collect(name: string, node: Node | undefined, depth = 0): void {
    const texts = module.texts(node);
    const value = oneLine(name.startsWith("font") ? texts.join(", ") : texts[0] ?? "").replace(
      / ?\/ ?<alpha-value>/,
      "",
    );
    if (value && !/[;{}]/.test(value)) lines.push(`--${name}: ${value};`);
    for (const [key, child] of depth < 5 ? module.fields(node) : []) {
      collect(
        key === "DEFAULT" ? name : `${name}-${key.replace(/[^\w-]/g, "_")}`,
        child,
        depth + 1,
      );
    }
  }
  const exported = module.resolve(module.defaultExport);
  const config = exported?.type === "CallExpression" ? exported.arguments[0] : exported;
  for (const [section, namespace] of Object.entries(NAMESPACES)) {
    collect(namespace, module.at(config, "theme", section));
    collect(namespace, module.at(config, "theme", "extend", section));
  }
  return { source, text: `@theme {\n${lines.join("\n")}\n}` };
}
