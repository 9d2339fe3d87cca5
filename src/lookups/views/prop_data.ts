import type { Prop } from "../../model/catalog.ts";

/** A prop or a field, as `show --json` gives it. */
export function propData(prop: Prop): object {
  return {
    name: prop.name,
    type: prop.type,
    shape: prop.shape,
    values: prop.values ?? [],
    required: !!prop.required,
    deprecated: !!prop.deprecated,
    advice: typeof prop.deprecated === "string" ? prop.deprecated : undefined,
    bindable: prop.bindable,
    open: prop.open,
    default: prop.default,
    description: prop.description,
    shared: prop.shared,
  };
}
