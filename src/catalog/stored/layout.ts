/** Keys whose value starts a new line, and those among them with a line for each item. */
const OWN_LINE = new Set(["description", "classes", "docs", "stories", "phrases", "concepts"]);
const ITEM_A_LINE = new Set([
  "props",
  "parts",
  "examples",
  "inputs",
  "definitions",
  "families",
  "elements",
  "calls",
  "fields",
]);

function block(open: string, lines: string[], close: string, indent: string): string {
  if (lines.length === 0) return open + close;
  return `${open}\n${lines.map((line) => `${indent} ${line}`).join(",\n")}\n${indent}${close}`;
}

const entriesOf = (value: object): [string, unknown][] =>
  Object.entries(value).filter(([, one]) => one !== undefined);

function record(value: unknown, indent: string, isLeaf = false): string {
  if (isLeaf || typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return block("[", value.map((one) => JSON.stringify(one)), "]", indent);
  const fields = entriesOf(value).map(([key, one], i) => {
    const isLong = Array.isArray(one) ? one.length > 0 : one !== "";
    const items = ITEM_A_LINE.has(key) && Array.isArray(one) &&
      block(
        "[",
        one.map((item) => record(item, `${indent}  `, key !== "parts")),
        "]",
        `${indent} `,
      );
    const breaks = i > 0 && isLong && (items || OWN_LINE.has(key));
    return `${breaks ? `\n${indent} ` : ""}${JSON.stringify(key)}:${items || JSON.stringify(one)}`;
  });
  return `{${fields.join(",")}}`;
}

/** The members of a JSON object, laid out so that one change is one line of a diff. */
export function layOut(data: object): string {
  return entriesOf(data).map(([key, value]) => {
    const isLeaf = key === "tokens" || key === "modules" || key === "attributeSets";
    const item = (one: unknown): string => record(one, " ", isLeaf);
    const body = Array.isArray(value)
      ? block("[", value.map(item), "]", "")
      : typeof value === "object" && value
      ? block(
        "{",
        entriesOf(value).map(([name, one]) => `${JSON.stringify(name)}:${item(one)}`),
        "}",
        "",
      )
      : JSON.stringify(value);
    return `${JSON.stringify(key)}: ${body}`;
  }).join(",\n");
}
