import { isRecord, textOf } from "../../project/packages.ts";
import { remember } from "../../system/collections/remember.ts";
import { calculated } from "../css/arithmetic.ts";
import { modified } from "./color_modifier.ts";
import { cssText, InvalidValue } from "./css_text.ts";
import { inMode, nodeAt, pathOf, type WrittenToken } from "./token_tree.ts";

const MAX_HOPS = 40;
const MAX_LENGTH = 1000;
const MAX_PARTS = 400;

/** An alias that leads to no token, or round in a loop. */
export class BrokenAlias extends Error {}

/** A value with its aliases replaced, and the type that it declares or inherits through them. */
interface Resolved {
  value: unknown;
  type?: string;
}

/** The values of a set of tokens in one mode. Each method throws `BrokenAlias` or `InvalidValue`. */
export class TokenValues {
  readonly #resolved = new Map<WrittenToken, Resolved | Error>();
  #hops = 0;

  constructor(readonly tokens: Map<string, WrittenToken>, private readonly dark: boolean) {}

  resolved(token: WrittenToken): Resolved {
    const result = remember(this.#resolved, token, () => {
      this.#resolved.set(token, new BrokenAlias());
      if (this.#hops > MAX_HOPS) return new BrokenAlias();
      this.#hops++;
      try {
        return this.#resolve(token);
      } catch (error) {
        if (error instanceof BrokenAlias || error instanceof InvalidValue) return error;
        throw error;
      } finally {
        this.#hops--;
      }
    });
    if (result instanceof Error) throw result;
    return result;
  }

  css(token: WrittenToken): string {
    const { value, type } = this.resolved(token);
    const text = cssText(value, type);
    if (text.length > MAX_LENGTH) throw new InvalidValue();
    return text;
  }

  #resolve({ node: written, type }: WrittenToken): Resolved {
    const node = inMode(written, this.dark);
    const found = this.#replaced(node.$value);
    const result = { value: found.value, type: type ?? found.type };
    if (partsIn(result.value) > MAX_PARTS) throw new InvalidValue();
    const modifier = nodeAt(node, ["$extensions", "studio.tokens", "modify"]) ??
      (typeof node.alpha === "number" ? { type: "alpha", value: node.alpha } : undefined);
    if (!isRecord(modifier) || result.type && result.type !== "color") return result;
    const text = (part: unknown, as?: string): string => cssText(this.#replaced(part).value, as);
    const value = modified(cssText(result.value, "color"), {
      type: String(modifier.type),
      amount: Number(calculated(text(modifier.value))),
      space: String(modifier.space),
      color: modifier.color ? text(modifier.color, "color") : undefined,
    });
    if (!value) throw new InvalidValue();
    return { value, type: "color" };
  }

  /** What a path names: a token, or a part of its value. Some tools begin it with the set's name. */
  #at(path: string[]): Resolved {
    for (const start of [0, 1]) {
      for (let end = path.length; end > start; end--) {
        const name = path.slice(start, end).join(".");
        const token = this.tokens.get(name) ??
          (end === path.length && this.tokens.get(`${name}.$root`));
        if (!token) continue;
        const whole = this.resolved(token);
        const rest = path.slice(end + Number(/^\$?value$/.test(path[end] ?? "")));
        const part = nodeAt(whole.value, rest);
        if (part !== undefined) return rest.length > 0 ? { value: part } : whole;
      }
    }
    throw new BrokenAlias();
  }

  #replaced(value: unknown): Resolved {
    if (Array.isArray(value)) return { value: value.map((one) => this.#replaced(one).value) };
    if (isRecord(value)) {
      const pointer = textOf(value.$ref);
      if (pointer) return this.#at(pathOf(pointer));
      const fields = Object.entries(value).map(([key, one]) => [key, this.#replaced(one).value]);
      return { value: Object.fromEntries(fields) };
    }
    if (typeof value !== "string") return { value };
    const whole = /^\{([^{}]+)\}$|^\$([a-z][\w-]*(?:\.[\w-]+)+)$/i.exec(value.trim());
    if (whole) return this.#at(pathOf(whole[1] ?? whole[2]));
    let type: string | undefined;
    const text = value.replace(/\{([^{}]+)\}/g, (_, name) => {
      const found = this.#at(pathOf(name));
      type ??= /color/.test(found.type ?? "") ? undefined : found.type;
      // A bare number stays bare, so that it can be a factor.
      return typeof found.value === "object"
        ? cssText(found.value, found.type)
        : calculated(String(found.value)) ?? String(found.value);
    });
    if (text.length > MAX_LENGTH) throw new InvalidValue();
    return { value: text, type: calculated(text) ? type : undefined };
  }
}

/** Counts no further than the limit, since aliases can share parts. */
function partsIn(value: unknown): number {
  const pending = [value];
  for (const one of pending) {
    if (pending.length > MAX_PARTS) break;
    if (typeof one === "object" && one) pending.push(...Object.values(one).slice(0, MAX_PARTS));
  }
  return pending.length;
}
