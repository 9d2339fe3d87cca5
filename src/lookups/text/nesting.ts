import type { Api, Catalog } from "../../model/catalog.ts";
import type { Found } from "../../model/lookup.ts";
import type { AppSetup } from "./requirements.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { type Line, someOf } from "./prose.ts";

/** For the last word of a part's name, the parts that hold it in most libraries, the nearest first. */
const USUALLY_IN: [parts: RegExp, holders: string[]][] = [
  [/^(?:Cell|Td|Th|(?:Column)?Header(?:Cell)|ColumnHeader|HeadCell|DataCell)$/, ["Row", "Tr"]],
  [/^(?:Row|Tr)$/, ["Body", "Tbody"]],
  [/^Tab$/, ["List"]],
  [/^Popup$/, ["Positioner", "Portal"]],
  [/^Positioner$/, ["Portal"]],
  [/^Content$/, ["Positioner"]],
];
/** The same for a component that opens over the page. */
const IN_OVERLAY: [parts: RegExp, holders: string[]][] = [
  [/^(?:Header|Body|Footer|Item)$/, ["Content", "Popup", "Dropdown"]],
  [/^Title$/, ["Header", "Content", "Popup"]],
];

/** The part that each part stands in, where some piece of code shows it. */
function seenHolders(names: Set<string>, snippets: string[]): Map<string, string> {
  const holders = new Map<string, string>();
  for (const code of snippets) {
    const open: string[] = [];
    const closed = new Set(code.match(/(?<=<\/)[\w.]+/g));
    for (
      const [tag, slash, name] of code.matchAll(/<(\/?)([\w.]+)(?:[^<>{}]|\{[^{}]*\})*(?:\/>)?/g)
    ) {
      if (!names.has(name)) continue;
      if (slash) {
        if (open.includes(name)) open.length = open.lastIndexOf(name);
        continue;
      }
      if (open.length > 0 && !holders.has(name) && !open.includes(name)) {
        holders.set(name, open.at(-1)!);
      }
      if (closed.has(name) && !tag.endsWith("/")) open.push(name);
    }
  }
  return holders;
}

function usualHolders(names: Set<string>, short: (name: string) => string): Map<string, string> {
  const byShort = new Map([...names].map((name) => [short(name), name]));
  const isOverlay = ["Trigger", "Target"].some((one) => byShort.has(one)) &&
    !["List", "ItemContent"].some((one) => byShort.has(one)) &&
    ["Portal", "Positioner", "Overlay", "Backdrop", "Dropdown"].some((one) => byShort.has(one));
  const rules = isOverlay ? [...USUALLY_IN, ...IN_OVERLAY] : USUALLY_IN;
  return new Map([...byShort].flatMap(([word, name]): [string, string][] => {
    const holders = rules.find(([parts]) => parts.test(word))?.[1] ??
      (word === "Trigger" && !byShort.has("Item")
        ? ["List"]
        : /^Item(?:Trigger|Content|Text)$/.test(word)
        ? ["Item"]
        : []);
    const holder = holders.find((one) => byShort.has(one));
    return holder ? [[name, byShort.get(holder)!]] : [];
  }));
}

/**
 * `Nesting: Positioner > Content > (Header > Title, Body)`, for the parts that go inside other
 * parts, unless `shown` has them all. Where no example tells, it goes by their names and says so.
 */
export function nestingLine(owner: string, parts: string[], snippets: string[], shown = ""): Line {
  const short = (name: string): string =>
    name.startsWith(owner) ? name.slice(owner.length).replace(/^\./, "") : name;
  const names = new Set(parts.filter((name) => short(name) !== "Root"));
  const seen = seenHolders(names, snippets);
  const holders = seen.size > 0 ? seen : usualHolders(names, short);
  if ([...holders.keys()].every((name) => shown.includes(`<${name}`))) return undefined;
  const inside = Map.groupBy(holders.keys(), (name) => holders.get(name)!);
  const outline = (name: string): string => {
    const children = (inside.get(name) ?? []).map(outline);
    if (children.length === 0) return short(name);
    return `${short(name)} > ${children.length > 1 ? `(${children.join(", ")})` : children[0]}`;
  };
  const tops = [...inside.keys()].filter((name) => !holders.has(name));
  return tops.length > 0 &&
    oneLine(`${seen.size > 0 ? "Nesting" : "Usual nesting"}: ${tops.map(outline).join("; ")}`, 240);
}

/** Among the parts of a project's own component, or of a tooltip, a provider is what goes around it. */
export function providerLine({ component, api }: Found, parts: Api[], app?: AppSetup): Line {
  const provider = parts.find(({ name }) => name.replace(".", "") === `${api.name}Provider`);
  if (!provider || !component.file && api.name !== "Tooltip") return undefined;
  const file = app?.has({ kind: "provider", name: provider.name, import: component.import });
  const unless = component.file ? ", unless it renders one itself" : "";
  return oneLine(
    `Goes inside <${provider.name}>${file ? `, which ${file} renders already` : unless}.`,
  );
}

/** The cells and rows of a table, where they are named after their tags. */
const TABLE_TAG = /^T(?:head|body|foot|r|h|d)$/i;

/** Exports that go by a component's name but are not among its parts: `ModalLayout`, `TBody`. */
export function relativesLine(
  { components }: Catalog,
  { component, api }: Found,
  parts: Api[],
): Line {
  if (api !== component || component.parent) return undefined;
  const listed = new Set(parts.map(({ name }) => name.replace(".", "")));
  // `TabList` goes with `Tabs`.
  const stem = api.name.replace(/s$/, "");
  const names = components.filter(({ name, import: specifier, status, icon, parent }) =>
    name !== api.name && specifier === component.import && status === "current" && !icon &&
    parent !== api.name && !listed.has(name) &&
    (name.startsWith(stem) && /^s?(?:[A-Z]|$)/.test(name.slice(stem.length)) ||
      api.name === "Table" && TABLE_TAG.test(name))
  ).map(({ name }) => name);
  return names.length > 0 && `Related: ${someOf(names, 130)}`;
}
