import type { Api, Component } from "./catalog.ts";

type Tagged = Api & Partial<Pick<Component, "selector">>;

/** The alternatives of an Angular selector, without what they exclude. */
export const selectorsOf = ({ selector }: Tagged): string[] =>
  selector?.replace(/:not\(.*?\)/g, "").split(",").map((one) => one.trim()) ?? [];

/** The attributes that a selector asks for: `matInput`, of `input[matInput]`. */
export const marksOf = (selector: string): string[] => selector.match(/(?<=\[)[\w-]+/g) ?? [];

/** The element that a template writes for a component, where that tells it from all others. */
export function tagOf(api: Tagged): string {
  return selectorsOf(api).find((one) => /^[\w-]+$/.test(one)) ?? api.name;
}

/** An Angular class's name without the word for its kind. */
export const withoutKind = ({ name, selector }: Tagged): string =>
  selector ? name.replace(/(?<=.)(?:Component|Directive)$/, "") : name;

/** An Angular class that only its library's templates write: the module leaves it out, or it is the bubble of a directive. */
export function isInner(part: Api | Component, owner: Component): boolean {
  if (!("import" in part) || !part.selector) return false;
  return !!owner.providedBy && !part.providedBy ||
    !part.props?.length && withoutKind(part) === withoutKind(owner);
}
