import type {
  CallExpression,
  Comment,
  ExportNamedDeclaration,
  ImportDeclaration,
  JSXElement,
  Node,
  OxcError,
  Program,
  TaggedTemplateExpression,
} from "oxc-parser";
import { type ParseOptions, parseScript } from "./script_parser.ts";
import type { Binding, Scope } from "./scope.ts";
import { collectSyntax } from "./collect_syntax.ts";

/** What syntax alone says of a script. It depends on no other file, so it can be cached. */
export interface Script {
  path: string;
  text: string;
  program: Program;
  comments: Comment[];
  error?: { message: string; offset: number };
  scope: Scope;
  /** Statements that name another module. */
  moduleStatements: (ImportDeclaration | ExportNamedDeclaration)[];
  exports: Map<string, Binding>;
  /** Modules that it re-exports whole. */
  starExports: string[];
  /** Its JSX, which only a framework reads: in source order, each with the index of the one that it is written inside. */
  elements: { node: JSXElement; parent: number }[];
  calls: CallExpression[];
  templates: TaggedTemplateExpression[];
  returns: Map<Node, Node[]>;
  /** For a callback of `list.map` and its like: the list. */
  iterated: Map<Node, Node>;
  /** Literals that the code compares something with. */
  compared: Set<unknown>;
}

export const SCRIPT_FILE = /\.[cm]?[jt]sx?$/i;
export const JAVASCRIPT_FILE = /\.[cm]?jsx?$/i;

/** Parse errors that hold in some kinds of module only, and leave the tree whole. */
const HARMLESS = /'return' statement|`await` is only allowed|import\.meta|outside a module/;

export function readScript(path: string, text: string, options?: ParseOptions): Script {
  const { program, comments, errors } = parseScript(path, text, options);
  const script = collectSyntax({ path, text, program, comments });
  script.error = syntaxErrorIn(errors);
  return script;
}

export function syntaxErrorIn(errors: OxcError[]): Script["error"] {
  const error = errors.find(({ severity, message }) =>
    severity === "Error" && !HARMLESS.test(message)
  );
  return error && { message: error.message, offset: error.labels[0]?.start ?? 0 };
}
