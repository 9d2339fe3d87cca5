import { join } from "node:path";
import ts from "typescript";
import type { Api, Catalog, Component } from "../src/model/catalog.ts";

/** Where a catalog and the compiler disagree. The compiler is asked as `tsc` asks it: through JSX. */
export interface Verdict {
  /** Catalogued imports and tags that do not compile. */
  broken: string[];
  /** How many exports the compiler takes as components, and those that the catalog lacks. */
  seen: number;
  missed: string[];
  /** Claims of certainty that would make `check` reject code that compiles. */
  overclaimed: string[];
  /** Tags in which the compiler rejects an invented prop, and how many of them the catalog does. */
  strict: number;
  strictKnown: number;
}

interface Line {
  code: string;
  onError?(message: string): void;
  onSuccess?(): void;
  inspect?(checker: ts.TypeChecker, tag: ts.JsxSelfClosingElement, errors: ts.Diagnostic[]): void;
}

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  types: [],
  jsx: ts.JsxEmit.ReactJSX,
  module: ts.ModuleKind.ESNext,
  target: ts.ScriptTarget.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

/** Checks one generated file, and tells each line how it fared. */
function check(root: string, lines: Line[]): void {
  const path = join(root, "oracle.tsx");
  const host = ts.createCompilerHost(OPTIONS);
  const { getSourceFile } = host;
  const text = lines.map(({ code }) => code).join("\n");
  host.getCurrentDirectory = () => root;
  host.getSourceFile = (name, options) =>
    name === path ? ts.createSourceFile(name, text, options, true) : getSourceFile(name, options);
  const program = ts.createProgram([path], OPTIONS, host);
  const file = program.getSourceFile(path)!;
  const lineAt = (position: number): number => file.getLineAndCharacterOfPosition(position).line;
  const errors = Map.groupBy([
    ...program.getSyntacticDiagnostics(file),
    ...program.getSemanticDiagnostics(file),
  ], (error) => lineAt(error.start!));
  lines.forEach((line, i) => {
    const [error] = errors.get(i) ?? [];
    if (error) {
      line.onError?.(ts.flattenDiagnosticMessageText(error.messageText, " ").slice(0, 160));
    } else line.onSuccess?.();
  });
  for (const statement of file.statements.filter(ts.isExpressionStatement)) {
    const line = lineAt(statement.getStart());
    if (ts.isJsxSelfClosingElement(statement.expression)) {
      lines[line].inspect?.(program.getTypeChecker(), statement.expression, errors.get(line) ?? []);
    }
  }
}

function importLines(component: Component, local: string, verdict: Verdict): Line[] {
  const ways = [
    { from: component.import, isDefault: component.defaultExport },
    ...component.alsoFrom?.map((from) => ({ from, isDefault: false })) ?? [],
    ...component.defaultFrom?.map((from) => ({ from, isDefault: true })) ?? [],
  ];
  return ways.map(({ from, isDefault }, i) => ({
    code: component.customElement
      ? `import "${from}";`
      : `import { ${isDefault ? "default" : component.name} as ${local}${
        i ? `_${i}` : ""
      } } from "${from}";`,
    onError: (message) => verdict.broken.push(`${component.name} from ${from}: ${message}`),
  }));
}

/** Compares what the catalog is sure of with the props that a bare tag is checked against. */
function claimLines(api: Api, tag: string, verdict: Verdict): Line[] {
  const overclaim = (what: string): void => void verdict.overclaimed.push(`${api.name}: ${what}`);
  const required = api.props?.filter((prop) => prop.required) ?? [];
  const given = required.map(({ name }) => `${name}={anything}`).join(" ");
  let compilesBare = false;
  return [{
    code: `<${tag} {...anything} />;`,
    onError: (message) => api.namespace || verdict.broken.push(`<${api.name}>: ${message}`),
    onSuccess: () => api.namespace && overclaim("is not only a namespace"),
  }, {
    code: `<${tag} />;`,
    onSuccess: () => required.length > 0 && overclaim(`does not require ${required[0].name}`),
  }, {
    code: `<${tag} ${given} />;`,
    onSuccess: () => compilesBare = true,
    inspect(checker, { attributes }, errors) {
      const type = errors.length === 0 && checker.getContextualType(attributes);
      const listed = new Map(api.props?.map((prop) => [prop.name, prop]));
      const inherited = new Set(["key", "ref", ...api.attributes ?? []]);
      const symbols = new Set(
        type ? (type.isUnion() ? type.types : [type]).flatMap((one) => one.getProperties()) : [],
      );
      for (const symbol of symbols) {
        const prop = listed.get(symbol.name);
        if (
          api.propsComplete && !prop && !inherited.has(symbol.name) && !/-|^__@/.test(symbol.name)
        ) {
          return overclaim(`also takes ${symbol.name}`);
        }
        if (!prop?.values || prop.open || prop.shared) continue;
        const choices = checker.getTypeOfSymbol(symbol);
        const literals = (choices.isUnion() ? choices.types : [choices]).filter((one) =>
          one.isStringLiteral()
        );
        const other = ["invented", ...literals.map(({ value }) => value)].find((value) =>
          !prop.values!.includes(value) &&
          checker.isTypeAssignableTo(checker.getStringLiteralType(value), choices)
        );
        if (other !== undefined && !required.includes(prop)) {
          overclaim(`${prop.name} also takes "${other}"`);
        }
      }
    },
  }, {
    code: `<${tag} ${given} invented="x" />;`,
    onSuccess: () => api.propsComplete && overclaim("takes any prop"),
    onError() {
      if (!compilesBare) return;
      verdict.strict++;
      if (api.propsComplete) verdict.strictKnown++;
    },
  }];
}

/** Tries as a tag each capitalised export that the catalog has no component for. */
function recallLines(catalog: Catalog, verdict: Verdict): Line[] {
  const known = new Set(
    catalog.components.flatMap((one) =>
      [one.import, ...one.alsoFrom ?? []].map((from) => `${one.name} ${from}`)
    ),
  );
  return Object.entries(catalog.modules).flatMap(([from, { names }], m) =>
    names.filter((name) =>
      /^([A-Z]|_*(unstable|experimental)_*[A-Z])/.test(name) && !known.has(`${name} ${from}`)
    ).flatMap((name, n): Line[] => {
      let isImported = false;
      return [{
        code: `import { ${name} as M${m}_${n} } from "${from}";`,
        onSuccess: () => isImported = true,
      }, {
        code: `<M${m}_${n} {...anything} />;`,
        inspect(checker, { tagName }, errors) {
          const type = checker.getTypeAtLocation(tagName);
          // JSX also takes a helper that returns a boolean or a tuple, though it is no component.
          const isCallable = type.getConstructSignatures().length > 0 ||
            type.getCallSignatures().some((signature) =>
              !/^(boolean|number|\[.*\])$/.test(checker.typeToString(signature.getReturnType()))
            );
          if (isImported && errors.length === 0 && isCallable && !type.getProperty("Consumer")) {
            verdict.missed.push(`${name} from ${from}`);
          }
        },
      }];
    })
  );
}

/** Judges the catalog of packages that are installed in `root`. */
export function judgeCatalog(catalog: Catalog, root: string): Verdict {
  const verdict: Verdict = {
    broken: [],
    seen: 0,
    missed: [],
    overclaimed: [],
    strict: 0,
    strictKnown: 0,
  };
  const lines = catalog.components.flatMap((component, i) => [
    ...importLines(component, `C${i}`, verdict),
    ...(component.customElement || component.icon ? [] : [component, ...component.parts])
      .flatMap((api) => claimLines(api, `C${i}${api.name.slice(component.name.length)}`, verdict)),
  ]);
  check(root, [
    { code: "declare const anything: any;" },
    ...lines,
    ...recallLines(catalog, verdict),
  ]);
  verdict.seen = catalog.components.length + verdict.missed.length;
  return verdict;
}
