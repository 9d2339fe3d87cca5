/** An opening tag, or an import statement: what an error is attributed to. */
export interface Unit {
  start: number;
  end: number;
  text: string;
  /** Absent for an import. */
  tag?: string;
}

const BRACES = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\})*\}`;
const UNIT = new RegExp(
  String.raw`<!--[^]*?-->|<style\b[^]*?</style>|\bimport\s[^;"']*?from\s*["'][^"']+["']|` +
    String.raw`(?<![\w$.)\]])<([A-Za-z][\w.-]*)(?:\s(?:"[^"]*"|'[^']*'|${BRACES}|[^<>"'{])*|/)?>`,
  "g",
);
const ATTRIBUTE = new RegExp(
  String.raw`\s([^\s=/>{]+)(?:=("[^"]*"|'[^']*'|${BRACES}))?|${BRACES}`,
  "g",
);
const FOREIGN_PROPS = ["isRounded", "colorScheme", "leftAddon", "kindOf", "fullBleed"];
const FOREIGN_VALUES = ["destructive-soft", "huge", "brandy", "extra-small"];

export function unitsOf(text: string): Unit[] {
  return [...text.matchAll(UNIT)].filter(([whole]) => !/^<(?:!|style\b)/.test(whole))
    .map(({ 0: whole, 1: tag, index }) => ({
      start: index,
      end: index + whole.length,
      text: whole,
      tag,
    }));
}

export type Dialect = "vue" | "svelte" | "angular";

interface Syntax {
  bound(name: string, expression: string): string;
  /** An event that no component has, where the checker can tell. */
  event?: string;
  model: [written: RegExp, foreign: string];
}

const SYNTAXES: Record<Dialect, Syntax> = {
  vue: {
    bound: (name, expression) => `:${name}="${expression}"`,
    event: '@dismissed="() => {}"',
    model: [/ v-model(?==)/, " v-model:chosen"],
  },
  svelte: {
    bound: (name, expression) => `${name}={${expression}}`,
    event: "on:dismissed={() => {}}",
    model: [/ bind:(?!this)\w+(?==)/, " bind:chosen"],
  },
  angular: {
    bound: (name, expression) => `[${name}]="${expression}"`,
    model: [/ \[\(\w+\)\](?==)/, " [(chosen)]"],
  },
};

/** The mistakes that agents make in a tag, chosen from its text alone so that the catalog has no say. */
export function mistakesIn(
  { text, tag }: Unit,
  turn: number,
  dialect: Dialect,
): [kind: string, text: string][] {
  const { bound, event, model: [modelPattern, foreignModel] } = SYNTAXES[dialect];
  const spliced = (start: number, length: number, put: string): string =>
    text.slice(0, start) + put + text.slice(start + length);
  const added = (put: string): string => spliced(tag!.length + 1, 0, ` ${put}`);
  const props = [...text.matchAll(ATTRIBUTE)].filter(([, name]) =>
    name && /^[:[]?[a-z][\w-]*\]?$/.test(name) && !/^[:[]?(?:v-|on|key|ref|aria-|data-)/.test(name)
  );
  const worded = props.find(([, name, value]) =>
    /^"[a-z-]+"$/.test(value) && !/[:[]|class|id$|name/i.test(name)
  );
  const [prop, value] = [FOREIGN_PROPS, FOREIGN_VALUES].map((all) => all[turn % all.length]);
  // Angular's compiler passes over an attribute that is not bound.
  const invented = dialect === "angular" ? bound(prop, "true") : `${prop}="yes"`;
  const mistakes: [string, string][] = [["invented prop", added(invented)]];
  if (event) mistakes.push(["invented event", added(event)]);
  if (worded) {
    const [whole, name, written] = worded;
    const choice = `'a'.length ? '${written.slice(1, -1)}' : '${value}'`;
    const replaced = (put: string): string => spliced(worded.index, whole.length, ` ${put}`);
    mistakes.push(
      ["foreign value", replaced(`${name}="${value}"`)],
      ["value in a ternary", replaced(bound(name, choice))],
    );
  }
  const [first, last] = [props[0], props.at(-1)];
  if (last) {
    mistakes.push(
      ["misspelt prop", spliced(last.index + 1 + last[1].replace("]", "").length, 0, "z")],
      ["dropped prop", spliced(first.index, first[0].length, "")],
    );
  }
  const model = modelPattern.exec(text);
  if (model) mistakes.push(["foreign model", spliced(model.index, model[0].length, foreignModel)]);
  return mistakes;
}
