import { LIMITS } from "../system/limits.ts";

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`$]*`|\/\/.*|\/\*[^]*?\*\//g;
const ROLES = new Uint8Array(128);
const [OPENS, CLOSES, ENDS, LINKS, ANGLE, SLASH, LETTER_E, NEWLINE] = [1, 2, 3, 4, 5, 6, 7, 8];
["([{", ")]}", ";,", "?.+*!&|=~-", "<", "/", "e", "\n"].forEach((characters, i) => {
  for (const character of characters) ROLES[character.charCodeAt(0)] = i + 1;
});

function roleAt(text: string, i: number): number {
  const role = ROLES[text.charCodeAt(i)];
  // Without semicolons, a line that starts with a word starts a statement.
  if (role === NEWLINE) return /[a-z]/.test(text[i + 1] ?? "") ? ENDS : 0;
  if (role === SLASH) return text[i + 1] === ">" ? CLOSES : 0;
  if (role !== ANGLE) return role;
  if (text[i + 1] === "/") return CLOSES;
  // After a name, `<` starts type arguments, which do not close as a tag does.
  return /^[^\w$]?<[A-Za-z>]/.test(text.slice(Math.max(0, i - 1), i + 2)) ? OPENS : LINKS;
}

/** Counts open brackets and tags, and the links of chains such as `a ? b : c ? d : …`. */
function exceeds(text: string, limit: number): boolean {
  const outer: number[] = [];
  let base = 0;
  let depth = 0;
  for (let i = 0; i < text.length && depth <= limit; i++) {
    if (!ROLES[text.charCodeAt(i)]) continue;
    const role = roleAt(text, i);
    if (role === OPENS) {
      outer.push(base, depth);
      base = ++depth;
    } else if (role === CLOSES) {
      depth = outer.pop() ?? 0;
      base = outer.pop() ?? 0;
    } else if (role === ENDS) {
      depth = base;
    } else if (role === LINKS) {
      depth++;
    } else if (role === LETTER_E && text[i + 1] === "l" && text.startsWith("else if", i)) {
      depth = ++base;
    }
  }
  return depth > limit;
}

/** The native parser recurses, and a stack overflow in it would take the whole process down. */
export function isTooDeep(text: string): boolean {
  const limit = LIMITS.scriptNesting;
  // Only these characters add depth, and counting them with a pattern is far quicker than the scan.
  if (text.length < limit || text.replace(/[^([{<?.+*!&|=~f-]+/g, "").length < limit) return false;
  return exceeds(text, limit) && exceeds(text.replace(STRING_OR_COMMENT, ""), limit);
}
