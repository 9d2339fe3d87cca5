const typeOf = (value) => value === null ? "null" : Array.isArray(value) ? "array" : typeof value;

/** Each path in the JSON values, such as `.findings[].line`, with the types found there. */
export function shapeOf(values) {
  const types = new Map();
  const visit = (value, path) => {
    types.set(path, (types.get(path) ?? new Set()).add(typeOf(value)));
    if (Array.isArray(value)) value.forEach((item) => visit(item, `${path}[]`));
    else if (typeOf(value) === "object") {
      for (const [key, item] of Object.entries(value)) visit(item, `${path}.${key}`);
    }
  };
  values.forEach((value) => visit(value, ""));
  return Object.fromEntries([...types].map(([path, found]) => [path, [...found].sort().join("|")]));
}

/** The fields that are gone or have another type. Null is "unknown", so it may become a value. */
export function brokenFields(frozen, now) {
  const known = (types) => types.split("|").filter((type) => type !== "null").join("|");
  return Object.entries(frozen).flatMap(([path, types]) => {
    if (!(path in now)) return [`${path} is gone`];
    return known(types) && known(types) !== known(now[path])
      ? [`${path} was ${types}, and is ${now[path]}`]
      : [];
  });
}

/** Where `now` says something else than `frozen`. It may have further keys. */
export function changedValues(frozen, now, path = "") {
  const changed = [`${path} was ${JSON.stringify(frozen)}, and is ${JSON.stringify(now)}`];
  if (typeOf(frozen) !== typeOf(now)) return changed;
  if (Array.isArray(frozen) && frozen.length !== now.length) return changed;
  if (frozen === null || typeof frozen !== "object") return frozen === now ? [] : changed;
  return Object.keys(frozen).flatMap((key) =>
    changedValues(frozen[key], now[key], `${path}.${key}`)
  );
}

/** What a JSON Schema accepts, a line each: `.check.rules: object`, `.design = "drift"`. */
export function acceptedBy(root) {
  const lines = new Set();
  const visit = (schema, path, followed) => {
    if (typeof schema !== "object") return;
    if (schema.$ref && !followed.includes(schema.$ref)) {
      const target = schema.$ref.split("/").slice(1).reduce((part, key) => part[key], root);
      visit(target, path, [...followed, schema.$ref]);
    }
    const choices = "const" in schema ? [schema.const] : schema.enum;
    if (path) lines.add(path);
    if (choices) choices.forEach((choice) => lines.add(`${path} = ${JSON.stringify(choice)}`));
    else [schema.type ?? []].flat().forEach((type) => lines.add(`${path}: ${type}`));
    for (const key of schema.propertyNames?.enum ?? []) lines.add(`${path}.${key}`);
    for (const [key, part] of Object.entries(schema.properties ?? {})) {
      visit(part, `${path}.${key}`, followed);
    }
    for (const part of [schema.items ?? []].flat()) visit(part, `${path}[]`, followed);
    visit(schema.additionalProperties, `${path}.*`, followed);
    for (const part of [schema.anyOf, schema.oneOf, schema.allOf].flatMap((list) => list ?? [])) {
      visit(part, path, followed);
    }
  };
  visit(root, "", []);
  return [...lines].sort();
}

/** A help text's flags, their choices, and its subcommands. */
export function readHelp(help) {
  const [, commands = ""] = help.match(/^Commands:\n((?: .*\n)+)/m) ?? [];
  const flags = help.split(/\n(?! {3})/).flatMap((entry) => {
    const [, names, value = ""] = entry.match(/^ {2}((?:-\w, )?--[\w-]+)( <)?/) ?? [];
    const [, listed = ""] = entry.match(/\(choices:([^]*?)(?:default:|\))/) ?? [];
    const choices = [...listed.matchAll(/"([^"]+)"/g)].map(([, choice]) => choice);
    if (!names) return choices;
    return names.split(", ").flatMap((name) => [
      value ? `${name} VALUE` : name,
      ...choices.map((choice) => `${name} ${choice}`),
    ]);
  });
  const subcommands = [...commands.matchAll(/^ {2}([\w-]+)/gm)].map(([, name]) => name);
  return { flags, subcommands: subcommands.filter((name) => name !== "help") };
}
