import type { Found } from "../../model/lookup.ts";
import type { CatalogIndex } from "../../model/catalog_index.ts";
import type { ElementFact } from "../../model/facts.ts";
import { pascalCase } from "../../system/text/names.ts";
import { subjectsOf } from "../../theme/css/sheet.ts";

/** The component behind `data-slot="card-header"`, by the convention that a slot is named after its component. */
function inSlot(selector: string, index: CatalogIndex): Found | undefined {
  const slot = /(?:data-|\[)slot=["']?([\w-]+)/.exec(selector)?.[1];
  const [component] = slot ? index.named(pascalCase(slot)) : [];
  return component && { component, api: component };
}

/** The catalog component that a CSS rule reaches into. `::part` is exempt, as components offer it for styling. */
export function selectedBy(selector: string, index: CatalogIndex): Found | undefined {
  if (!selector.includes("data-slot") && index.customElements.size === 0) return undefined;
  for (const subject of subjectsOf(selector)) {
    const component = subject.includes("::part")
      ? undefined
      : index.customElements.get(/^[\w-]*/.exec(subject)![0]);
    const found = component ? { component, api: component } : inSlot(subject, index);
    if (found) return found;
  }
}

function descendant(element: ElementFact, tag: string, deep: boolean): Found | undefined {
  for (const child of element.children) {
    const { styles } = child;
    if (styles && (tag === "*" || tag === (styles.api.element ?? styles.api.name.toLowerCase()))) {
      return styles;
    }
    const below = deep && descendant(child, tag, deep);
    if (below) return below;
  }
}

/** The catalog component that variants such as `[&>button]:` or `*:` reach from an element. */
export function selectedByVariants(
  variants: string[],
  element: ElementFact,
  index: CatalogIndex,
): Found | undefined {
  const position = variants.findIndex((variant) => /^\*|^\[&.*[>_]/.test(variant));
  if (position < 0) return undefined;
  const variant = variants[position];
  if (variant[0] === "*") {
    const [next = ""] = variants.slice(position + 1);
    if (next.includes("slot=")) return inSlot(next, index);
    return descendant(element, /^\[(\w+)/.exec(next)?.[1] ?? "*", variant === "**");
  }
  const [subject] = subjectsOf(variant.slice(1, -1).replaceAll("_", " "));
  const tag = /^[\w*]+/.exec(subject)?.[0];
  return inSlot(subject, index) ??
    (tag ? descendant(element, tag, variant.includes("_")) : undefined);
}
