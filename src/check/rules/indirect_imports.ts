import type { FileFacts, ImportFact, Span } from "../../model/facts.ts";
import type { Script } from "../../syntax/script.ts";

function fact({ start, end }: Span, specifier: string, name: string, local = name): ImportFact {
  return { start, end, specifier, name, local, typeOnly: false };
}

/** `import "x"` and `export * from "x"`, which name a module and nothing in it. */
function wholeModules({ program }: Script): ImportFact[] {
  return program.body.flatMap((node) => {
    const isWhole = node.type === "ExportAllDeclaration" ||
      (node.type === "ImportDeclaration" && node.specifiers.length === 0);
    return isWhole ? fact(node.source, node.source.value, "*") : [];
  });
}

/** `UI.useTheme()`, where `UI` is a whole module. */
function calledMembers({ calls, scope }: Script): ImportFact[] {
  return calls.flatMap(({ callee }) => {
    if (callee.type !== "MemberExpression" || callee.computed) return [];
    const { object, property } = callee;
    const imported = object.type === "Identifier" &&
      scope.lookUp(object.name, object.start)?.imported;
    return imported && imported.name === "*"
      ? fact(property, imported.specifier, property.name)
      : [];
  });
}

/** What a script takes from modules without naming it in an import statement: by `require`, `lazy` and the like. */
export function indirectImports({ script, elements, imports }: FileFacts): ImportFact[] {
  if (!script) return [];
  const known = new Set<string>();
  const tags = elements.flatMap((element) => {
    if (!element.imported) return [];
    const { specifier, name, local } = element.imported;
    const key = `${specifier} ${name}`;
    const isStated = (item: ImportFact): boolean =>
      item.name === name && item.specifier === specifier;
    if (known.has(key) || imports.some(isStated)) return [];
    known.add(key);
    return fact(element, specifier, name, local);
  });
  const hasNamespace = imports.some(({ name }) => name === "*");
  return [...tags, ...wholeModules(script), ...hasNamespace ? calledMembers(script) : []];
}
