import type { Node } from "oxc-parser";
import { parseScript } from "../../syntax/script_parser.ts";
import type { Script } from "../../syntax/script.ts";

type Shape = "expression" | "statements" | "pattern";

interface Piece {
  node: Node;
  shape: Shape;
  start: number;
  text: string;
}

/** What makes each shape an expression. The line break ends a comment. */
const WRAPPERS: Record<Shape, [before: string, after: string]> = {
  expression: ["(", "\n)"],
  statements: ["(async $event=>{", "\n})"],
  pattern: ["((", "\n)=>0)"],
};

function shift(value: object, by: number): void {
  const fields = value as Record<string, unknown> & Partial<Node>;
  if (typeof fields.start === "number") {
    fields.start += by;
    fields.end! += by;
  }
  for (const key in fields) {
    const inner = fields[key];
    if (typeof inner === "object" && inner !== null) shift(inner, by);
  }
}

/**
 * The code in one file's markup. Each method gives an empty node, which `parse` fills, since one
 * call of the parser for all costs much less than one for each. `start` is where `text` is written.
 */
export class Expressions {
  readonly #pieces: Piece[] = [];

  expression(start: number, text: string): Node {
    return this.#add("expression", start, text);
  }

  /** The body of a handler, as a function. */
  statements(start: number, text: string): Node {
    return this.#add("statements", start, text);
  }

  /** A parameter: a name, or a destructuring. */
  pattern(start: number, text: string): Node {
    return this.#add("pattern", start, text);
  }

  /** Gives the first syntax error, if there is one. */
  parse(options: { lean: boolean }): Script["error"] {
    if (this.#pieces.length === 0 || !fill(this.#pieces, options)) return undefined;
    let first: Script["error"];
    for (const piece of this.#pieces) {
      const message = fill([piece], options);
      if (message) first ??= { message, offset: piece.start };
    }
    return first;
  }

  #add(shape: Shape, start: number, text: string): Node {
    const node = { type: "EmptyStatement", start, end: start + text.length } as Node;
    this.#pieces.push({ node, shape, start, text });
    return node;
  }
}

/** Fills the nodes of `pieces`, or gives the reason why they do not parse. */
function fill(pieces: Piece[], options: { lean: boolean }): string | undefined {
  let source = "";
  const offsets = pieces.map(({ shape, text }) => {
    const [before, after] = WRAPPERS[shape];
    const offset = source.length + before.length;
    source += `${before}${text}${after};`;
    return offset;
  });
  const { program: { body }, errors } = parseScript("markup.mts", source, options);
  if (errors.length > 0) return errors[0].message;
  if (body.length !== pieces.length) return "Expected one expression";
  pieces.forEach(({ node, shape, start, text }, index) => {
    const { expression } = body[index] as { expression: Node & { params?: Node[] } };
    const parsed = shape === "pattern" ? expression.params?.[0] : expression;
    if (!parsed) return;
    shift(parsed, start - offsets[index]);
    // A handler's scope must not reach into the markup round it.
    Object.assign(node, parsed, shape === "statements" && { start, end: start + text.length });
  });
}
