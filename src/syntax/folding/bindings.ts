import type { Node } from "oxc-parser";
import { remember } from "../../system/collections/remember.ts";
import { UNREADABLE } from "../plain_data.ts";
import type { Binding, Step } from "../scope.ts";
import type { Script } from "../script.ts";
import { dataAt, dataOf, isUnreadable, memberOf } from "./data.ts";
import type { Folding } from "./folding.ts";
import { applyChanges } from "./statements.ts";

const MAX_EXPORTS = 2000;

/** Where an expression is folded: in a module, or in one call of a function in it. */
export interface Frame {
  script: Script;
  values: Map<Binding, unknown>;
  /** In a module: the statements that have had their effect. */
  followed?: Set<Node>;
  call?: { of: Node & { params: Node[] }; args: unknown[]; outer: Frame };
}

/** The frame of the function that declares `binding`, or else of its module. */
export function frameOf({ parameter, init, later }: Binding, frame: Frame): Frame {
  const node = parameter?.of ?? init ?? later?.[0];
  if (!node) return frame;
  const isIn = ({ of }: NonNullable<Frame["call"]>): boolean =>
    node.start >= of.start && node.end <= of.end && init !== of;
  while (frame.call && !isIn(frame.call)) frame = frame.call.outer;
  return frame;
}

/** What names stand for: variables, parameters and imports. */
export class Bindings {
  readonly #modules = new Map<Script, Frame>();

  constructor(private readonly folding: Folding) {}

  moduleFrame(script: Script): Frame {
    this.folding.sources.used.add(script.path);
    return remember(this.#modules, script, () => ({ script, values: new Map() }));
  }

  valueOf(binding: Binding, from: Frame): unknown {
    const frame = frameOf(binding, from);
    if (frame.values.has(binding)) return frame.values.get(binding);
    // Set first, so that a definition that refers to itself ends as unreadable.
    frame.values.set(binding, UNREADABLE);
    const step = (value: unknown, one: Step): unknown => this.#step(value, one, frame);
    frame.values.set(binding, binding.steps.reduce(step, this.#source(binding, frame)));
    if (!frame.call && !binding.imported) applyChanges(binding, frame, this.folding);
    return frame.values.get(binding);
  }

  /** Gives a loop's variable its part of `item`. Its first `skipped` steps lead from the list to that. */
  setFrom(item: unknown, binding: Binding, frame: Frame, skipped: number): void {
    const step = (value: unknown, one: Step): unknown => this.#step(value, one, frame);
    frameOf(binding, frame).values.set(binding, binding.steps.slice(skipped).reduce(step, item));
  }

  /** What `importer` gets as `name` from a module; all of it for `*`. */
  imported(specifier: string, name: string, importer: string): unknown {
    const script = this.folding.sources.imported(specifier, importer);
    if (!script) return UNREADABLE;
    return name === "*" ? this.#namespace(script) : this.exported(script, name);
  }

  exported(script: Script, name: string): unknown {
    const home = this.#exporters(script).find(({ exports }) => exports.has(name));
    if (home) return this.valueOf(home.exports.get(name)!, this.moduleFrame(home));
    // CommonJS and JSON have one export, whose members are imported by name.
    const whole = script.exports.has("default") ? this.exported(script, "default") : UNREADABLE;
    return memberOf(whole, name) ?? UNREADABLE;
  }

  exportedNames(script: Script, throughStars = true): string[] {
    const scripts = throughStars ? [...this.#exporters(script)] : [script];
    return scripts.flatMap(({ exports }) => [...exports.keys()]);
  }

  /** A module, and those that it exports whole. Lazy, since most names are found early. */
  *#exporters(script: Script, seen = new Set<Script>()): Generator<Script> {
    if (seen.has(script)) return;
    seen.add(script);
    if (script.starExports.length > 0) this.folding.sources.used.add(script.path);
    yield script;
    for (const star of script.starExports) {
      const target = this.folding.sources.imported(star, script.path);
      if (target) yield* this.#exporters(target, seen);
    }
  }

  #namespace(script: Script): unknown {
    const names = this.exportedNames(script);
    if (names.length === 0 || names.length > MAX_EXPORTS) return UNREADABLE;
    if (names.join() === "default") {
      // What CommonJS exports whole can be a function.
      const whole = this.exported(script, "default");
      return typeof whole === "function" ? whole : dataAt(whole);
    }
    return dataOf(names.map((name) => [name, this.exported(script, name)]));
  }

  #source({ imported, parameter, init, later }: Binding, frame: Frame): unknown {
    const { script, call } = frame;
    if (imported) return this.imported(imported.specifier, imported.name, script.path);
    if (!parameter) return init ? this.folding.value(init, frame) : later ? undefined : UNREADABLE;
    const { of, index, fallback } = parameter;
    if (call?.of !== of) return this.#or(UNREADABLE, fallback, frame);
    if (call.of.params[index].type === "RestElement") return call.args.slice(index);
    return this.#or(call.args[index], fallback, frame);
  }

  #step(value: unknown, { key, without, fallback }: Step, frame: Frame): unknown {
    if (without) {
      return dataOf(Object.entries(dataAt(value)).filter(([name]) => !without.includes(name)));
    }
    return this.#or(key === undefined ? UNREADABLE : memberOf(value, key), fallback, frame);
  }

  #or(value: unknown, fallback: Node | undefined, frame: Frame): unknown {
    if (!fallback || value !== undefined && !isUnreadable(value)) return value;
    const usual = this.folding.value(fallback, frame);
    return value === undefined ? usual : this.folding.guess(usual, frame);
  }
}
