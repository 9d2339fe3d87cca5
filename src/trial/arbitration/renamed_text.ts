import type { Api, Catalog, Prop } from "../../model/catalog.ts";
import { type Rename, renamed } from "../../model/renames.ts";
import { openingTags } from "../../syntax/opening_tags.ts";
import { applyEdits, type TextEdit } from "../../system/text/text_edits.ts";

const wholeWord = (word: string): string => `(?<![\\w$-])${RegExp.escape(word)}(?![\\w$-])`;

function inTags(text: string, renames: Rename[]): string {
  const owners = new Set(renames.filter(({ prop }) => prop).map(({ component }) => component));
  const edits = openingTags(text, owners).flatMap(({ name: component, attributes }) =>
    attributes.flatMap(({ name: prop, start, end, strings }): TextEdit[] =>
      [
        { start, end, text: renamed({ component, prop }, renames).prop! },
        ...strings.map((one) => ({
          ...one,
          text: renamed({ component, prop, value: one.text }, renames).value!,
        })),
      ].filter((edit) => edit.text !== text.slice(edit.start, edit.end))
    )
  ).sort((a, b) => a.start - b.start);
  // A tag may stand in another's attribute.
  return applyEdits(text, edits.filter(({ start }, i) => i === 0 || start >= edits[i - 1].end));
}

/** In prose about a component, its props and values stand in quotes, backticks or a table's first cell. */
function inProse(text: string, { prop, value, to }: Rename): string {
  const old = RegExp.escape(value ?? prop!);
  const marked = value === undefined
    ? `(?<=\`)${old}(?=[\`=?:])|(?<=^\\|\\s*)${old}(?=\\??\\s*\\|)`
    : `(?<=[\`"'])${old}(?=[\`"'])`;
  return text.replace(new RegExp(marked, "gm"), to);
}

/** Manuals and snippets with the new names. `about` is the component that the whole text is about. */
export function renamedText(text: string, renames: Rename[], about?: string): string {
  let subject = about;
  // Under a heading that is a component's name, a manual is about that component.
  const sections = inTags(text, renames).split(/^(?=#+ )/m).map((section) => {
    subject = section.match(/^#+ +`?<?([A-Z][\w.]*)(?: ?\/?>)?`?\s*$/m)?.[1]?.replace(
      /^(Props|API|Usage|Examples?|Variants)$/,
      subject ?? "",
    ) ?? subject;
    return renames.filter(({ component, prop }) => prop && component === subject).reduce(
      inProse,
      section,
    );
  });
  return renames.filter(({ prop }) => !prop).reduce((result, { component, to }) => {
    const name = component.replace(/[^.]+$/, to);
    return result.replace(new RegExp(`(?<!\\.)${wholeWord(component)}`, "g"), name)
      .replace(new RegExp(wholeWord(`${component}Props`), "g"), `${name}Props`);
  }, sections.join(""));
}

/** Fields that hold ids, paths or lists of names, which are not prose. */
const VERBATIM = new Set([
  "import",
  "alsoFrom",
  "defaultFrom",
  "file",
  "source",
  "sources",
  "attributes",
  "classes",
]);

function everyText<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (Array.isArray(value)) return value.map((item) => everyText(item, change)) as T;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map((
      [key, item],
    ) => [key, VERBATIM.has(key) ? item : everyText(item, change)]),
  ) as T;
}

function renamedProp(prop: Prop, component: string, renames: Rename[]): Prop {
  const valueOf = (value: string): string =>
    renamed({ component, prop: prop.name, value }, renames).value!;
  return {
    ...prop,
    name: renamed({ component, prop: prop.name }, renames).prop!,
    values: prop.values?.map(valueOf),
    default: prop.default && valueOf(prop.default),
    classes: prop.classes &&
      Object.fromEntries(
        Object.entries(prop.classes).map(([value, classes]) => [valueOf(value), classes]),
      ),
  };
}

function renamedApi<T extends Api>(api: T, renames: Rename[]): T {
  const { name: component } = api;
  return everyText({
    ...api,
    props: api.props?.map((prop) => renamedProp(prop, component, renames)),
    needsOneOf: api.needsOneOf?.map((props) =>
      props.map((prop) => renamed({ component, prop }, renames).prop!)
    ),
  }, (text) => renamedText(text, renames, component));
}

/** The catalog of the system as it would be after `renames`. */
export function renamedCatalog(catalog: Catalog, renames: Rename[]): Catalog {
  const { components, modules, functions, types, requirements, guides } = catalog;
  return {
    ...catalog,
    ...everyText(
      { modules, functions, types, requirements, guides },
      (text) => renamedText(text, renames),
    ),
    components: components.map(({ parts, ...component }) => ({
      ...renamedApi(component, renames),
      parts: parts.map((part) => renamedApi(part, renames)),
    })),
  };
}
