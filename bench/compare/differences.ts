/** The fields that tell one item of a list from the others. The first set that it has is used. */
const IDENTITIES = [
  ["file", "line", "column", "rule", "subject"],
  ["name", "import"],
  ["task", "arm", "repeat"],
  ["metric", "arms"],
  ["kind", "subject"],
  ["intent"],
  ["name"],
  ["id"],
];
const SHOWN_LENGTH = 140;

type Fields = Record<string, unknown>;
const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function brief(value: unknown, from = 0): string {
  const text = JSON.stringify(value);
  const shown = text.slice(from, from + SHOWN_LENGTH);
  return `${from > 0 ? "…" : ""}${shown}${from + SHOWN_LENGTH < text.length ? "…" : ""}`;
}

function byIdentity(items: unknown[]): Fields {
  const named: Fields = {};
  for (const item of items) {
    const keys = isFields(item) && IDENTITIES.find((set) => set.every((key) => key in item));
    let name = keys ? keys.map((key) => item[key]).join(" ") : JSON.stringify(item);
    while (Object.hasOwn(named, `[${name}]`)) name += "'";
    named[`[${name}]`] = item;
  }
  return named;
}

/** A line for each place where two JSON values differ: `-` is gone, `+` is new, `~` changed. */
export function differences(earlier: unknown, later: unknown, path = ""): string[] {
  const [was, is] = [JSON.stringify(earlier), JSON.stringify(later)];
  if (was === is) return [];
  if (earlier === undefined) return [`+ ${path.slice(0, SHOWN_LENGTH)}: ${brief(later)}`];
  if (later === undefined) return [`- ${path.slice(0, SHOWN_LENGTH)}: ${brief(earlier)}`];
  if (Array.isArray(earlier) && Array.isArray(later)) {
    const [first, second] = [byIdentity(earlier), byIdentity(later)];
    const found = differences(first, second, path);
    return found.length > 0 || String(Object.keys(first)) === String(Object.keys(second))
      ? found
      : [`~ ${path}: in another order`];
  }
  if (isFields(earlier) && isFields(later)) {
    return Object.keys({ ...earlier, ...later }).flatMap((key) =>
      differences(earlier[key], later[key], key.startsWith("[") ? path + key : `${path}.${key}`)
    );
  }
  const parting = was.split("").findIndex((letter, i) => letter !== is[i]);
  const from = parting > SHOWN_LENGTH / 2 ? parting - 20 : 0;
  return [`~ ${path}: ${brief(earlier, from)} → ${brief(later, from)}`];
}
