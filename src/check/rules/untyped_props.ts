// Props that work although a component's types omit them.
import { posix } from "node:path";
import type { ElementFact, FileFacts, PropFact, Span } from "../../model/facts.ts";
import type { Folders } from "../../project/folders.ts";
import { filesUnder, WHOLE_PACKAGE } from "../../project/walk.ts";
import { JAVASCRIPT_FILE } from "../../syntax/script.ts";
import { remember } from "../../system/collections/remember.ts";
import { foldName, packageNameOf } from "../../system/text/names.ts";
import { isGlobalAttribute, mayHaveAttribute } from "./html_attributes.ts";
import { isOverruled } from "./type_escapes.ts";

const PASSED_ON =
  /^(?:target|rel|download|form|id|role|tabIndex|autoFocus|autoComplete|hidden|align)$/;

/** `{ a, ...rest } =`, and the list of names that compilers turn it into. */
const TAKEN_FROM_REST =
  /\{[^{}]*\.\.\.\w+\s*\}(?=\s*[=),])|(?:_(?:obj)?[rR]est\)?\(\w+,|_excluded =|WithoutProperties\w*\(\w+,)\s*\[[^\]]*\]/g;

/** The rest of the props in an object, or among the arguments of a helper that merges them. */
const SPREADS_REST = /(?:\.\.\.|\},\s*)(?:rest|others?)(?:Props)?\s*[,)}]/;

/** A library often passes on such attributes as these, and those of a tag that it is told to render. */
export function mayWorkUntyped(element: ElementFact, { name }: PropFact, path: string): boolean {
  const tag = element.props.find((one) => /^(?:as|component)$/.test(one.name))?.values[0]?.value;
  return JAVASCRIPT_FILE.test(path) && !element.target!.component.file &&
    (PASSED_ON.test(name) || !!tag && mayHaveAttribute(String(tag), name, element.conventions) ||
      name === "name" && element.props.some((one) => one.name === "onChange"));
}

const scripts = new WeakMap<Folders, Map<string, Map<string, string[]>>>();

/** The scripts of the package in `home`, by the name that their path gives a component. */
function scriptsOf(home: string, folders: Folders): Map<string, string[]> {
  return remember(remember(scripts, folders, () => new Map()), home, () =>
    Map.groupBy(
      filesUnder(folders, home, (name) => JAVASCRIPT_FILE.test(name), WHOLE_PACKAGE),
      (file) => foldName(posix.basename(file.replace(/(?:\/index)?\.\w+$/, ""))),
    ));
}

/** Whether a component's `script` lists a prop in `propTypes`, or takes it from the rest and uses it. */
function takes(script: string, component: string, prop: string): boolean {
  const name = RegExp.escape(prop);
  const validators = script.split(`${component}.propTypes`)[1]?.split(".propTypes")[0] ?? "";
  if (new RegExp(`\\b${name}"?:\\s*[\\w.]*[pP]rop_?[tT]ypes`).test(validators)) return true;
  const isTaken = new RegExp(`[{[,]\\s*["']?${name}["']?\\s*[,=\\]]`);
  // A prop that has been removed may be taken only to keep it from the page.
  return !!script.match(TAKEN_FROM_REST)?.some((list) => isTaken.test(list)) &&
    script.replace(TAKEN_FROM_REST, "").split(new RegExp(`(?<![\\w"'-])${name}\\b(?![:-])`))
        .length >
      (script.includes(`"${prop}"`) ? 2 : 1);
}

/** Whether `source` spreads the rest of its props on an HTML element. */
const passesRestOn = (source: string): boolean =>
  source.matchAll(/\.\.\.(\w+)\s*\}\s*[=):,]/g).some(([, rest]) =>
    new RegExp(`<[a-z]\\w*\\s[^<]{0,1000}?\\{\\.\\.\\.${rest}\\}`).test(source)
  );

/** Whether the component is cast to a type that has the prop, itself or by a type of the same file. */
function isAddedByCast({ tag, start }: ElementFact, prop: PropFact, facts: FileFacts): boolean {
  const { script, text } = facts;
  const cast = script?.scope.lookUp(tag, start)?.init;
  if (cast?.type !== "TSAsExpression") return false;
  const declared = script!.program.body.flatMap((statement) => {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    return node?.type === "TSInterfaceDeclaration" || node?.type === "TSTypeAliasDeclaration"
      ? [node]
      : [];
  });
  const member = new RegExp(`(?<![\\w$])${RegExp.escape(prop.name)}\\??:`);
  const types = new Set<Span>([cast.typeAnnotation]);
  for (const type of types) {
    const written = text.slice(type.start, type.end);
    if (member.test(written)) return true;
    const words = written.split(/[^\w$]+/);
    for (const one of declared) if (words.includes(one.id.name)) types.add(one);
  }
  return false;
}

/** Whether no compiler objects to the prop, and a cast adds it or the component's own code takes it. */
export function worksUntyped(
  element: ElementFact,
  prop: PropFact,
  facts: FileFacts,
  folders: Folders,
): boolean {
  const { api, component } = element.target!;
  if (isAddedByCast(element, prop, facts)) return true;
  if (!JAVASCRIPT_FILE.test(facts.path) && !isOverruled(prop, facts)) return false;
  const isAttribute = prop.name !== "color" && isGlobalAttribute(prop.name, element.conventions);
  if (component.file) return isAttribute && passesRestOn(folders.read(component.file) ?? "");
  const library = packageNameOf(component.import);
  const home = library && folders.installed(library, posix.dirname(facts.path));
  const files = home && scriptsOf(home, folders).get(foldName(api.name)) || [];
  return files.map((file) => folders.read(file) ?? "").some((script) =>
    takes(script, api.name, prop.name) ||
    isAttribute && SPREADS_REST.test(script.replace(TAKEN_FROM_REST, ""))
  );
}
