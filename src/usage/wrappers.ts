import { propOf } from "../model/catalog_index.ts";
import type { ElementFact, Forward, PropFact } from "../model/facts.ts";
import type { Found } from "../model/lookup.ts";

/** The system's component that one of the project's own passes its styling on to. */
export function wrappedBy(element: ElementFact): Found | undefined {
  const { target, styles, slotted, children, as, external } = element;
  // Styling also lands on the system from a slot or an `as`, which makes no wrapper.
  const isBorrowed = slotted || as?.target || external || children.some((child) => child.slotted);
  return target || isBorrowed ? undefined : styles;
}

/** Whether it is a copy such as `styled(Button)`, which has no code of its own to keep a prop. */
export const isCopy = (element: ElementFact): boolean => !element.definedIn && !!wrappedBy(element);

/** The catalog prop that a wrapper's prop reaches. */
export function forwardOf(element: ElementFact, prop: PropFact): Forward | undefined {
  const target = isCopy(element) ? element.styles : undefined;
  return target && propOf(target.api, prop.name) ? { target, name: prop.name } : prop.forwardedTo;
}
