import ts from "typescript";
import { describeFrom, examplesOfDoc, joinDocs } from "../../../model/prose.ts";
import { isComponentName, statusOfDoc } from "../../../model/status.ts";
import { declarationsBehind, docOfComponent } from "../../typescript/component_doc.ts";
import { ComponentProps } from "./component_props.ts";
import { exportsAreKnown, valueBehind, valueExports } from "../../typescript/exports.ts";
import { readImplementation } from "./implementation.ts";
import type { NamedTypes } from "../../typescript/named_types.ts";
import type { Compiled } from "../../typescript/program.ts";
import { asParts, type Described, type ExportReader } from "../../typescript/modules.ts";
import { AssignedParts, mappedParts, unknownPart } from "./untyped_parts.ts";
import type { PrunedAttributes } from "./prune_attributes.ts";
import type { PropFacts } from "./props.ts";
import { componentSignatures, isContext } from "./signatures.ts";
import { isPlatform, resolveAlias } from "../../typescript/nodes.ts";

const MAX_PART_DEPTH = 3;
const NEVER_A_PART = /^(prototype|displayName|propTypes|defaultProps|use[A-Z].*|__.*)$/;
/** Names that mark an export of type `any` as no component. */
const NOT_A_COMPONENT = /^[A-Z\d]*_[A-Z\d_]*$|^[A-Z\d]{5,}$|(Context|Schema|Store|Client)$/;

/** Turns an exported value into a component with its parts, or finds that it is none. */
export class ApiReader implements ExportReader {
  readonly #checker: ts.TypeChecker;
  readonly #props: ComponentProps;
  readonly #assigned: AssignedParts;
  readonly partNames = new Map<ts.Symbol, string>();

  constructor(compiled: Compiled, pruned: PrunedAttributes, readonly types: NamedTypes) {
    this.#checker = compiled.checker;
    this.#assigned = new AssignedParts(compiled);
    this.#props = new ComponentProps(compiled, pruned, types);
  }

  read(name: string, exported: ts.Symbol, holders: ts.Type[] = []): Described | undefined {
    const checker = this.#checker;
    const symbol = valueBehind(checker, exported);
    if (!symbol) return undefined;
    const whole = checker.getTypeOfSymbol(symbol);
    const type = whole.isUnion() ? checker.getNonNullableType(whole) : whole;
    const isOpaque = !!(type.flags & ts.TypeFlags.Any);
    if (isOpaque ? NOT_A_COMPONENT.test(name.split(".").at(-1)!) : isContext(type)) {
      return undefined;
    }

    const signatures = componentSignatures(checker, type);
    const mapped = isOpaque || type.getStringIndexType() ? mappedParts(checker, name, symbol) : [];
    const members = mapped.length > 0
      ? { found: mapped, complete: false }
      : this.#members(name, type, holders);
    for (const [key, value] of this.#assigned.of(symbol)) {
      if (type.getProperty(key) || holders.length >= MAX_PART_DEPTH) continue;
      const part = `${name}.${key}`;
      members.found.push(value && this.read(part, value, [...holders, type]) || unknownPart(part));
      if (value) this.partNames.set(resolveAlias(checker, value), part);
    }
    const namespace = signatures.length === 0 && (!isOpaque || mapped.length > 0);
    if (namespace && (members.found.length === 0 || /.Context$/.test(name))) return undefined;

    const declarations = declarationsBehind(checker, symbol);
    const source = namespace ? undefined : readImplementation(checker, declarations);
    const doc = docOfComponent(checker, exported, declarations, signatures[0]);
    const root = members.found.find((part) => part.name === `${name}.Root`);
    const { description, docs } = describeFrom(doc.text);
    const facts: PropFacts = namespace
      ? { propsComplete: false }
      : this.#props.read({ type, signatures, declarations, source });
    const roles = [...new Set([source, ...members.found].flatMap((one) => one?.roles ?? []))];
    return {
      name,
      description: description || root?.description || "",
      ...statusOfDoc(doc),
      ...facts,
      namespace: namespace || undefined,
      element: source?.element ?? facts.element,
      classes: source?.classes,
      parts: members.found.flatMap(asParts),
      partsComplete: members.complete && !isOpaque,
      examples: [...examplesOfDoc(doc), ...root?.examples ?? []],
      docs: joinDocs(docs, root?.docs),
      roles: roles.length > 0 ? roles : undefined,
    };
  }

  #members(
    name: string,
    type: ts.Type,
    holders: ts.Type[],
  ): { found: Described[]; complete: boolean } {
    const checker = this.#checker;
    const found: Described[] = [];
    if (!(type.flags & ts.TypeFlags.StructuredType)) return { found, complete: true };
    const isModule = !!type.symbol?.declarations?.some(ts.isSourceFile);
    const properties = isModule ? valueExports(checker, type.symbol) : type.getProperties();
    // A component may hold itself, as `Root`.
    if (holders.length >= MAX_PART_DEPTH || holders.includes(type)) {
      return { found, complete: !properties.some((one) => isComponentName(one.name)) };
    }
    const others = type.getStringIndexType();
    let complete = (!others || !!(others.flags & ts.TypeFlags.Never)) &&
      (!isModule || exportsAreKnown(checker, type.symbol));
    for (const property of properties) {
      const target = resolveAlias(checker, property);
      const isOwnValue = target.flags & ts.SymbolFlags.Value &&
        !property.declarations?.every(isPlatform);
      if (!isOwnValue || NEVER_A_PART.test(property.name)) continue;
      const part = isComponentName(property.name) &&
        this.read(`${name}.${property.name}`, property, [...holders, type]);
      if (part) {
        found.push(part);
        if (!this.partNames.has(target)) this.partNames.set(target, part.name);
        complete &&= part.partsComplete ||
          !part.namespace && part.parts.length === 0 && !part.props;
        continue;
      }
      // A context or lower-case component is not listed, yet compiles as a tag, so the list is open.
      const other = checker.getTypeOfSymbol(target);
      complete &&= !isContext(other) && componentSignatures(checker, other).length === 0;
    }
    return { found, complete };
  }
}
