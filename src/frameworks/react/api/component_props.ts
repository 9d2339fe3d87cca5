import ts from "typescript";
import type { Prop } from "../../../model/catalog.ts";
import type { Implementation } from "./implementation.ts";
import type { Compiled } from "../../typescript/program.ts";
import { readPropTypes } from "./prop_types.ts";
import { type PropFacts, PropReader } from "./props.ts";
import type { PrunedAttributes } from "./prune_attributes.ts";
import { propSetOf } from "./signatures.ts";
import { MissingTypes } from "../../typescript/missing_types.ts";

interface Subject {
  type: ts.Type;
  /** None where its type is `any`. */
  signatures: ts.Signature[];
  declarations: ts.Node[];
  source?: Implementation;
}

const isInScript = (node: ts.Node): boolean => /\.[cm]?jsx?$/.test(node.getSourceFile().fileName);

/** A component's props from its types, and from its source where the types fall short. */
export class ComponentProps {
  readonly #compiled: Compiled;
  readonly #reader: PropReader;
  readonly #missing: MissingTypes;

  constructor(compiled: Compiled, pruned: PrunedAttributes) {
    this.#compiled = compiled;
    this.#reader = new PropReader(compiled.checker, pruned);
    this.#missing = new MissingTypes(compiled.checker);
  }

  read(subject: Subject): PropFacts {
    const { checker } = this.#compiled;
    const { type, declarations, source } = subject;
    const isUntyped = source ? source.untyped : declarations.some(isInScript);
    const isPartial = isUntyped || this.#lacksTypes(subject);
    const facts: PropFacts = isUntyped
      ? { props: readPropTypes(checker, declarations), propsComplete: false }
      : this.#fromTypes(subject, isPartial);
    const props = source
      ? withImplementation(facts.props ?? [], source, isPartial)
      : facts.props ?? [];
    const isKnown = props.length > 0 || facts.propsComplete;
    return withDefaultProps(checker, type, { ...facts, props: isKnown ? props : undefined });
  }

  #lacksTypes({ signatures, declarations }: Subject): boolean {
    if (signatures.length === 0) return true;
    const nodes = [...declarations, ...signatures.flatMap((one) => one.declaration ?? [])];
    return this.#compiled.unresolved.size > 0 && nodes.some((node) => this.#missing.affect(node));
  }

  #fromTypes({ signatures, source }: Subject, isPartial: boolean): PropFacts {
    const sets = signatures.map((one) =>
      propSetOf(this.#compiled.checker, one, signatures.length > 1)
    );
    const facts = sets.length > 0 ? this.#reader.read(sets) : { propsComplete: false };
    if (!isPartial) return facts;
    const pieces = source?.propsNode && !facts.props?.length
      ? this.#missing.knownPieces(source.propsNode)
      : [];
    const recovered = pieces.flatMap((type) => this.#reader.read([{ type }]).props ?? []);
    return {
      ...facts,
      props: uniqueByName([...facts.props ?? [], ...recovered]),
      propsComplete: false,
    };
  }
}

/** JSX does not ask for a prop that `defaultProps` gives. */
function withDefaultProps(
  checker: ts.TypeChecker,
  component: ts.Type,
  facts: PropFacts,
): PropFacts {
  const defaults = component.getProperty("defaultProps");
  if (!defaults || defaults.flags & ts.SymbolFlags.Optional) return facts;
  const given = checker.getTypeOfSymbol(defaults);
  const isGiven = (name: string): boolean =>
    !!(given.flags & ts.TypeFlags.Any || given.getProperty(name));
  const props = facts.props?.map((prop) =>
    prop.required && isGiven(prop.name) ? { ...prop, required: undefined } : prop
  );
  return { ...facts, props, needsOneOf: undefined };
}

function uniqueByName(props: Prop[]): Prop[] {
  return props.filter((prop, i) => props.findIndex(({ name }) => name === prop.name) === i);
}

/** Adds defaults and classes, and where the types fall short, the props that the code reads. */
function withImplementation(typed: Prop[], source: Implementation, addUntyped: boolean): Prop[] {
  const read = [...addUntyped ? source.destructured.keys() : []]
    .filter((name) => !/^(className|children|ref|style)$/.test(name))
    .map((name): Prop => ({ name, type: "unknown" }));
  return uniqueByName([...typed, ...read]).map((prop) => {
    const recipe = source.recipes.find(({ variants }) => variants.has(prop.name));
    const classes = recipe?.variants.get(prop.name);
    const fallback = source.destructured.get(prop.name) ?? recipe?.defaults.get(prop.name) ??
      prop.default;
    if (!classes && fallback === prop.default) return prop;
    const values = Object.keys(classes ?? {}).filter((value) =>
      value !== "true" && value !== "false"
    );
    const choices = /^(unknown|any)$/.test(prop.type) && values.length > 0 &&
      { type: values.map((value) => JSON.stringify(value)).join(" | "), values };
    return { ...prop, ...choices, default: fallback, classes };
  });
}
