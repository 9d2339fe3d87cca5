import ts from "typescript";

// What the checker can do but does not publish. TypeScript is pinned, and tests cover each use.

interface Links {
  target?: ts.Symbol;
  type?: ts.Type;
  mapper?: { kind: number; sources: readonly ts.Type[]; targets: readonly ts.Type[] };
  mappedType?: { declaration: ts.MappedTypeNode };
  syntheticOrigin?: ts.Symbol;
  containingType?: ts.UnionOrIntersectionType;
}

type Transient = ts.Symbol & { links: Links };

interface InternalChecker {
  createSymbol(flags: ts.SymbolFlags, name: string, checkFlags?: number): Transient;
  getTypeOnlyAliasDeclaration(symbol: ts.Symbol): ts.Node | undefined;
}

const INSTANTIATED = 1;
const ARRAY_MAPPER = 1;

/** `type` with each of `sources` replaced by its match in `targets`. */
export function instantiate(
  checker: ts.TypeChecker,
  type: ts.Type,
  sources: readonly ts.Type[],
  targets: readonly ts.Type[],
): ts.Type {
  if (sources.length === 0) return type;
  const { createSymbol } = checker as unknown as InternalChecker;
  const generic = createSymbol(ts.SymbolFlags.Property, "generic");
  generic.links.type = type;
  const instance = createSymbol(ts.SymbolFlags.Property, "instance", INSTANTIATED);
  instance.links.target = generic;
  instance.links.mapper = { kind: ARRAY_MAPPER, sources, targets };
  return checker.getTypeOfSymbol(instance);
}

export function isTypeOnlyExport(checker: ts.TypeChecker, symbol: ts.Symbol): boolean {
  return !!(checker as unknown as InternalChecker).getTypeOnlyAliasDeclaration(symbol);
}

function copiesTypes({ type, typeParameter, nameType }: ts.MappedTypeNode): boolean {
  if (nameType || !type || !ts.isIndexedAccessTypeNode(type)) return false;
  const { indexType } = type;
  return ts.isTypeReferenceNode(indexType) && ts.isIdentifier(indexType.typeName) &&
    indexType.typeName.text === typeParameter.name.text;
}

/** The property that Pick, Omit and the like copied this one from. Asking for its type is cheaper. */
export function originOf(property: ts.Symbol): ts.Symbol {
  const { mappedType, syntheticOrigin } = (property as Partial<Transient>).links ?? {};
  const isCopy = mappedType && syntheticOrigin && copiesTypes(mappedType.declaration);
  return isCopy ? originOf(syntheticOrigin) : property;
}

/** The properties that an intersection or a union made this one of; else itself. */
export function sourcesOf(property: ts.Symbol): ts.Symbol[] {
  const origin = originOf(property);
  const { containingType } = (origin as Partial<Transient>).links ?? {};
  return containingType?.types.flatMap((type) => type.getProperty(origin.name) ?? [])
    .flatMap(sourcesOf) ?? [origin];
}

/** Whether a mapped type made this origin, so that its declaration does not tell its type. */
export const isTransformed = (origin: ts.Symbol): boolean =>
  !!(origin as Partial<Transient>).links?.mappedType;

/**
 * Whether Pick made this property for a key that its source lacks, as where declarations list the
 * attributes of another version of React. The checker takes it as required and of unknown type.
 */
export function isDangling(property: ts.Symbol): boolean {
  const { mappedType, syntheticOrigin, containingType } = (property as Partial<Transient>).links ??
    {};
  if (syntheticOrigin) return isDangling(syntheticOrigin);
  if (mappedType) return copiesTypes(mappedType.declaration);
  // An intersection requires what any piece does, so the others must not.
  const pieces = containingType?.types.flatMap((type) => type.getProperty(property.name) ?? []) ??
    [];
  return pieces.some(isDangling) &&
    pieces.every((one) => one.flags & ts.SymbolFlags.Optional || isDangling(one));
}

/** The module of a file that exports as CommonJS does, which the checker gives for no location. */
export function commonJsModuleOf(file: ts.SourceFile): ts.Symbol | undefined {
  const { commonJsModuleIndicator, symbol } = file as {
    commonJsModuleIndicator?: unknown;
    symbol?: ts.Symbol;
  };
  return commonJsModuleIndicator && !ts.isExternalModule(file) ? symbol : undefined;
}
