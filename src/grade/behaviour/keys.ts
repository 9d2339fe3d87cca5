const CODES: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  Space: 32,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Delete: 46,
};
const MODIFIERS: Record<string, number> = { alt: 1, control: 2, ctrl: 2, meta: 4, shift: 8 };
const TEXTS: Record<string, string> = { Enter: "\r", Space: " " };

export interface KeyEvent {
  key: string;
  code?: string;
  windowsVirtualKeyCode?: number;
  text?: string;
  modifiers: number;
}

/** The fields of `Input.dispatchKeyEvent` for a character, or for a name such as Shift+Tab. */
export function keyEventOf(combination: string): KeyEvent {
  const held = combination.split(/\+(?=.)/);
  const last = held.pop()!;
  const name = Object.keys(CODES).find((one) => one.toLowerCase() === last.toLowerCase()) ??
    (last === " " ? "Space" : undefined);
  const bits = held.map((one) => MODIFIERS[one.toLowerCase()]);
  if ((!name && [...last].length > 1) || bits.some((bit) => !bit)) {
    const known = Object.keys(CODES).join(", ");
    throw new Error(`There is no key "${combination}"; use one character, or one of ${known}`);
  }
  const modifiers = bits.reduce((all, bit) => all | bit, 0);
  const text = (modifiers & ~MODIFIERS.shift) === 0 ? (name ? TEXTS[name] : last) : undefined;
  if (name) {
    const key = name === "Space" ? " " : name;
    return { key, code: name, windowsVirtualKeyCode: CODES[name], text, modifiers };
  }
  if (!/[a-z\d]/i.test(last)) return { key: last, text, modifiers };
  const upper = last.toUpperCase();
  const code = /\d/.test(last) ? `Digit${last}` : `Key${upper}`;
  return { key: last, code, windowsVirtualKeyCode: upper.charCodeAt(0), text, modifiers };
}
