import { UserError } from "../system/errors.ts";

/** A component, one of its props, or one value of that. `component` may be a part: `Tabs.Item`. */
export interface ApiName {
  component: string;
  prop?: string;
  value?: string;
}

/** Gives the last of the names a new one. All of them are as they were before any rename. */
export interface Rename extends ApiName {
  to: string;
}

export const oldNameOf = ({ component, prop, value }: ApiName): string =>
  value ?? prop ?? component.split(".").at(-1)!;

/** As an experiment writes it: `Button.color=critical`. */
export const keyOf = ({ component, prop, value }: ApiName): string =>
  component + (prop === undefined ? "" : `.${prop}`) + (value === undefined ? "" : `=${value}`);

/** What `name` is called once all `renames` are made. */
export function renamed(name: ApiName, renames: Rename[]): ApiName {
  const { component, prop, value } = name;
  const to = (wanted: ApiName): string =>
    renames.find((rename) => keyOf(rename) === keyOf(wanted))?.to ?? oldNameOf(wanted);
  const words = component.split(".");
  return {
    component: words.map((_, i) => to({ component: words.slice(0, i + 1).join(".") })).join("."),
    prop: prop === undefined ? undefined : to({ component, prop }),
    value: value === undefined ? undefined : to(name),
  };
}

export function cannotRename(name: ApiName, why: string): UserError {
  return new UserError(`Cannot rename ${keyOf(name)}: ${why}`, {
    hint: "Make the change yourself, and give the arm that build as its `library` or `template`.",
  });
}
