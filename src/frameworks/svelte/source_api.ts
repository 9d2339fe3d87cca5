import ts from "typescript";
import type { Outlet, Prop } from "../../model/catalog.ts";
import { defaultText, propNotes } from "../../model/prose.ts";
import { NO_DOC } from "../../syntax/doc_comment.ts";
import type { ComponentFacts } from "../template/exported_components.ts";
import {
  asTypeScript,
  docOfFile,
  mainElementFacts,
  slotsIn,
} from "../template/source_component.ts";
import type { Translate } from "../typescript/component_files.ts";
import { type DeclaredApi, type DeclaredProps, typeOfNode } from "../typescript/declared_props.ts";
import type { MissingTypes } from "../typescript/missing_types.ts";
import { docOfNode, nameText } from "../typescript/nodes.ts";
import { readSvelteFile, type SvelteFile } from "./parse.ts";

export const translate: Translate = (path, text) => {
  if (!path.endsWith(".svelte")) return undefined;
  const file = readSvelteFile(path, text, true);
  const code = file.scripts.map(({ start, end }) => text.slice(start, end)).join("\n;");
  // Other components extend this one's props by `ComponentProps<typeof It>`.
  const props = runeIn(ts.createSourceFile("a.ts", code, ts.ScriptTarget.Latest))?.type;
  const type = props && `import("svelte").Component<${code.slice(props.pos, props.end)}\n>`;
  return { code: asTypeScript(file, code, file.generics, type), isJsx: false };
};

export interface SourceContext {
  checker: ts.TypeChecker;
  declared: DeclaredProps;
  missing: MissingTypes;
}

const isCallOf = (name: string, node: ts.Node | undefined): node is ts.CallExpression =>
  !!node && ts.isCallExpression(node) && nameText(node.expression) === name;

/** The declaration that takes the component's props. */
const runeIn = ({ statements }: ts.SourceFile): ts.VariableDeclaration | undefined =>
  statements.filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find(({ initializer }) => isCallOf("$props", initializer));

/** The props of a type as written, or of those of its pieces that are installed. */
function typed(
  node: ts.TypeNode,
  type: ts.Type,
  context: SourceContext,
  kept?: Set<string>,
): DeclaredApi {
  const { declared, missing } = context;
  if (!missing.affect(node)) return declared.read(type, kept);
  const props = missing.knownPieces(node).flatMap((piece) => declared.read(piece, kept).props);
  return { props, propsComplete: false };
}

/** `let { size = "md", value = $bindable(), ...rest }: Props = $props()`. */
function fromRune({ name, type }: ts.VariableDeclaration, context: SourceContext): DeclaredApi {
  const elements = ts.isObjectBindingPattern(name) ? [...name.elements] : [];
  const taken = new Map(
    elements.filter((one) => !one.dotDotDotToken)
      .map((one) => [nameText(one.propertyName ?? one.name) ?? "", one.initializer]),
  );
  const bound = new Set(
    [...taken].flatMap(([key, given]) => isCallOf("$bindable", given) ? key : []),
  );
  const api = type
    ? typed(type, context.checker.getTypeFromTypeNode(type), context, bound)
    : { props: [], propsComplete: elements.length > 0 && taken.size === elements.length };
  const untyped = [...type && api.propsComplete ? [] : taken.keys()]
    .filter((key) => !api.props.some((prop) => prop.name === key))
    .map((key): Prop => ({ name: key, type: "unknown" }));
  const props = [...api.props, ...untyped].map((prop) => {
    const given = taken.get(prop.name);
    const fallback = isCallOf("$bindable", given) ? given.arguments[0] : given;
    return {
      ...prop,
      default: fallback ? defaultText(fallback.getText()) : prop.default,
      bindable: bound.has(prop.name) || undefined,
    };
  });
  return { ...api, props };
}

/** `export let size: Size = "md"`, as before runes. */
function fromExports(script: ts.SourceFile, text: string, context: SourceContext): DeclaredApi {
  const { checker } = context;
  const exported = script.statements.flatMap((statement): Prop[] => {
    if (ts.isExportDeclaration(statement) && !statement.moduleSpecifier && !statement.isTypeOnly) {
      const { exportClause: clause } = statement;
      return clause && ts.isNamedExports(clause)
        ? clause.elements.map(({ name }) => ({ name: name.text, type: "unknown" }))
        : [];
    }
    if (
      !ts.isVariableStatement(statement) || !/^export\s+(?:let|var)\b/.test(statement.getText())
    ) return [];
    return statement.declarationList.declarations.map((node) => {
      const { name, type, initializer } = node;
      const notes = propNotes(docOfNode(node));
      return {
        name: name.getText(),
        ...type ? typeOfNode(checker, type) : { type: "unknown" },
        ...notes,
        default: initializer ? defaultText(initializer.getText()) : notes.default,
        required: !initializer && !!type && !/\b(?:undefined|any)\b/.test(type.getText()) ||
          undefined,
      };
    });
  });
  const whole = script.statements.find((node): node is ts.TypeAliasDeclaration =>
    ts.isTypeAliasDeclaration(node) && node.name.text === "$$Props"
  )?.type;
  const api = whole
    ? typed(
      whole,
      checker.getTypeFromTypeNode(whole),
      context,
      new Set(exported.map(({ name }) => name)),
    )
    : { props: exported, propsComplete: !/\$\$(?:restProps|props|Props)\b/.test(text) };
  const props = api.props.map((prop) => ({
    ...prop,
    default: prop.default ?? exported.find(({ name }) => name === prop.name)?.default,
    bindable: true,
  }));
  return { ...api, props };
}

/** The events that a component without runes dispatches or passes on. Any other may be, where code works out a name. */
function eventsOf({ script: { text } }: SvelteFile): Outlet[] {
  const names = [
    ...text.matchAll(/\bdispatch\(\s*["'`]([\w:-]+)|\son:([\w-]+)(?=[\s/>|])(?!\S*=)/g),
  ]
    .map(([, dispatched, passed]) => dispatched ?? passed);
  const dispatchers = text.match(/\bcreateEventDispatcher\b/g)?.length ?? 0;
  const isOpen =
    /get_current_component|createBubbler|[fF]orwardEvents|\bdispatch\b(?!\(\s*["'`][\w:-]+["'`]|\s*=)/
      .test(text) ||
    dispatchers > 0 && !(dispatchers === 2 && /\bdispatch\s*=\s*createEventDispatcher/.test(text));
  return [...new Set(names), ...isOpen ? ["*"] : []].map((name) => ({ name }));
}

/** Reads a component's API from its script and its markup. */
export function sourceApi(
  file: SvelteFile,
  script: ts.SourceFile,
  context: SourceContext,
): ComponentFacts {
  const { text, error } = file.script;
  const rune = runeIn(script);
  const api = rune ? fromRune(rune, context) : fromExports(script, text, context);
  const slots = [...new Set(slotsIn(file.markup))].flatMap((name) => name ? { name } : []);
  return {
    ...api,
    ...mainElementFacts(file, script, context.checker, api.props),
    propsComplete: api.propsComplete && !error,
    events: rune && !text.includes("createEventDispatcher") ? [] : eventsOf(file),
    slots: slots.length > 0 ? slots : undefined,
    slotsComplete: slots.length > 0 && !error && !text.includes("$$slots") || undefined,
    doc: docOfFile(file) ?? NO_DOC,
  };
}
