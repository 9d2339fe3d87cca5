import ts from "typescript";

const { TypeFlags: Flag } = ts;
const MAX_DEPTH = 6;

/** Whether the names in `type` are settled: no index signature or type parameter can add one. */
export function hasFixedKeys(checker: ts.TypeChecker, type: ts.Type): boolean {
  if (type.flags & (Flag.Any | Flag.Unknown | Flag.Instantiable | Flag.NonPrimitive)) return false;
  if (type.isUnionOrIntersection()) {
    return type.types.every((piece) => hasFixedKeys(checker, piece));
  }
  if ((type as ts.ObjectType).objectFlags & ts.ObjectFlags.Mapped) {
    type.getProperties();
    const keys = (type as { constraintType?: ts.Type }).constraintType;
    const isGeneric = (key: ts.Type): boolean =>
      key.isUnionOrIntersection()
        ? key.types.some(isGeneric)
        : !!(key.flags & (Flag.InstantiableNonPrimitive | Flag.Index));
    if (keys && isGeneric(keys)) return false;
  }
  // JSX accepts any name with a hyphen, so `data-${string}` adds nothing.
  return checker.getIndexInfosOfType(type).every(({ keyType }) =>
    keyType.flags & (Flag.ESSymbolLike | Flag.Number) ||
    (keyType as ts.TemplateLiteralType).texts?.some((text) => text.includes("-"))
  );
}

/** The optional properties that `Omit` has lost in `type`: of a type with an index signature it keeps only that. */
export function lostByOmit(type: ts.Type, depth = 0): ts.Symbol[] {
  if (depth > MAX_DEPTH || !type.getStringIndexType()) return [];
  if (type.isIntersection()) return type.types.flatMap((piece) => lostByOmit(piece, depth + 1));
  const [whole, keys] = type.aliasSymbol?.name === "Omit" && type.aliasTypeArguments || [];
  if (!keys || keys.flags & Flag.String) return [];
  const omitted = (keys.isUnion() ? keys.types : [keys]).map((key) =>
    key.isStringLiteral() && key.value
  );
  return [...whole.getProperties(), ...lostByOmit(whole, depth + 1)]
    .filter(({ name, flags }) => flags & ts.SymbolFlags.Optional && !omitted.includes(name));
}
