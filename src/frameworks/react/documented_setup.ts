import type { JSXElement, Node } from "oxc-parser";
import { readScript, type Script } from "../../syntax/script.ts";
import { walkTree } from "../../syntax/walk.ts";
import type { DocumentedSetup } from "../consumer_app.ts";

const PROVIDER = /Provider$|^Theme$/;
const GLOBAL_STYLES = /^(?:Global\w*|\w*(?:Baseline|Reset|GlobalStyles?))$/;
/** The names that main.tsx has for itself. */
const TAKEN = new Set(["App", "StrictMode", "createRoot", "render"]);

const textOf = (node: Node, { text }: Script): string => text.slice(node.start, node.end);
const tagOf = ({ openingElement }: JSXElement, script: Script): string =>
  textOf(openingElement.name, script);

/** The variables that `root` reads. */
function variablesIn(root: Node): { name: string; start: number }[] {
  const found: { name: string; start: number }[] = [];
  const labels = new Set<Node>();
  walkTree(root, (node) => {
    if (node.type === "MemberExpression" && !node.computed) labels.add(node.property);
    if (node.type === "JSXMemberExpression") labels.add(node.property);
    if (node.type === "JSXElement") found.push(...variablesIn(node.openingElement.name));
    if (node.type === "Property" && !node.computed && !node.shorthand) labels.add(node.key);
    const isName = node.type === "Identifier" ||
      node.type === "JSXIdentifier" && /^[A-Z]/.test(node.name);
    if (isName && !labels.has(node)) found.push(node);
  });
  return found;
}

function importText(local: string, { specifier, name }: { specifier: string; name: string }) {
  const named = name === local ? `{ ${local} }` : `{ ${name} as ${local} }`;
  const clause = name === "default" ? local : name === "*" ? `* as ${local}` : named;
  return `import ${clause} from ${JSON.stringify(specifier)}`;
}

/** The imports and constants that `tags` need. Undefined if one of them is not in the example. */
function needsOf(
  tags: Node[],
  script: Script,
  canImport: (specifier: string) => boolean,
): Pick<DocumentedSetup, "imports" | "declarations"> | undefined {
  const constants = new Map(script.program.body.flatMap((statement) => {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    return node?.type !== "VariableDeclaration"
      ? []
      : node.declarations.flatMap(({ id }) =>
        id.type === "Identifier" ? [[id.name, node] as const] : []
      );
  }));
  const imports = new Set<string>();
  // A set is also iterated over what is added to it meanwhile.
  const copied = new Set(tags);
  for (const node of copied) {
    for (const { name, start } of variablesIn(node)) {
      const binding = script.scope.lookUp(name, start);
      if (binding && binding !== script.scope.lookUp(name, -1)) {
        // A parameter is at hand only if its function is copied too.
        if (binding === script.scope.lookUp(name, node.start)) return undefined;
      } else if (TAKEN.has(name)) return undefined;
      else if (binding?.imported) {
        if (!canImport(binding.imported.specifier)) return undefined;
        imports.add(importText(name, binding.imported));
      } else if (constants.has(name)) copied.add(constants.get(name)!);
      else if (!/^(?:undefined|Math|Object|window|document)$/.test(name)) return undefined;
    }
  }
  const declarations = [...copied].slice(tags.length).sort((a, b) => a.start - b.start);
  return { imports: [...imports], declarations: declarations.map((one) => textOf(one, script)) };
}

/** The providers that an example wraps an app in, and its global styles, if they can be copied. */
export function documentedSetup(
  code: string,
  canImport: (specifier: string) => boolean,
): DocumentedSetup | undefined {
  const script = readScript("example.tsx", code);
  const elements = script.error ? [] : script.elements.map(({ node }) => node);
  const providers: JSXElement[] = [];
  for (const node of elements) {
    const isInside = providers.length === 0 || node.end < providers.at(-1)!.end;
    if (isInside && node.closingElement && PROVIDER.test(tagOf(node, script))) providers.push(node);
  }
  const needs = (nodes: JSXElement[]) =>
    needsOf(nodes.map(({ openingElement }) => openingElement), script, canImport);
  if (providers.length === 0 || !needs(providers)) return undefined;
  const globals = elements.filter((node) =>
    !node.closingElement && GLOBAL_STYLES.test(tagOf(node, script)) && needs([node])
  );
  return {
    ...needs([...providers, ...globals])!,
    providers: providers.map((node) => ({
      name: tagOf(node, script),
      tag: textOf(node.openingElement, script),
    })),
    globals: [...new Set(globals.map((node) => textOf(node, script)))],
  };
}
