import type { Node } from "oxc-parser";
import { partitionPoint } from "../system/collections/partition_point.ts";

/** One level of a destructuring pattern. */
export interface Step {
  /** Absent where it could be any member, as in `for (const item of list)`. */
  key?: string;
  /** For a rest element: the keys that were taken out before it. */
  without?: string[];
  fallback?: Node;
}

export interface Binding {
  /** What it is initialised with, before `steps`. */
  init?: Node;
  /** It is declared with `const`. */
  constant?: boolean;
  imported?: { specifier: string; name: string };
  parameter?: { of: Node; index: number; fallback?: Node };
  steps: Step[];
  /** Whatever is assigned or pushed to it later. */
  later?: Node[];
}

/** Scopes are found by offset, so that the syntax tree needs no parent links. */
export class Scope {
  readonly #names = new Map<string, Binding>();
  readonly #children: Scope[] = [];

  constructor(readonly start: number, readonly end: number, readonly parent?: Scope) {
    if (!parent) return;
    // Decorators and computed keys can be visited out of source order.
    let place = parent.#children.length;
    while (place > 0 && parent.#children[place - 1].start > start) place--;
    parent.#children.splice(place, 0, this);
  }

  declare(name: string, binding: Binding): void {
    this.#names.set(name, binding);
  }

  /** A type has no value, and gives way to a value of the same name. */
  declareType(name: string): void {
    if (!this.#names.has(name)) this.declare(name, { steps: [] });
  }

  /** Declares each name in a pattern, with the route from `source` to it. */
  declarePattern(pattern: Node, source: Omit<Binding, "steps">, steps: Step[] = []): void {
    const descend = (inner: Node, step: Step): void => {
      const defaulted = inner.type === "AssignmentPattern";
      const next = defaulted ? { ...step, fallback: inner.right } : step;
      this.declarePattern(defaulted ? inner.left : inner, source, [...steps, next]);
    };
    if (pattern.type === "Identifier") this.declare(pattern.name, { ...source, steps });
    else if (pattern.type === "ObjectPattern") {
      const without: string[] = [];
      for (const property of pattern.properties) {
        if (property.type === "RestElement") descend(property.argument, { without });
        else {
          const key = keyOf(property);
          if (key !== undefined) without.push(key);
          descend(property.value, { key });
        }
      }
    } else if (pattern.type === "ArrayPattern") {
      pattern.elements.forEach((element, index) => {
        if (element?.type === "RestElement") this.declarePattern(element.argument, {});
        else if (element) descend(element, { key: String(index) });
      });
    }
  }

  /** What `name` means at `offset`. */
  lookUp(name: string, offset: number): Binding | undefined {
    const inner = this.#childAt(offset);
    return inner?.lookUp(name, offset) ?? this.#names.get(name);
  }

  #childAt(offset: number): Scope | undefined {
    const child = this.#children[partitionPoint(this.#children, ({ end }) => end <= offset)];
    return child && child.start <= offset ? child : undefined;
  }
}

/** A property's key, where it is written out. */
export function keyOf({ key, computed }: { key: Node; computed: boolean }): string | undefined {
  if (key.type === "Literal") return String(key.value);
  return !computed && key.type === "Identifier" ? key.name : undefined;
}
