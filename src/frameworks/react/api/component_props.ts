import ts from "typescript";
import type { Prop } from "../../../model/catalog.ts";
import { opened } from "../../../model/type_text.ts";
import { firstOfEach } from "../../../system/collections/groups.ts";
import { withRecipe } from "../../typescript/recipes.ts";
import { isTypedByMembers } from "./doc_params.ts";
import { jsxAttributes } from "./jsx_attributes.ts";
import { remember } from "../../../system/collections/remember.ts";
import { declarationsBehind } from "../../typescript/component_doc.ts";
import { resolveAlias } from "../../typescript/nodes.ts";
import { type Implementation, readImplementation } from "./implementation.ts";
import type { NamedTypes } from "../../typescript/named_types.ts";
import type { Compiled } from "../../typescript/program.ts";
import { readStatics, type Statics } from "./prop_types.ts";
import { type PropFacts, PropReader } from "./props.ts";
import type { PrunedAttributes } from "./prune_attributes.ts";
import { componentSignatures, propSetOf } from "./signatures.ts";
import { MissingTypes } from "../../typescript/missing_types.ts";
import { JAVASCRIPT_FILE } from "../../../syntax/script.ts";

interface Subject {
  type: ts.Type;
  /** None where its type is `any`. */
  signatures: ts.Signature[];
  declarations: ts.Node[];
  source?: Implementation;
}

const MAX_WRAPPERS = 4;
const NONE: readonly string[] = [];

const isInScript = (node: ts.Node): boolean => JAVASCRIPT_FILE.test(node.getSourceFile().fileName);

/** No compiler holds such a file's code to its types. */
const isInUncheckedFile = (node: ts.Node): boolean =>
  !node.getSourceFile().isDeclarationFile &&
  /^\s*\/\/ *@ts-nocheck\b/.test(node.getSourceFile().text);

/** A component's props from its types, and from its source where the types fall short. */
export class ComponentProps {
  readonly #compiled: Compiled;
  readonly #reader: PropReader;
  readonly #missing: MissingTypes;
  readonly #jsxAttributes: string[];
  readonly #attributeLists = new Map<readonly string[], string[]>();

  constructor(compiled: Compiled, pruned: PrunedAttributes, types: NamedTypes) {
    this.#compiled = compiled;
    this.#reader = new PropReader(compiled, pruned, types);
    this.#missing = new MissingTypes(compiled.checker);
    this.#jsxAttributes = jsxAttributes(compiled);
  }

  read(subject: Subject, hops = 0): PropFacts {
    const { checker, missing } = this.#compiled;
    const { type, declarations, source } = subject;
    const inScript = declarations.some(isInScript);
    const isUntyped = source ? source.untyped : inScript;
    const isUnchecked = !inScript && declarations.some(isInUncheckedFile);
    const lacksTypes = isUntyped || isUnchecked || this.#lacksTypes(subject);
    const statics = readStatics(checker, declarations);
    const typed: PropFacts = isUntyped
      ? { propsComplete: false }
      : this.#fromTypes(subject, lacksTypes);
    const isPartial = lacksTypes || !inScript && !!source && readsUntyped(source, typed);
    const validated = statics.props.filter(({ name }) => !typed.attributes?.includes(name))
      // Beside types, React's own add the names in `propTypes`, and the types say the rest.
      .map((prop) => isUntyped ? prop : unsure(prop));
    // JSX also takes what only `defaultProps` names.
    const defaulted = defaultPropsOf(checker, type).flatMap((one) => one.getProperties())
      .filter(({ name }) => !typed.attributes?.includes(name)).map(({ name }): Prop => ({
        name,
        type: "unknown",
      }));
    const own = uniqueByName([
      ...typed.props ?? [],
      ...validated,
      ...typed.propsComplete ? defaulted : [],
    ]);
    // No compiler holds a script to its doc comment, so its code has the last word.
    const isDocumented = !!source && inScript && !isUntyped;
    const read = source ? withImplementation(own, source, isPartial || isDocumented) : own;
    const passedOn = isUntyped && hops < MAX_WRAPPERS ? this.#passedOn(subject, hops) : [];
    const isGiven = defaultsOf(checker, type, statics);
    const isLoose = isDocumented && subject.signatures.some(isTypedByMembers);
    const props = (isUntyped ? uniqueByName([...read, ...passedOn]) : read).map((prop) => {
      if (isUnchecked) return unsure(prop);
      const isOptional = prop.required &&
        (isGiven?.(prop.name) || statics.connected || isUntyped && statics.enhanced ||
          isLoose && !statics.props.some(({ name, required }) => required && name === prop.name) ||
          (isUntyped || isDocumented) && prop.default !== undefined);
      return isOptional ? { ...prop, required: undefined } : prop;
    });
    const propsComplete = typed.propsComplete && !isPartial && missing.length === 0 &&
      !(inScript && statics.enhanced) && !(isDocumented && source.takesRest && !typed.attributes);
    return {
      ...typed,
      props: props.length > 0 || propsComplete ? props : undefined,
      propsComplete,
      attributes: propsComplete ? this.#withJsxAttributes(typed.attributes) : typed.attributes,
      needsOneOf: isGiven || statics.connected ? undefined : typed.needsOneOf,
    };
  }

  #withJsxAttributes(attributes: readonly string[] = NONE): readonly string[] | undefined {
    const all = this.#jsxAttributes.length === 0 ? attributes : remember(
      this.#attributeLists,
      attributes,
      () => [...new Set([...attributes, ...this.#jsxAttributes])].sort(),
    );
    return all.length > 0 ? all : undefined;
  }

  /** What an untyped wrapper takes for the component inside it. No compiler holds callers to that. */
  #passedOn({ source, signatures }: Subject, hops: number): Prop[] {
    const { checker } = this.#compiled;
    if (!source) {
      // As for `styled(Button)`, whose type a library works out.
      const sets = signatures.filter(({ declaration }) => declaration && !isInScript(declaration))
        .map((one) => propSetOf(checker, one, signatures.length > 1));
      return (sets.length > 0 && this.#reader.read(sets).props || []).map(unsure);
    }
    if (!source.forwards) return [];
    const { to, given } = source.forwards;
    const symbol = checker.getSymbolAtLocation(to);
    if (!symbol) return [];
    const target = resolveAlias(checker, symbol);
    const type = checker.getTypeOfSymbol(target);
    const declarations = declarationsBehind(checker, target);
    const inner = this.read({
      type,
      signatures: componentSignatures(checker, type),
      declarations,
      source: readImplementation(checker, declarations),
    }, hops + 1);
    return (inner.props ?? []).filter(({ name }) => !given.includes(name)).map(unsure);
  }

  #lacksTypes({ signatures, declarations }: Subject): boolean {
    if (signatures.length === 0) return true;
    const nodes = [...declarations, ...signatures.flatMap((one) => one.declaration ?? [])];
    // Source may also name a global type that is declared where dsx did not look.
    const mayLack = this.#compiled.unresolved.size > 0 ||
      declarations.some((node) => !node.getSourceFile().isDeclarationFile);
    return mayLack && nodes.some((node) => this.#missing.affect(node));
  }

  /** A wrong type argument, as in `forwardRef<Props>`, loses the props that the function itself declares. */
  #unlessLost(facts: PropFacts, source?: Implementation): PropFacts {
    const isEmpty = facts.propsComplete && !facts.props?.length &&
      (facts.attributes ?? []).every((name) => name === "key" || name === "ref");
    if (!isEmpty || !source?.propsNode) return facts;
    const type = this.#compiled.checker.getTypeAtLocation(source.propsNode);
    const own = this.#reader.read([{ type }]);
    return own.props?.length ? { props: own.props.map(unsure), propsComplete: false } : facts;
  }

  #fromTypes({ signatures, source }: Subject, isPartial: boolean): PropFacts {
    const sets = signatures.map((one) =>
      propSetOf(this.#compiled.checker, one, signatures.length > 1)
    );
    const facts = sets.length > 0 ? this.#reader.read(sets) : { propsComplete: false };
    if (!isPartial) return this.#unlessLost(facts, source);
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

/** Its code takes a prop that its type lacks, so the type is broken, as two copies of React's types make it. */
const readsUntyped = ({ destructured }: Implementation, typed: PropFacts): boolean =>
  !!typed.propsComplete &&
  destructured.keys().some((name) =>
    name !== "children" && name !== "ref" && !typed.attributes?.includes(name) &&
    !typed.props?.some((prop) => prop.name === name)
  );

/** The types of a component's `defaultProps`, also through `memo`. */
function defaultPropsOf(checker: ts.TypeChecker, component: ts.Type): ts.Type[] {
  const inner = component.getProperty("$$typeof") && component.getProperty("type");
  return [component, ...inner ? [checker.getTypeOfSymbol(inner)] : []]
    .flatMap((type) => type.getProperty("defaultProps") ?? [])
    .filter(({ flags }) => !(flags & ts.SymbolFlags.Optional))
    .map((symbol) => checker.getTypeOfSymbol(symbol));
}

/** JSX does not ask for a prop that `defaultProps` gives. */
function defaultsOf(
  checker: ts.TypeChecker,
  component: ts.Type,
  statics: Statics,
): ((name: string) => boolean) | undefined {
  const given = defaultPropsOf(checker, component);
  if (given.length + statics.defaults.size === 0) return undefined;
  return (name) =>
    statics.defaults.has(name) ||
    given.some((type) => type.flags & ts.TypeFlags.Any || type.getProperty(name));
}

/** A prop as advice: nothing says that it must be given, or that its values are all. */
const unsure = (prop: Prop): Prop =>
  opened(prop.required ? { ...prop, required: undefined } : prop);

const uniqueByName = (props: Prop[]): Prop[] => firstOfEach(props, ({ name }) => name);

/** Adds defaults and classes, and where the types fall short, the props that the code reads. */
function withImplementation(typed: Prop[], source: Implementation, addUntyped: boolean): Prop[] {
  const read = [...addUntyped ? source.destructured.keys() : []]
    .filter((name) => !/^(className|children|ref|style)$/.test(name))
    .map((name): Prop => ({ name, type: "unknown" }));
  return uniqueByName([...typed, ...read]).map((prop) => {
    const styled = withRecipe(prop, source.recipes);
    const fallback = source.destructured.get(prop.name) ?? styled.default;
    return fallback === styled.default ? styled : { ...styled, default: fallback };
  });
}
