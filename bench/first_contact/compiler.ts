// TypeScript's view of a repository, which shares no code with dsx's own reading of it.
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import ts from "typescript";
import { remember } from "../../src/system/collections/remember.ts";

const LENIENT: ts.CompilerOptions = {
  jsx: ts.JsxEmit.ReactJSX,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  target: ts.ScriptTarget.ESNext,
  allowJs: true,
  checkJs: true,
  allowImportingTsExtensions: true,
  esModuleInterop: true,
  // These two object to a file that only the bench imports.
  composite: false,
  rootDir: undefined,
  noEmit: true,
  noImplicitAny: false,
  noUnusedLocals: false,
  noUnusedParameters: false,
  skipLibCheck: true,
};

function parseConfig(path: string): ts.ParsedCommandLine | undefined {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic(): void {} };
  return ts.getParsedCommandLineOfConfigFile(path, undefined, host);
}

const SILENCING = /@(?=ts-(?:ignore|expect-error|nocheck))|(?<=["']) as any\b/g;

/** The compiler is asked what it makes of a line, also where the repository has silenced it. */
const withoutDirectives = (path: string, text: string | undefined): string | undefined =>
  path.includes("/node_modules/")
    ? text
    : text?.replace(SILENCING, ({ length }) => " ".repeat(length));

/** The nearest config within the repository. */
function configAbove(folder: string): string | undefined {
  const own = ["tsconfig.json", "jsconfig.json"].map((name) => join(folder, name)).find(existsSync);
  const isTop = existsSync(join(folder, ".git")) || dirname(folder) === folder;
  return own ?? (isTop ? undefined : configAbove(dirname(folder)));
}

/** The files that one tsconfig or jsconfig covers. */
export class CompiledProject {
  readonly #options: ts.CompilerOptions;
  readonly #declarations: string[];
  readonly #origins = new Map<string, Map<string, string | undefined>>();

  /** `aliases` are added to its `paths`. */
  constructor(readonly folder: string, aliases: ts.MapLike<string[]> = {}) {
    const path = configAbove(folder);
    const top = path ? parseConfig(path) : undefined;
    const referenced = (top?.projectReferences ?? [])
      .map((reference) => parseConfig(ts.resolveProjectReferencePath(reference)));
    const config = [top, ...referenced].find((one) =>
      one?.fileNames.some((file) => /x$/.test(file))
    );
    const own = (config ?? top)?.options;
    this.#options = { ...own, ...LENIENT };
    // A project that ignores `exports` finds the types that a package forgot to name there.
    if (own?.moduleResolution === ts.ModuleResolutionKind.Node10) {
      this.#options.moduleResolution = own.moduleResolution;
    }
    // Bundlers still look in `baseUrl` after a catch-all path has failed, where TypeScript gives up.
    if (this.#options.baseUrl) this.#options.paths?.["*"]?.push("*");
    // Without React's types, which a JavaScript app may lack, every component would take any prop.
    const types = resolve("node_modules/@types/react");
    const hasTypes = this.resolve("react", join(folder, "a.ts"))?.endsWith(".d.ts");
    // SvelteKit writes this into a config that a fresh clone lacks.
    const svelteKit = existsSync(join(folder, "svelte.config.js")) &&
      { "$lib/*": [join(folder, "src/lib/*")] };
    const react = hasTypes ? undefined : { react: [types], "react/*": [`${types}/*`] };
    this.#options = {
      ...this.#options,
      paths: { ...svelteKit, ...this.#options.paths, ...aliases, ...react },
      pathsBasePath: this.#options.pathsBasePath ?? folder,
    };
    this.#declarations = config?.fileNames.filter((file) => file.endsWith(".d.ts")) ?? [];
  }

  resolve(specifier: string, importer: string): string | undefined {
    return ts.resolveModuleName(specifier, importer, this.#options, ts.sys).resolvedModule
      ?.resolvedFileName;
  }

  /** The file that declares each export of `barrel`. */
  originsIn(barrel: string): Map<string, string | undefined> {
    return remember(this.#origins, barrel, () => {
      const program = this.program([barrel], new Map());
      const checker = program.getTypeChecker();
      const module = checker.getSymbolAtLocation(program.getSourceFile(barrel)!);
      return new Map((module ? checker.getExportsOfModule(module) : []).map((one) => {
        const { declarations } = one.flags & ts.SymbolFlags.Alias
          ? checker.getAliasedSymbol(one)
          : one;
        return [one.name, declarations?.[0]?.getSourceFile().fileName];
      }));
    });
  }

  /** `added` holds files that exist in memory only. */
  program(files: string[], added: Map<string, string>): ts.Program {
    const host = ts.createCompilerHost(this.#options, true);
    host.getCurrentDirectory = () => this.folder;
    // Another framework's component has a default export, if its file is there.
    const isComponent = (path: string): boolean =>
      /\.(?:svelte|vue)\.ts$/.test(path) && existsSync(path.slice(0, -".ts".length));
    host.fileExists = (path) => isComponent(path) || ts.sys.fileExists(path);
    // `declare module "kit";` makes all of a package `any`, also one that has types.
    const unhidden = (path: string, text?: string): string | undefined =>
      this.#declarations.includes(path)
        ? text?.replace(
          /^declare module ["']([^"'*]+)["'];?$/gm,
          (line, name) => this.resolve(name, path)?.endsWith(".d.ts") ? "" : line,
        )
        : text;
    host.readFile = (path) =>
      withoutDirectives(path, added.get(path) ?? unhidden(path, ts.sys.readFile(path))) ??
        (isComponent(path) ? "export default {} as any;" : undefined);
    return ts.createProgram(
      [...files, ...added.keys(), ...this.#declarations],
      this.#options,
      host,
    );
  }
}

/** The folder whose config, or else whose package.json, governs `file`. */
export function projectFolderOf(file: string, root: string): string {
  let folder = dirname(file);
  const marks = ["tsconfig.json", "jsconfig.json", "package.json"];
  while (folder !== root && !marks.some((name) => existsSync(join(folder, name)))) {
    folder = dirname(folder);
  }
  return folder;
}

export interface ImportedTag {
  tag: ts.JsxOpeningLikeElement;
  specifier: string;
}

const binds = (name: string, target: ts.BindingName): boolean =>
  ts.isIdentifier(target)
    ? target.text === name
    : target.elements.some((one) => ts.isBindingElement(one) && binds(name, one.name));

/** Whether a function or a block round `node` declares `name` anew, as `const { Row } = Styled` does. */
const isShadowed = (name: string, node: ts.Node): boolean =>
  !!ts.findAncestor(node, (above) => {
    const declared = ts.isFunctionLike(above)
      ? above.parameters
      : ts.isBlock(above)
      ? above.statements.filter(ts.isVariableStatement).flatMap((one) =>
        one.declarationList.declarations
      )
      : [];
    return declared.some((one) => binds(name, one.name));
  });

/** The tags of a file whose name, or its first part, is imported. */
export function importedTags(source: ts.SourceFile): ImportedTag[] {
  const imports = new Map<string, string>();
  for (const declaration of source.statements.filter(ts.isImportDeclaration)) {
    const { name, namedBindings: named } = declaration.importClause ?? {};
    const others = !named ? [] : ts.isNamedImports(named) ? named.elements : [named];
    for (const local of [name, ...others.map((one) => one.name)]) {
      if (local) imports.set(local.text, declaration.moduleSpecifier.getText().slice(1, -1));
    }
  }
  const tags: ImportedTag[] = [];
  source.forEachChild(function visit(node): void {
    if (ts.isJsxOpeningLikeElement(node) && /^[A-Z]|\./.test(node.tagName.getText())) {
      const [name] = node.tagName.getText().split(".");
      const specifier = imports.get(name);
      if (specifier && !isShadowed(name, node)) tags.push({ tag: node, specifier });
    }
    node.forEachChild(visit);
  });
  return tags;
}

/**
 * Whether TypeScript reports an error in the opening tag or the import round `offset`.
 * For a literal that a constant holds, the error must be about that literal, on some tag.
 */
export function rejectsAt(program: ts.Program, file: string, offset: number): boolean {
  const source = program.getSourceFile(file)!;
  let unit: ts.Node | undefined;
  let literal: string | undefined;
  source.forEachChild(function visit(node): void {
    if (offset < node.pos || offset >= node.end) return;
    const isLink = ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
    if (ts.isJsxOpeningLikeElement(node) || isLink) unit = node;
    if (ts.isStringLiteralLike(node)) literal = JSON.stringify(node.text);
    if (ts.isNumericLiteral(node)) literal = node.text;
    node.forEachChild(visit);
  });
  if (!unit && literal) {
    const tags = importedTags(source);
    return program.getSemanticDiagnostics(source).some(({ start = -1, messageText }) =>
      tags.some(({ tag }) => tag.pos <= start && start < tag.end) &&
      ts.flattenDiagnosticMessageText(messageText, " ").includes(`Type '${literal}' is not`)
    );
  }
  return !!unit && (isExcessAt(program, unit, offset) ||
    program.getSemanticDiagnostics(source).some(({ start = -1 }) =>
      start >= unit!.pos && start < unit!.end
    ));
}

/**
 * Whether TypeScript rejects the attribute at `offset` once its tag has no spread. It names one
 * excess attribute only, so those that it names first are taken away in turn.
 */
export function rejectsWithoutSpread(
  project: CompiledProject,
  source: ts.SourceFile,
  offset: number,
): boolean {
  const attributes = importedTags(source).findLast(({ tag }) =>
    tag.pos <= offset && offset < tag.end
  )
    ?.tag.attributes.properties;
  let dropped: ts.Node[] = attributes?.filter(ts.isJsxSpreadAttribute) ?? [];
  let { text } = source;
  while (dropped.length > 0) {
    for (const { pos, end } of dropped) {
      text = text.slice(0, pos) + " ".repeat(end - pos) + text.slice(end);
    }
    const program = project.program([], new Map([[source.fileName, text]]));
    const starts = program.getSemanticDiagnostics(program.getSourceFile(source.fileName))
      .map(({ start }) => start);
    dropped = attributes!.filter((one) => starts.includes(one.getStart()));
    if (dropped.some(({ pos, end }) => pos <= offset && offset < end)) return true;
  }
  return false;
}

const isOpen = (type: ts.Type): boolean =>
  (type.isUnion() ? type.types : [type])
    .some((one) => one.getProperties().length === 0 || one.getStringIndexType());

/**
 * A spread of `any` silences TypeScript on a whole tag, and so does a class's `defaultProps: any`.
 * There the props that the component declares are asked.
 */
function isExcessAt(program: ts.Program, tag: ts.Node, offset: number): boolean {
  if (!ts.isJsxOpeningLikeElement(tag)) return false;
  const checker = program.getTypeChecker();
  const { properties } = tag.attributes;
  const name = properties.find((one) => one.getStart() === offset)?.name?.getText();
  const accepted = checker.getContextualType(tag.attributes);
  if (!name || /-|^(?:key|ref)$/.test(name) || !accepted) return false;
  const own = checker.getResolvedSignature(tag)?.getReturnType().getProperty("props");
  const isClass = checker.getTypeAtLocation(tag.tagName).getConstructSignatures().length > 0;
  const declared = isOpen(accepted)
    ? isClass && own && checker.getTypeOfSymbol(own)
    : properties.some(ts.isJsxSpreadAttribute) && accepted;
  return !!declared && !isOpen(declared) &&
    (declared.isUnion() ? declared.types : [declared]).every((one) => !one.getProperty(name));
}
