import ts from "typescript";

const { TypeFlags: Flag } = ts;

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
