import type { Catalog } from "../../src/model/catalog.ts";

/** Writes tokens out as their values, wherever they are read: in functions, maps and sums too. */
export function withRawValues(text: string, { tokens }: Catalog): string {
  const values = new Map(tokens.map(({ name, value }) => [name, value]));
  const literal = (name: string): string | undefined =>
    /^(?:#[\da-f]+|(?:rgba?|hsla?|oklch)\([\d\s.,%/]+\)|[\d.]+(?:px|rem))$/i.exec(
      values.get(name) ?? "",
    )?.[0];
  let count = 0;
  // Every other one stays, as the rest of a file that someone has edited would.
  return text.replace(
    /var\((--[\w-]+)\)|(?<![\w.])([$@][\w-]+)(?![\w-]|\s*:)/g,
    (whole, property, variable) =>
      (count++ % 2 ? literal(property ?? variable) : undefined) ?? whole,
  );
}

/** Mistakes of each kind that `--fix` corrects in a script. */
export function withMistakes(text: string, { components }: Catalog, prefix?: string): string {
  const names = new Set(components.map(({ name }) => name));
  const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);
  let count = 0;
  text = text.replace(
    /<([A-Z]\w*)(\s+)([a-z]\w*)=(["'])([a-z]+)\4/g,
    (whole, tag, gap, prop, quote, value) => {
      if (!names.has(tag)) return whole;
      return `<${tag}${gap}${
        count++ % 2 ? `${capital(prop)}=${quote}${value}` : `${prop}=${quote}${capital(value)}`
      }${quote}`;
    },
  );
  text = text.replace(
    /(?<=[\s"'`:]|[a-z]{2}-)((?:[pm][xytblr]?|gap)-)([1-6])(?=[\s"'`;])/g,
    (_, root, step) => `${root}[${step * 4}px]`,
  );
  return prefix
    ? text.replace(new RegExp(`(?<=[\\s"'\`])${prefix}(?=[a-z]+(?:-[a-z]+)?[\\s"'\`])`, "g"), "")
    : text;
}
