import type { Api, Component, Prop } from "../../model/catalog.ts";

const MIN_HOLDERS = 8;
const MIN_SHARE = 0.15;
/** A smaller group of repeated props is ordinary ones, such as `disabled` and `size`. */
const MIN_TOGETHER = 6;

const STYLE_PROP =
  /^(?:[mp][trblxyse]?|[wh]|bg|sx|css|_\w+)$|^(?:margin|padding|border|background|flex|grid|gap|font|inset|overflow|m(?:in|ax)[WH]|align|justify)/;

/** Marks the block of style props that a React system repeats on many components. */
export function markSharedProps(components: Component[]): void {
  const apis = components.filter((one) => !one.icon && !one.framework).flatMap((
    one,
  ): Api[] => [one, ...one.parts])
    .filter((api) => api.props?.length);
  const lists = Map.groupBy(apis, (api) => api.props!);
  const holders = new Map<Prop, number>();
  for (const [props, users] of lists) {
    for (const prop of props) holders.set(prop, (holders.get(prop) ?? 0) + users.length);
  }
  const shared = new Map<Prop, Prop>();
  for (
    const same of Map.groupBy(
      holders.keys(),
      (prop) => `${prop.name} ${prop.type} ${prop.description}`,
    )
      .values()
  ) {
    const total = same.reduce((sum, prop) => sum + holders.get(prop)!, 0);
    if (total < Math.max(MIN_HOLDERS, apis.length * MIN_SHARE)) continue;
    for (const prop of same) {
      if (!prop.required && prop.name !== "children") shared.set(prop, { ...prop, shared: true });
    }
  }
  if ([...shared.keys()].filter(({ name }) => STYLE_PROP.test(name)).length < MIN_TOGETHER / 2) {
    return;
  }
  for (const [props, users] of lists) {
    const [own, common]: Prop[][] = [[], []];
    for (const prop of props) {
      const marked = shared.get(prop);
      if (marked) common.push(marked);
      else own.push(prop);
    }
    if (common.length < MIN_TOGETHER) continue;
    const marked = own.concat(common);
    for (const api of users) api.props = marked;
  }
}
