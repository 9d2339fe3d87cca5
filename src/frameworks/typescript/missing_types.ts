import ts from "typescript";
import { declarationsAt, isPlatform, typeNodeOf } from "./nodes.ts";

/**
 * The checker treats a type from a missing package as `any`, or drops it without a word.
 * This follows the syntax that gives a component its props, to tell when that has happened.
 */
export class MissingTypes {
  readonly #checker: ts.TypeChecker;
  readonly #known = new Map<ts.Node, boolean>();

  constructor(checker: ts.TypeChecker) {
    this.#checker = checker;
  }

  /** Whether a missing type has a say in which props `declaration` has. */
  affect(declaration: ts.Node): boolean {
    const known = this.#known.get(declaration);
    if (known !== undefined || isPlatform(declaration)) return known ?? false;
    this.#known.set(declaration, false);
    const affected = this.#within(declaration);
    this.#known.set(declaration, affected);
    return affected;
  }

  #named(name: ts.Node): boolean {
    const declarations = declarationsAt(this.#checker, name);
    // A member of a mapped type has no declaration either.
    if (declarations.length === 0) {
      return !!(this.#checker.getTypeAtLocation(name).flags & ts.TypeFlags.Any);
    }
    return declarations.some((one) => !ts.isSourceFile(one) && this.affect(one));
  }

  #within = (node: ts.Node): boolean => {
    if (ts.isTypeReferenceNode(node) && node.typeName.getText() !== "const") {
      if (this.#named(node.typeName)) return true;
    }
    if (ts.isTypeQueryNode(node) && this.#named(node.exprName)) return true;
    if (ts.isImportTypeNode(node) && node.qualifier && this.#named(node.qualifier)) return true;
    if (ts.isExpressionWithTypeArguments(node) && this.#named(node.expression)) return true;
    if (ts.isFunctionLike(node)) {
      return node.parameters.slice(0, 1).some((first) => !!first.type && this.#within(first.type));
    }
    if (ts.isVariableDeclaration(node) || ts.isExportAssignment(node)) {
      const source = typeNodeOf(node) ??
        (ts.isExportAssignment(node) ? node.expression : node.initializer);
      return !!source && this.#value(source);
    }
    // The type of one prop, or the body of a class, adds no names.
    if (ts.isPropertySignature(node) || ts.isClassElement(node) || ts.isModuleBlock(node)) {
      return false;
    }
    return !!ts.forEachChild(node, this.#within);
  };

  #value(node: ts.Node): boolean {
    if (ts.isIdentifier(node) || ts.isPropertyAccessExpression(node)) return this.#named(node);
    if (ts.isCallExpression(node)) {
      const inputs = [
        node.expression,
        ...node.typeArguments?.slice(-1) ?? [],
        ...node.arguments.slice(0, 1),
      ];
      return inputs.some((input) => this.#value(input));
    }
    return !ts.isObjectLiteralExpression(node) && !ts.isArrayLiteralExpression(node) &&
      this.#within(node);
  }

  /** The pieces of a props type that are still known when a missing piece made the whole `any`. */
  knownPieces(node: ts.TypeNode, depth = 0): ts.Type[] {
    const type = this.#checker.getTypeFromTypeNode(node);
    const isLost = type.flags & ts.TypeFlags.Any || type.getStringIndexType();
    if (!isLost) return [type];
    if (depth > 8) return [];
    const inner = (nodes: readonly ts.TypeNode[]): ts.Type[] =>
      nodes.flatMap((piece) => this.knownPieces(piece, depth + 1));
    if (ts.isIntersectionTypeNode(node)) return inner(node.types);
    if (ts.isParenthesizedTypeNode(node)) return inner([node.type]);
    const own = type.getProperties().length > 0 ? [type] : [];
    if (!ts.isTypeReferenceNode(node)) return own;
    if (/\b(Readonly|PropsWith\w+)$/.test(node.typeName.getText())) {
      return inner(node.typeArguments ?? []);
    }
    const alias = declarationsAt(this.#checker, node.typeName).find(ts.isTypeAliasDeclaration);
    return alias && !isPlatform(alias) ? inner([alias.type]) : own;
  }
}
