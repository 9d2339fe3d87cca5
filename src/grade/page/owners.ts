import { z } from "zod";
import type { Tab } from "../tools/tab.ts";

/**
 * A function of axe's targets, for the page's own world, where React's tree can be seen. A
 * production build does not say who wrote an element. It is the nearest component above it that was
 * not handed it in its props, as a card is handed its children.
 */
const OWNERS = `(targets) => {
  const holds = (value, props, seen) => {
    if (typeof value !== "object" || !value || value instanceof Node) return false;
    if (seen.has(value) || seen.add(value).size > 5000) return false;
    return value.$$typeof && "props" in value
      ? props.includes(value.props) || holds(value.props, props, seen)
      : Object.values(value).some((inner) => holds(inner, props, seen));
  };
  const nameOf = (type) => {
    const inner = type?.render ?? type?.type;
    const own = typeof type === "function" ? type.name : inner && nameOf(inner);
    return own === undefined ? own : String(type.displayName ?? own);
  };
  const propsOf = (fiber) => [fiber.memoizedProps, fiber.alternate?.memoizedProps].filter(Boolean);
  return targets.map(([target]) => {
    const [outermost, ...shadowed] = [target].flat();
    const element = document.querySelector(outermost);
    const isCustom = shadowed.length > 0 || element?.localName.includes("-");
    const owners = element && isCustom ? [element.localName] : [];
    let [, written] = Object.entries(element ?? {}).find(([key]) => key.startsWith("__reactFiber$")) ?? [];
    for (let fiber = written?.return; fiber; fiber = fiber.return) {
      const name = nameOf(fiber.elementType);
      if (name === undefined || holds(propsOf(fiber), propsOf(written), new Set())) continue;
      owners.push(name);
      written = fiber;
    }
    return owners;
  });
}`;

const MOST_ELEMENTS = 100;

const ownersSchema = z.array(z.array(z.string().max(200)));

/**
 * For each element that axe names: the component that wrote it, the one that wrote that component,
 * and so on. A build shortens the names of those that have no `displayName`.
 */
export async function ownersOf(tab: Tab, targets: unknown[]): Promise<string[][]> {
  if (targets.length === 0) return [];
  const list = JSON.stringify(targets.slice(0, MOST_ELEMENTS));
  // The page's code can break this script, which must not cost the page its grades.
  const call = `(() => { try { return (${OWNERS})(${list}); } catch { return []; } })()`;
  return ownersSchema.safeParse(await tab.evaluate(call, "page")).data ?? [];
}
