import type {
  CallExpression,
  ImportDeclarationSpecifier,
  Node,
  VariableDeclaration,
} from "oxc-parser";
import { Scope, type Step } from "./scope.ts";
import type { Script } from "./script.ts";
import { boundNames, eachChild } from "./walk.ts";

type FunctionNode = Extract<Node, { params: unknown; body: unknown; async: boolean }>;

const ITERATORS = new Set(["map", "flatMap", "forEach"]);

export const nameOf = (name: { name: string } | { value: string }): string =>
  "name" in name ? name.name : name.value;

/** The export that an import takes: its name, `default`, or `*` for all. */
export function importedName(item: ImportDeclarationSpecifier): string {
  if (item.type === "ImportSpecifier") return nameOf(item.imported);
  return item.type === "ImportDefaultSpecifier" ? "default" : "*";
}

/** Collects scopes, exports, elements and calls in one walk of the tree. */
export function collectSyntax(
  source: Pick<Script, "path" | "text" | "program" | "comments">,
): Script {
  const script: Script = {
    ...source,
    scope: new Scope(0, Infinity),
    moduleStatements: [],
    exports: new Map(),
    starExports: [],
    elements: [],
    calls: [],
    templates: [],
    returns: new Map(),
    iterated: new Map(),
    compared: new Set(),
  };
  const assignments: [target: Node & { name: string }, value: Node][] = [];
  let scope = script.scope;
  let functionScope = scope;
  let returned: Node[] = [];
  let element = -1;

  function visitAll(nodes: readonly (Node | null)[]): void {
    for (let i = 0; i < nodes.length; i++) visit(nodes[i]);
  }

  function visitUnlessType(child: Node, key: string): void {
    if (key !== "typeAnnotation") visit(child);
  }

  function visitScoped(node: Node, declare?: () => void): void {
    scope = new Scope(node.start, node.end, scope);
    declare?.();
    eachChild(node, visitUnlessType);
    scope = scope.parent!;
  }

  function visitFunction(node: FunctionNode): void {
    const outer = { functionScope, returned };
    scope = functionScope = new Scope(node.start, node.end, scope);
    script.returns.set(node, returned = []);
    if (node.type === "FunctionExpression" && node.id) {
      scope.declare(node.id.name, { init: node, steps: [] });
    }
    node.params.forEach((parameter: Node, index) => {
      if (parameter.type === "TSParameterProperty") parameter = parameter.parameter;
      const fallback = parameter.type === "AssignmentPattern" ? parameter.right : undefined;
      if (parameter.type === "AssignmentPattern") parameter = parameter.left;
      if (parameter.type === "RestElement") parameter = parameter.argument;
      scope.declarePattern(parameter, { parameter: { of: node, index, fallback } });
    });
    visitAll(node.params);
    if (node.body?.type === "BlockStatement") visitAll(node.body.body);
    else if (node.body) {
      returned.push(node.body);
      visit(node.body);
    }
    scope = scope.parent!;
    ({ functionScope, returned } = outer);
  }

  function declareVariables(node: VariableDeclaration, from?: Node, steps?: Step[]): void {
    const constant = node.kind === "const";
    for (const { id, init } of node.declarations) {
      const home = node.kind === "var" ? functionScope : scope;
      home.declarePattern(id, { init: from ?? init ?? undefined, constant }, steps);
    }
  }

  function visitCall(node: CallExpression): void {
    const { callee, arguments: args } = node;
    script.calls.push(node);
    if (callee.type === "MemberExpression" && callee.property.type === "Identifier") {
      if (args[0] && ITERATORS.has(callee.property.name)) {
        script.iterated.set(args[0], callee.object);
      } else if (callee.property.name === "push" && callee.object.type === "Identifier") {
        const { start, end } = node;
        assignments.push([callee.object, { type: "ArrayExpression", elements: args, start, end }]);
      }
    }
    visit(callee);
    visitAll(args);
  }

  function noteCompared(node: Node | null): void {
    if (node?.type === "Literal") script.compared.add(node.value);
  }

  function visit(node: Node | null): void {
    if (!node) return;
    switch (node.type) {
      case "Identifier":
      case "Literal":
      case "JSXText":
      case "ThisExpression":
      case "ImportDeclaration":
      case "TSTypeParameterInstantiation":
        return;
      case "TSInterfaceDeclaration":
      case "TSTypeAliasDeclaration":
        return scope.declareType(node.id.name);
      case "JSXElement": {
        const parent = element;
        element = script.elements.push({ node, parent }) - 1;
        for (const attribute of node.openingElement.attributes) {
          visit(attribute.type === "JSXAttribute" ? attribute.value : attribute.argument);
        }
        visitAll(node.children);
        element = parent;
        return;
      }
      case "JSXExpressionContainer":
      case "ExpressionStatement":
      case "TSAsExpression":
        return visit(node.expression);
      case "MemberExpression":
        visit(node.object);
        return visit(node.property);
      case "Property":
        if (node.computed) visit(node.key);
        return visit(node.value);
      case "ObjectExpression":
        return visitAll(node.properties);
      case "CallExpression":
        return visitCall(node);
      case "FunctionDeclaration":
        if (node.id) scope.declare(node.id.name, { init: node, steps: [] });
        return visitFunction(node);
      case "FunctionExpression":
      case "ArrowFunctionExpression":
        return visitFunction(node);
      case "ReturnStatement":
        if (node.argument) returned.push(node.argument);
        return visit(node.argument);
      case "VariableDeclaration":
        declareVariables(node);
        for (const { id, init } of node.declarations) {
          visit(id);
          visit(init);
        }
        return;
      case "BlockStatement":
      case "ForStatement":
      case "ForInStatement":
      case "SwitchStatement":
      case "TSModuleBlock":
        return visitScoped(node);
      case "ForOfStatement":
        scope = new Scope(node.left.start, node.end, scope);
        if (node.left.type === "VariableDeclaration") declareVariables(node.left, node.right, [{}]);
        visit(node.right);
        visit(node.body);
        scope = scope.parent!;
        return;
      case "CatchClause":
        return visitScoped(node, () => node.param && scope.declarePattern(node.param, {}));
      case "ClassDeclaration":
      case "TSEnumDeclaration":
        if (node.id) scope.declare(node.id.name, { init: node, steps: [] });
        break;
      case "TaggedTemplateExpression":
        script.templates.push(node);
        break;
      case "AssignmentExpression":
        if (node.left.type === "Identifier") assignments.push([node.left, node.right]);
        break;
      case "BinaryExpression":
        if (node.operator.endsWith("=")) [node.left, node.right].forEach(noteCompared);
        break;
      case "SwitchCase":
        noteCompared(node.test);
        break;
    }
    eachChild(node, visitUnlessType);
  }

  visitAll(source.program.body);
  for (const statement of source.program.body) noteImports(statement, script);
  for (const statement of source.program.body) noteExports(statement, script);
  for (const [target, value] of assignments) {
    const binding = script.scope.lookUp(target.name, target.start);
    if (binding) (binding.later ??= []).push(value);
  }
  return script;
}

function noteImports(statement: Node, script: Script): void {
  if (statement.type !== "ImportDeclaration") return;
  script.moduleStatements.push(statement);
  for (const item of statement.specifiers) {
    const imported = { specifier: statement.source.value, name: importedName(item) };
    script.scope.declare(item.local.name, { imported, steps: [] });
  }
}

function noteExports(statement: Node, script: Script): void {
  const exportLocal = (name: string, local: string): void => {
    script.exports.set(name, script.scope.lookUp(local, -1) ?? { steps: [] });
  };
  const exportFrom = (exported: string, specifier: string, name: string): void => {
    script.exports.set(exported, { imported: { specifier, name }, steps: [] });
  };
  if (statement.type === "ExportDefaultDeclaration") {
    script.exports.set("default", { init: statement.declaration, steps: [] });
  } else if (statement.type === "ExportAllDeclaration") {
    if (statement.exported) exportFrom(nameOf(statement.exported), statement.source.value, "*");
    else script.starExports.push(statement.source.value);
  } else if (statement.type === "ExportNamedDeclaration") {
    const { source, declaration } = statement;
    if (source) script.moduleStatements.push(statement);
    for (const { exported, local } of statement.specifiers) {
      if (source) exportFrom(nameOf(exported), source.value, nameOf(local));
      else exportLocal(nameOf(exported), nameOf(local));
    }
    const declared = declaration?.type === "VariableDeclaration"
      ? declaration.declarations.flatMap(({ id }) => boundNames(id))
      : boundNames(declaration && "id" in declaration ? declaration.id : null);
    for (const name of declared) exportLocal(name, name);
  } else if (statement.type === "ExpressionStatement") {
    const { expression } = statement;
    if (expression.type !== "AssignmentExpression") return;
    if (script.text.slice(expression.left.start, expression.left.end) === "module.exports") {
      script.exports.set("default", { init: expression.right, steps: [] });
    }
  }
}
