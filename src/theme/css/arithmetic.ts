interface Measure {
  amount: number;
  unit: string;
}

const PIECE = /\s*(\d*\.?\d+(?:e-?\d+)?[a-z%]*|[a-z][a-z.]*\(|[-+*/^(),])/giy;
const MAX_LENGTH = 400;

const FUNCTIONS = new Map<string, (...amounts: number[]) => number>([
  ["", (amount) => amount],
  ["round", Math.round],
  ["floor", Math.floor],
  ["ceil", Math.ceil],
  ["abs", Math.abs],
  ["sqrt", Math.sqrt],
  ["pow", Math.pow],
  ["min", Math.min],
  ["max", Math.max],
  ["roundto", (amount, digits = 0) => Math.round(amount * 10 ** digits) / 10 ** digits],
]);

const NONE: Measure = { amount: NaN, unit: "" };

/** The one unit among `measures`, or NaN for the amount if they have two. */
function inOneUnit(amount: number, measures: Measure[]): Measure {
  const [unit = "", other] = new Set(measures.map(({ unit }) => unit).filter(Boolean));
  return other ? NONE : { amount, unit };
}

function apply(operator: string, left: Measure, right: Measure): Measure {
  const [a, b] = [left.amount, right.amount];
  if (operator === "/" && left.unit === right.unit) return { amount: a / b, unit: "" };
  const amount = { "+": a + b, "-": a - b, "*": a * b, "/": a / b, "^": a ** b }[operator]!;
  return inOneUnit(amount, [left, right]);
}

/** Works out `2 * 8px + 4px`, as Sass, Less and design tools write it. Undefined for anything else. */
export function calculated(text: string): string | undefined {
  const matches = text.length > MAX_LENGTH ? [] : [...text.trim().matchAll(PIECE)];
  // `0 -4px` is two values.
  if (matches.map(([all]) => all).join("") !== text.trim() || /[\w%)] +-[\d.]/.test(text)) return;
  const pieces = matches.map(([, piece]) => piece);
  const take = (...options: string[]): string | undefined =>
    options.includes(pieces[0]) ? pieces.shift() : undefined;
  const chain = (operand: () => Measure, ...operators: string[]) => (): Measure => {
    let result = operand();
    for (let operator; (operator = take(...operators));) {
      result = apply(operator, result, operand());
    }
    return result;
  };
  function single(): Measure {
    if (take("-")) return apply("*", { amount: -1, unit: "" }, single());
    const piece = pieces.shift() ?? "";
    if (!piece.endsWith("(")) {
      return { amount: parseFloat(piece), unit: /[a-z%]*$/i.exec(piece)![0] };
    }
    const args = [sum()];
    while (take(",")) args.push(sum());
    if (!take(")")) return NONE;
    const name = piece.slice(0, -1).replace(/^math\./, "").toLowerCase();
    if (name === "div" && args.length === 2) return apply("/", args[0], args[1]);
    if (name === "" && args.length > 1) return NONE;
    return inOneUnit(FUNCTIONS.get(name)?.(...args.map(({ amount }) => amount)) ?? NaN, args);
  }
  const sum: () => Measure = chain(chain(chain(single, "^"), "*", "/"), "+", "-");
  const { amount, unit } = sum();
  return pieces.length === 0 && Number.isFinite(amount)
    ? `${Number(amount.toFixed(4))}${unit}`
    : undefined;
}
