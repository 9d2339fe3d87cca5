const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`|\|\||[^]/g;

/** A template's expression as JavaScript of the same length. What a pipe gives cannot be told. */
export function withoutPipes(expression: string): string {
  if (!expression.includes("|")) return expression;
  let code = "";
  /** How deep the brackets are inside the pipe that is being left out, if one is. */
  let depth: number | undefined;
  let owed = "";
  for (const [token] of expression.matchAll(TOKEN)) {
    if (depth === 0 && /^[)\]},;]$/.test(token)) depth = undefined;
    if (depth !== undefined) {
      depth += /^[([{]$/.test(token) ? 1 : /^[)\]}]$/.test(token) ? -1 : 0;
      code += owed.padEnd(token.length);
      owed = "";
    } else {
      code += token;
      if (token === "|") [depth, owed] = [0, "_"];
    }
  }
  return code;
}
