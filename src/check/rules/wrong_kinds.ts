// A literal of a kind that its prop's type does not have, such as `checked="yes"`.
import type { Prop } from "../../model/catalog.ts";
import { propOf } from "../../model/catalog_index.ts";
import type { ElementFact, FileFacts, PropFact } from "../../model/facts.ts";
import { unionMembers } from "../../model/type_text.ts";
import { JAVASCRIPT_FILE } from "../../syntax/script.ts";
import { remember } from "../../system/collections/remember.ts";
import type { Problem } from "./rule.ts";
import { isOverruled } from "./type_escapes.ts";

const KINDS = {
  string: /^(?:string|"[^"]*")$/,
  number: /^(?:number|-?[\d.]+)$/,
  boolean: /^(?:boolean|true|false)$/,
  list: /^[\w ]+\[\]$/,
  object: /^Date$/,
  function: /^\(.*\) => /,
  nothing: /^(?:null|undefined)$/,
};
type Kind = keyof typeof KINDS;

const kindsByProp = new WeakMap<Prop, Kind[] | undefined>();

/** Undefined if the type has a name in it, which may stand for anything. */
function kindsOf(type: string): Kind[] | undefined {
  const kinds = unionMembers(type).map((member) =>
    (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].test(member))
  );
  return kinds.every((kind) => kind !== undefined) ? kinds : undefined;
}

/** The same value in a kind that the prop takes, as it is written after the `=`. */
function converted(value: string | number | boolean, kinds: Kind[], type: string): string | void {
  const text = String(value);
  if (kinds.includes("boolean") && /^(?:true|false)$/.test(text)) return `{${text}}`;
  if (kinds.includes("number") && /^-?\d+(?:\.\d+)?$/.test(text)) return `{${text}}`;
  if (kinds.includes("list") && type.includes(`${typeof value}[]`)) {
    return `{[${JSON.stringify(value)}]}`;
  }
  if (kinds.includes("string") && typeof value === "number") return `"${text}"`;
}

function judge(element: ElementFact, written: PropFact, facts: FileFacts): Problem[] {
  const { api } = element.target!;
  const { name, values: [found], node, spread } = written;
  const prop = found && !spread && (!node || node.type === "Literal") && propOf(api, name);
  // `invalid-value` names the choices for a string or a number that is not among them.
  const isOtherChoice = prop && prop.values?.length && typeof found.value !== "boolean" &&
    !prop.values.includes(String(found.value));
  if (!prop || isOtherChoice) return [];
  const kinds = remember(kindsByProp, prop, () => kindsOf(prop.type));
  const given = typeof found.value as Kind;
  if (!kinds?.some((kind) => kind !== "nothing") || kinds.includes(given)) return [];
  const better = converted(found.value, kinds, prop.type);
  // Where no compiler objects, `rows="3"` and `disabled="disabled"` work. `open="false"` does not.
  const works = found.value === "false"
    ? !kinds.includes("boolean")
    : !found.value || kinds.some((kind) => /^(?:string|number|boolean)$/.test(kind));
  return [{
    at: written,
    message: `${api.name}'s ${name} is of the type ${prop.type}, and is given a ${given}.` +
      (better ? ` Write ${name}=${better}.` : ""),
    component: api.name,
    prop: name,
    subject: String(found.value),
    minor: works && (JAVASCRIPT_FILE.test(facts.path) || isOverruled(written, facts)),
  }];
}

/** Templates give every plain attribute as text, and JavaScript's types are guessed from defaults. */
export const wrongKinds = (facts: FileFacts): Problem[] =>
  facts.elements.filter(({ target, kind, as, conventions }) =>
    target?.api.propsComplete && kind === "component" && !as && !conventions.framework &&
    !JAVASCRIPT_FILE.test(target.component.file ?? "")
  ).flatMap((element) => element.props.flatMap((prop) => judge(element, prop, facts)));
