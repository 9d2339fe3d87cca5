import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import ts from "typescript";

export interface Rejection {
  file: string;
  line: number;
  start: number;
  text: string;
  /** What the compiler points at. `other` is any code that is no tag, prop or import. */
  about: "import" | "tag" | "prop" | "other";
  /** The lines of its opening tag or import statement. */
  lines: [number, number];
}

const lineAt = (file: ts.SourceFile, offset: number): number =>
  file.getLineAndCharacterOfPosition(offset).line + 1;

function nodeAt(node: ts.Node, offset: number): ts.Node {
  const child = node.forEachChild((one) =>
    one.getStart() <= offset && offset < one.end ? one : undefined
  );
  return child ? nodeAt(child, offset) : node;
}

function subjectAt(file: ts.SourceFile, offset: number): [Rejection["about"], ts.Node] {
  const inner = nodeAt(file, offset);
  for (let node = inner; node; node = node.parent) {
    if (ts.isFunctionLike(node) || ts.isJsxElement(node)) break;
    if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return ["import", node];
    if (ts.isJsxAttribute(node)) return ["prop", node];
    if (ts.isJsxOpeningLikeElement(node)) return ["tag", node];
    if (ts.isJsxClosingElement(node)) return ["other", node];
  }
  return ["other", inner];
}

/** An app's `src`, as its own tsconfig.json compiles it. */
export class Compiler {
  readonly #config: ts.ParsedCommandLine;
  readonly #parsed = new Map<string, ts.SourceFile | undefined>();

  constructor(private readonly folder: string) {
    const { config } = ts.readConfigFile(join(folder, "tsconfig.json"), ts.sys.readFile);
    this.#config = ts.parseJsonConfigFileContent(
      { ...config, include: ["src"], files: undefined },
      ts.sys,
      folder,
      {
        noEmit: true,
        skipLibCheck: true,
        jsx: ts.JsxEmit.ReactJSX,
        module: ts.ModuleKind.ESNext,
        moduleResolution: ts.ModuleResolutionKind.Bundler,
        target: ts.ScriptTarget.ESNext,
      },
    );
  }

  source(file: string): ts.SourceFile {
    const text = readFileSync(join(this.folder, file), "utf8");
    return ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  }

  /** With `edited`: only those files, with that text. */
  rejections(edited?: Map<string, string>): Rejection[] {
    const { options, fileNames } = this.#config;
    const host = ts.createCompilerHost(options, true);
    const read = host.getSourceFile;
    host.getSourceFile = (path, version) => {
      const text = edited?.get(relative(this.folder, path));
      if (text !== undefined) return ts.createSourceFile(path, text, version, true);
      if (!this.#parsed.has(path)) this.#parsed.set(path, read(path, version));
      return this.#parsed.get(path);
    };
    const program = ts.createProgram(fileNames, options, host);
    return fileNames.filter((path) => edited?.has(relative(this.folder, path)) ?? true).flatMap(
      (path) => {
        const source = program.getSourceFile(path)!;
        return program.getSemanticDiagnostics(source).map(
          ({ start = 0, messageText }): Rejection => {
            const [about, node] = subjectAt(source, start);
            return {
              file: relative(this.folder, path),
              line: lineAt(source, start),
              start,
              text: ts.flattenDiagnosticMessageText(messageText, " "),
              about,
              lines: [lineAt(source, node.getStart()), lineAt(source, node.end)],
            };
          },
        );
      },
    );
  }
}

/** The attributes of each opening tag of a file, with their lines. */
export function tagsIn(source: ts.SourceFile) {
  const tags: {
    lines: [number, number];
    attributes: { line: number; span: [number, number] }[];
  }[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isJsxOpeningLikeElement(node)) {
      tags.push({
        lines: [lineAt(source, node.getStart()), lineAt(source, node.end)],
        attributes: node.attributes.properties.map((one) => ({
          line: lineAt(source, one.getStart()),
          span: [one.getStart(), one.end],
        })),
      });
    }
    node.forEachChild(visit);
  };
  visit(source);
  return tags;
}
