import type { Api, Catalog, Prop } from "../../model/catalog.ts";
import { remember } from "../../system/collections/remember.ts";

/**
 * `catalog` with no more kinds of content than `earlier` has. A catalog that was made before
 * functions and types were read gains them when it is indexed, and is not stale for lack of them.
 */
export function withContentOf(catalog: Catalog, earlier: Pick<Catalog, "types">): Catalog {
  if (earlier.types || !catalog.types) return catalog;
  const known = new Map<Prop, Prop>();
  const plain = (prop: Prop): Prop =>
    prop.shape || prop.refs
      ? remember(known, prop, () => {
        const { shape: _shape, refs: _refs, ...rest } = prop;
        return rest;
      })
      : prop;
  const withPlainProps = <T extends Api>(api: T): T =>
    api.props ? { ...api, props: api.props.map(plain) } : api;
  const { functions: _functions, types: _types, requirements: _requirements, ...rest } = catalog;
  return {
    ...rest,
    components: catalog.components.map((one) => ({
      ...withPlainProps(one),
      parts: one.parts.map(withPlainProps),
    })),
  };
}
