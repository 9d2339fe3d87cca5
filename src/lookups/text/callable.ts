import { type FoundCallable, isService, showsSomething, subjectOf } from "../../model/callables.ts";
import type { Call, Callable, Catalog, Prop } from "../../model/catalog.ts";
import { importLine } from "../../model/import_line.ts";
import { type Found, lookUp } from "../../model/lookup.ts";
import { tagOf, withoutKind } from "../../model/tags.ts";
import { splitOutside } from "../../model/type_text.ts";
import { fenced } from "../../system/text/code_fences.ts";
import { oneLine, plainText } from "../../system/text/plain_text.ts";
import { providersLine } from "./angular.ts";
import { statusNote } from "./component.ts";
import { fitting, joinLines, type Line, someOf, summary } from "./prose.ts";
import type { AppSetup } from "./requirements.ts";
import { type Mention, shapeLines } from "./shapes.ts";
import { shortShape, tightened } from "./short_types.ts";

/** In characters. */
const BUDGET = { description: 240, signature: 260, calls: 700, shapes: 1000, note: 70 };

/** The methods that most uses call. */
const MAIN_METHOD = /(?:^|\.)(?:show|open|success|error|info|warning|confirm|add|create|use\w+)$/;

interface NamedCall extends Call {
  /** As it is called: `message.success`. */
  name: string;
}

const named = ({ name }: Callable, calls: Call[]): NamedCall[] =>
  calls.map((call) => ({ ...call, name: call.method ? `${name}.${call.method}` : name }));

/** `toast.success|error(text: string): void`: a line for all that are called alike. */
function callLines(calls: NamedCall[], maxLength: number): (Mention & { names: string[] })[] {
  const rank = ({ name, deprecated }: NamedCall): number =>
    deprecated ? 3 : !name.includes(".") ? 0 : MAIN_METHOD.test(name) ? 1 : 2;
  const alike = Map.groupBy(
    calls.toSorted((a, b) => rank(a) - rank(b)),
    ({ name, signature, deprecated }) =>
      `${name.replace(/\.\w+$/, ".")} ${signature} ${deprecated}`,
  );
  return [...alike.values()].map((group) => {
    const [{ name, signature, refs, deprecated, description = "" }] = group;
    const others = group.slice(1).map((one) => `|${one.name.split(".").at(-1)}`).join("");
    const [head, ...result] = splitOutside(shortShape(tightened(signature), maxLength), "=>");
    const call = head.startsWith("new ")
      ? `new ${name}${head.slice(4)}`
      : head.startsWith("inject ")
      ? `inject(${name})`
      : name + others + head;
    const note = deprecated
      ? `deprecated${deprecated === true ? "" : `: ${deprecated}`}`
      : others
      ? ""
      : summary(description, BUDGET.note);
    const text = oneLine(`${call}: ${result.join(" => ")}${note && ` // ${note}`}`);
    return { text, refs, names: group.map((one) => one.name) };
  });
}

/** The lines that fit in `budget`, and then the other calls by name. */
function fittingCalls(calls: NamedCall[], budget: number, maxLength: number) {
  const all = callLines(calls, maxLength);
  const shown = all.slice(0, Math.max(1, fitting(all.map(({ text }) => text), budget).length));
  const seen = new Set(shown.flatMap(({ names }) => names));
  const others = new Set(all.flatMap(({ names }) => names).filter((name) => !seen.has(name)));
  const lines = shown.map(({ text }) => text);
  if (others.size > 0) lines.push(`also: ${someOf([...others], 160)}`);
  return { lines, shown, isWhole: shown.length === all.length };
}

/** The components that a function works through, and whether the app renders them. */
function hostLines(catalog: Catalog, callable: Callable, app?: AppSetup): Line[] {
  return (callable.needs ?? []).flatMap((name) => {
    const host = lookUp(catalog, name).find(({ component }) =>
      component.sources[0] === callable.sources[0]
    );
    if (!host) return [];
    if (host.component.selector) {
      return oneLine(
        `Needs <${tagOf(host.component)}> in a template: ${importLine(host.component)}`,
      );
    }
    const file = app?.has({ kind: "provider", name, import: host.component.import });
    if (file) return oneLine(`Works through <${name}>, which ${file} renders already.`);
    const where = name.endsWith("Provider") ? "around its callers" : "rendered once in the app";
    const needed = (host.api.props ?? []).filter(({ name, required, shape, type }) =>
      required && (name !== "children" || (shape ?? type).includes("=>"))
    );
    const attributes = needed.map((prop) =>
      `${prop.name}={${shortShape(tightened(prop.shape ?? prop.type), 60)}}`
    );
    const origins = needed.flatMap((prop) => {
      const maker = catalog.functions?.find((one) =>
        one !== callable && one.needs?.includes(name) &&
        subjectOf(one.name) === subjectOf(prop.name) &&
        (one.name.startsWith("create") || one.calls[0].signature.startsWith("new "))
      );
      return maker
        ? `; ${prop.name} comes from ${callLines(named(maker, maker.calls), 80)[0].text}`
        : [];
    });
    return oneLine(
      `Needs <${[name, ...attributes].join(" ")}> ${where}: ${importLine(host.component)}${
        origins.join("")
      }`,
    );
  });
}

const stemOf = ({ name }: Callable): string => name.replace(/Service$/, "");

/** A component's own functions, and those that make it appear, as `toast` does a `Toast`. */
export function functionsOf({ functions = [] }: Catalog, { component, api }: Found): Callable[] {
  if (api !== component) return [];
  if (component.selector) {
    return functions.filter((one) =>
      isService(one) && one.status !== "deprecated" &&
      (one.needs?.includes(api.name) ||
        one.import === component.import && stemOf(one) === withoutKind(component))
    );
  }
  const isShown = showsSomething(api.name);
  return functions.filter(({ name, parent, sources, status, needs }) =>
    sources[0] === component.sources[0] && status !== "deprecated" &&
    (parent ? parent === api.name : name === `use${api.name}` && !api.namespace ||
      isShown && (!!needs || /^(?:toast|notif|snack|message)/i.test(api.name)) &&
        !/Context$/.test(name) && subjectOf(name) === subjectOf(api.name))
  );
}

/** The section on a component's functions. One that is rendered like any other only names them. */
export function functionSection(
  catalog: Catalog,
  found: Found,
  app?: AppSetup,
): { lines: Line[]; mentions: Mention[] } {
  const all = functionsOf(catalog, found);
  const isTheWay = /^(?:toast|notification|snackbar|message)$/.test(subjectOf(found.api.name));
  const described = all.filter(({ name, parent, needs }) =>
    isTheWay || parent && MAIN_METHOD.test(name) || needs && showsSomething(found.api.name)
  );
  const others = all.filter((one) => !described.includes(one)).map(({ name }) => name);
  const calls = described.flatMap((one) => named(one, one.calls));
  const { lines, shown } = calls.length > 0
    ? fittingCalls(calls, isTheWay ? 420 : 200, isTheWay ? 200 : 110)
    : { lines: [], shown: [] };
  const apart = described.filter(({ parent }) => !parent);
  return {
    lines: [
      lines.length > 0 && (isTheWay ? "To show one, call:" : "Functions:"),
      ...[...lines, ...apart.map((one) => `${importLine(one)};`)].map((line) => `  ${line}`),
      ...described.map((one) => providersLine(catalog, one)),
      ...new Set(described.flatMap((one) => hostLines(catalog, one, app))),
      others.length > 0 && `See also: ${someOf(others, 80)}`,
    ],
    mentions: isTheWay ? shown : [],
  };
}

/** For a required prop that takes an object with methods, such as a store, the call that makes one. */
export function makerOf(
  { functions = [] }: Catalog,
  source: string,
  prop: Prop,
): Mention | undefined {
  const [id] = prop.refs ?? [];
  const name = id?.replace(/~\d+$/, "");
  const makes = (text: string): boolean => text.match(/^[\w.]+(?=<.*>$|$)/)?.[0] === name;
  if (!prop.required || !id || !makes(prop.shape ?? prop.type)) return undefined;
  const calls = functions.filter((one) =>
    one.sources[0] === source && /^(?:create|use)(?!\w*Context$)/.test(one.name)
  )
    .flatMap((one) => named(one, one.calls))
    .filter(({ refs, signature }) =>
      refs?.includes(id) && makes(splitOutside(signature, "=>").at(-1)!)
    );
  const [line] = callLines(calls.slice(0, 1), 140);
  return line &&
    {
      text: `${oneLine(prop.name)} comes from ${line.text}`,
      refs: line.refs?.filter((one) => one !== id),
    };
}

/** A hook or function: its import, each way to call it, and the types that it takes and returns. */
export function callableText(
  catalog: Catalog,
  { callable, calls }: FoundCallable,
  { full = false, app }: { full?: boolean; app?: AppSetup } = {},
): { text: string; isWhole: boolean } {
  const scale = full ? 8 : 1;
  const { lines, shown, isWhole } = fittingCalls(
    named(callable, calls),
    BUDGET.calls * scale,
    BUDGET.signature * scale,
  );
  const note = statusNote(callable);
  const [example] = callable.examples;
  const text = joinLines([
    `${importLine(callable)};`,
    note && `Status: ${note}`,
    full ? plainText(callable.description) : summary(callable.description, BUDGET.description),
    full && callable.file && oneLine(`Source: ${callable.file}`),
    ...lines,
    ...shapeLines(catalog, {
      source: callable.sources[0],
      from: callable.import,
      mentions: shown,
      budget: BUDGET.shapes * scale,
    }),
    providersLine(catalog, callable),
    ...hostLines(catalog, callable, app),
    example && fenced(example.code),
  ]);
  return { text, isWhole };
}
