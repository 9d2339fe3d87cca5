import type { Found } from "../../model/lookup.ts";
import type { Component } from "../../model/catalog.ts";
import type { Modules } from "../../syntax/modules.ts";
import { conceptsOf } from "../../model/concepts.ts";

const BARE_CONCEPT =
  /^(?:box|stack|flex|grid|center|container|spacer|slot|portal|icon|aspect-ratio|pressable|visually-hidden)$/;

/** Libraries of behaviour alone, which leave all styling to their users. */
const HEADLESS =
  /^(?:radix-ui|@radix-ui\/react-|@base-ui|@headlessui\/|@ariakit\/|@ark-ui\/|react-aria-components|vaul$|cmdk$)/;

/** It is from a headless library, directly or as in `const Trigger = Primitive.Trigger`. */
function isHeadless({ file, name, import: specifier }: Component, modules: Modules): boolean {
  if (!file) return HEADLESS.test(specifier);
  const script = modules.script(file);
  const binding = script?.exports.get(name);
  const [value] = binding ? modules.tracer.binding(binding, script!) : [];
  return value?.kind === "external" && HEADLESS.test(value.specifier);
}

/** Layout primitives, icons and bare behaviour have no styling of their own to override. */
export function isUnstyled({ component, api }: Found, modules: Modules): boolean {
  if (component.icon) return true;
  if (api.classes !== undefined) {
    // A wrapper with no classes of its own has the look of the component whose variants it passes on.
    return api.classes === "" &&
      !api.props?.some(({ name, values, classes }) =>
        classes || name === "variant" && values?.length
      );
  }
  return (api === component && conceptsOf(component).some((id) => BARE_CONCEPT.test(id))) ||
    isHeadless(component, modules);
}
