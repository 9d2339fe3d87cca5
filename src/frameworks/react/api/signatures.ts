import ts from "typescript";
import { instantiate } from "../../typescript/checker_internals.ts";
import { isPlatform, membersOf, presentMembers } from "../../typescript/nodes.ts";
import { isTypedByFirstProp } from "./doc_params.ts";

const { TypeFlags: Flag } = ts;
const OPAQUE = Flag.Any | Flag.Unknown;
const USUAL_TAG = /^(?:a|button|div|form|input|label|li|p|select|span|textarea)$/;

/** One way to call a component. */
export interface PropSet {
  /** Undefined where it takes no props. */
  type?: ts.Type;
  /** What stands in for the type parameter that picks the element. */
  element?: ts.Type;
  /** Nothing says which element is the default, so `element` is our own pick. */
  guessed?: boolean;
  /** It is made by `styled`, whose style functions often read props that no type names. */
  isStyled?: boolean;
}

export function isContext(type: ts.Type): boolean {
  return !!type.getProperty("Provider") && !!type.getProperty("Consumer") &&
    !!type.getProperty("displayName");
}

function isRenderable(checker: ts.TypeChecker, type: ts.Type): boolean {
  if (type.flags & (OPAQUE | Flag.Null)) return true;
  return membersOf(type).some((member) => {
    if (member.flags & Flag.Null) {
      return membersOf(type).every((t) => t.flags & (Flag.Null | Flag.Undefined | Flag.StringLike));
    }
    if (member.flags & Flag.String) return true;
    if (!(member.flags & (Flag.Object | Flag.Intersection))) return false;
    if (member.getProperty("props") && member.getProperty("type")) return true;
    const isHolder = /^(Promise|Array|ReadonlyArray)$/.test(member.symbol?.name ?? "");
    const held = isHolder && checker.getTypeArguments(member as ts.TypeReference)[0];
    return !!held && !(held.flags & (OPAQUE | Flag.String)) && isRenderable(checker, held);
  });
}

function takesProps(signature: ts.Signature): boolean {
  if (signature.parameters.length === 0) return true;
  if (isTypedByFirstProp(signature.declaration?.parameters[0])) return true;
  // The function that forwardRef takes is no component until it has been through it.
  if (
    /^(ref|forwardedRef)$/.test(signature.parameters[1]?.name ?? "") && signature.declaration &&
    isPlatform(signature.declaration)
  ) return false;
  const first = signature.getTypeParameterAtPosition(0);
  // A helper that takes a Date or an Error.
  const isBuiltIn = !!first.symbol?.valueDeclaration && isPlatform(first.symbol.valueDeclaration);
  const primitive = Flag.StringLike | Flag.NumberLike | Flag.BooleanLike;
  return !presentMembers(first).every((member) => member.flags & primitive) &&
    !isBuiltIn;
}

/** The signatures by which a value of `type` can stand in a tag. */
export function componentSignatures(checker: ts.TypeChecker, type: ts.Type): ts.Signature[] {
  return membersOf(type).flatMap((member) => {
    const classes = member.getConstructSignatures().filter((signature) => {
      const instance = signature.getReturnType();
      return instance.getProperty("props") && instance.getProperty("render");
    });
    return classes.length > 0
      ? classes
      : member.getCallSignatures().filter((signature) =>
        isRenderable(checker, signature.getReturnType()) && takesProps(signature)
      );
  });
}

function propsTypeOf(checker: ts.TypeChecker, signature: ts.Signature): ts.Type | undefined {
  const declaration = signature.declaration;
  const isCall = declaration && !ts.isConstructorDeclaration(declaration) &&
    !ts.isConstructSignatureDeclaration(declaration) && !ts.isConstructorTypeNode(declaration);
  const ofInstance = isCall ? undefined : signature.getReturnType().getProperty("props");
  if (ofInstance) return checker.getTypeOfSymbol(ofInstance);
  return signature.parameters.length > 0 ? signature.getTypeParameterAtPosition(0) : undefined;
}

const isCallable = (type: ts.Type): boolean =>
  type.getCallSignatures().length + type.getConstructSignatures().length > 0;

/** A class of data, such as a model's, picks no element. */
const isComponentClass = (type: ts.Type): boolean =>
  type.getConstructSignatures().some((signature) => {
    const instance = signature.getReturnType();
    return instance.flags & OPAQUE || instance.getProperty("render");
  });

function picksElement(checker: ts.TypeChecker, parameter: ts.TypeParameter): boolean {
  const constraint = checker.getBaseConstraintOfType(parameter);
  if (constraint && !(constraint.flags & OPAQUE)) {
    const members = membersOf(constraint);
    const isFewTags = members.length > 1 &&
      members.every((member) => member.isStringLiteral() && USUAL_TAG.test(member.value));
    return isFewTags || members.some((member) =>
          member.isStringLiteral() && /^(div|button|span)$/.test(member.value)
        ) &&
        members.length > 100 ||
      members.some(isComponentClass);
  }
  const fallback = checker.getDefaultFromTypeParameter(parameter);
  return !!fallback && membersOf(fallback).every((one) => one.isStringLiteral() || isCallable(one));
}

/** The props of a signature, for its default element and for every choice of its other generics. */
export function propSetOf(
  checker: ts.TypeChecker,
  signature: ts.Signature,
  isOverload: boolean,
): PropSet {
  const type = propsTypeOf(checker, signature);
  if (!type) return {};
  const set: PropSet = {};
  const sources: ts.Type[] = [];
  const targets: ts.Type[] = [];
  for (const parameter of signature.typeParameters ?? []) {
    const fallback = checker.getDefaultFromTypeParameter(parameter);
    const constraint = checker.getBaseConstraintOfType(parameter);
    let target: ts.Type | undefined;
    if (!set.element && picksElement(checker, parameter)) {
      // With nothing to infer from, the checker takes the default, and failing that the constraint.
      const inferred = fallback ?? (isOverload ? undefined : constraint);
      const isEveryTag = !!inferred?.isUnion() && inferred.types.length > 100 &&
        inferred.types.every((t) => t.isStringLiteral());
      set.guessed = !inferred || isEveryTag ||
        !!(inferred.flags & (OPAQUE | Flag.Never | Flag.Undefined));
      target = set.element = set.guessed ? checker.getStringLiteralType("div") : inferred;
    } else if (set.element && fallback && picksElement(checker, parameter)) {
      // A second element, as for `forwardedAs`, would leave every prop's type undecided.
      target = fallback;
      set.isStyled = true;
    } else if (
      constraint && membersOf(constraint).every((t) => t.flags & (Flag.Literal | Flag.Undefined))
    ) {
      target = constraint;
    }
    if (!target) continue;
    targets.push(instantiate(checker, target, [...sources], [...targets]));
    sources.push(parameter);
  }
  return { ...set, type: instantiate(checker, type, sources, targets) };
}
