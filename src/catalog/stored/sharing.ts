import type { Api, Catalog, Component, Prop } from "../../model/catalog.ts";
import { compareText } from "../../system/text/names.ts";

/** The attributes of the set `like`, less `without`, plus `with`. Names are separated by spaces. */
export interface AttributeSet {
  like?: string;
  without?: string;
  with?: string;
}

/** A component or part as stored. A string in `props` or `attributes` names a shared set. */
type Packed<T extends Api> = Omit<T, "props" | "attributes" | "parts"> & {
  props?: (Prop | string)[];
  attributes?: string | readonly string[];
};

export interface PackedCatalog extends Omit<Catalog, "components"> {
  components: (Packed<Component> & { parts: Packed<Api>[] })[];
  propSets: Record<string, Prop[]>;
  attributeSets: Record<string, AttributeSet>;
}

/** A run of props that is shorter than this, in characters, reads better in place. */
const WORTH_SHARING = 200;

function freeName(wanted: string, taken: object): string {
  let name = wanted;
  for (let n = 2; Object.hasOwn(taken, name); n++) name = `${wanted}~${n}`;
  return name;
}

/** Cuts each list into runs of props that always come together, and names the repeated runs. */
function shareProps(lists: Prop[][], sets: PackedCatalog["propSets"]): (Prop | string)[][] {
  interface Use {
    id: number;
    size: number;
    /** A hash of the lists that hold it. */
    holders: number;
  }
  const byText = new Map<string, Use>();
  const byProp = new Map<Prop, Use>();
  const useOf = (prop: Prop): Use => {
    let use = byProp.get(prop);
    if (use) return use;
    const text = JSON.stringify(
      Object.entries(prop).filter(([, value]) => value !== undefined).sort(([a], [b]) =>
        compareText(a, b)
      ),
    );
    use = byText.get(text) ?? { id: byText.size, size: text.length, holders: 0 };
    byText.set(text, use);
    byProp.set(prop, use);
    return use;
  };
  const uses = lists.map((list) => list.map(useOf));
  uses.forEach((list, i) =>
    list.forEach((use) => use.holders = Math.imul(use.holders ^ (i + 1), 0x9e3779b1) + 1 | 0)
  );

  const repeats = new Map<string, number>();
  const runs = uses.map((list, i) => {
    const found: { key: string; size: number; props: Prop[] }[] = [];
    for (let start = 0, end = 1; start < list.length; start = end++) {
      while (end < list.length && list[end].holders === list[start].holders) end++;
      const run = list.slice(start, end);
      const key = run.map(({ id }) => id).join();
      repeats.set(key, (repeats.get(key) ?? 0) + 1);
      found.push({
        key,
        size: run.reduce((sum, { size }) => sum + size, 0),
        props: lists[i].slice(start, end),
      });
    }
    return found;
  });

  const names = new Map<string, string>();
  return runs.map((list) =>
    list.flatMap(({ key, size, props }): (Prop | string)[] => {
      const times = repeats.get(key)!;
      if (times < 2 || size * (times - 1) < WORTH_SHARING * 2) return props;
      if (!names.has(key)) {
        const span = props.length > 1 ? `${props[0].name}..${props.at(-1)!.name}` : props[0].name;
        names.set(key, freeName(`@${span}`, sets));
        sets[names.get(key)!] = props;
      }
      return [names.get(key)!];
    })
  );
}

/** Gives each list of attributes a name, and writes it as a change to an earlier, like one. */
function attributeNamer(
  sets: PackedCatalog["attributeSets"],
): (api: Api) => string | readonly string[] | undefined {
  const names = new Map<string, string>();
  const bases = new Map<string, Set<string>>();
  return ({ attributes, element }) => {
    if (!attributes || attributes.length < 8) return attributes;
    const key = attributes.toSorted().join(" ");
    if (names.has(key)) return names.get(key);
    const name = freeName(`@${element ?? "attributes"}`, sets);
    const own = new Set(key.split(" "));
    let best: AttributeSet = { with: key };
    const cost = (set: AttributeSet): number =>
      (set.with?.length ?? 0) + (set.without?.length ?? 0);
    for (const [like, base] of bases) {
      const apart = (a: Set<string>, b: Set<string>): string | undefined =>
        [...a].filter((one) => !b.has(one)).join(" ") || undefined;
      const change = { like, without: apart(base, own), with: apart(own, base) };
      if (cost(change) < Math.min(cost(best), key.length / 4)) best = change;
    }
    if (!best.like) bases.set(name, own);
    sets[name] = best;
    names.set(key, name);
    return name;
  };
}

export function pack(catalog: Catalog): PackedCatalog {
  const [propSets, attributeSets] = [{}, {}];
  const apis = catalog.components.flatMap((component) => [component, ...component.parts]);
  const shared = shareProps(apis.map(({ props }) => props ?? []), propSets);
  const nameAttributes = attributeNamer(attributeSets);
  let next = 0;
  const packApi = <T extends Api>(api: T): Packed<T> => {
    const props = shared[next++];
    return { ...api, props: api.props && props, attributes: nameAttributes(api) };
  };
  const components = catalog.components.map((one) => ({
    ...packApi(one),
    parts: one.parts.map(packApi),
  }));
  return { ...catalog, components, propSets, attributeSets };
}

/** Most commands look at a few components, so a list is put together when it is first read. */
export function onFirstRead(target: object, key: string, compute: () => unknown): void {
  const settle = (value: unknown): unknown => {
    Object.defineProperty(target, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
    return value;
  };
  Object.defineProperty(target, key, {
    get: () => settle(compute()),
    set: settle,
    enumerable: true,
    configurable: true,
  });
}

/** The names of sets that are used but not defined. */
export function missingSets({ components, propSets, attributeSets }: PackedCatalog): string[] {
  const apis = components.flatMap((component) => [component, ...component.parts]);
  const isMissing = (sets: object) => (name: unknown): name is string =>
    typeof name === "string" && !Object.hasOwn(sets, name);
  const attributes = [
    ...apis.map((api) => api.attributes),
    ...Object.values(attributeSets).map((set) => set.like),
  ];
  return [
    ...apis.flatMap((api) => api.props ?? []).filter(isMissing(propSets)),
    ...attributes.filter(isMissing(attributeSets)),
  ];
}

/** The catalog as it is used. It shares its objects with `packed`. */
export function unpack({ propSets, attributeSets, ...catalog }: PackedCatalog): Catalog {
  const lists = new Map<string, string[]>();
  const split = (names?: string): string[] => names?.split(" ") ?? [];
  const attributesOf = (name: string): string[] => {
    if (!lists.has(name)) {
      const set = attributeSets[name];
      const dropped = new Set(split(set.without));
      const inherited = split(set.like && attributeSets[set.like].with).filter((one) =>
        !dropped.has(one)
      );
      lists.set(name, [...inherited, ...split(set.with)].sort());
    }
    return lists.get(name)!;
  };
  const unpackApi = (api: Packed<Api>): void => {
    const { props, attributes } = api;
    if (typeof attributes === "string") {
      onFirstRead(api, "attributes", () => attributesOf(attributes));
    }
    if (!props?.some((one) => typeof one === "string")) return;
    onFirstRead(
      api,
      "props",
      () =>
        ([] as Prop[]).concat(...props.map((one) => typeof one === "string" ? propSets[one] : one)),
    );
  };
  for (const component of catalog.components) {
    unpackApi(component);
    component.parts.forEach(unpackApi);
  }
  return catalog as Catalog;
}
