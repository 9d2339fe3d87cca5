import ts from "typescript";
import { isPlatform, nameText } from "../../typescript/nodes.ts";
import { pruneStyleProps, type StandIn } from "./prune_style_props.ts";
import { groupsOf } from "../../../system/collections/groups.ts";

const CANDIDATE = /\b(?:on[A-Z]\w+|aria-[a-z]+)\b/g;
/** A file that names this many has had React's whole list written into it by a compiler. */
const WHOLE_LIST = 120;

export interface PrunedAttributes {
  /** For each attribute that was kept to stand for others, those others. */
  standsFor: Map<string, string[]>;
  /** Every event handler and ARIA attribute that React declares. */
  all: Set<string>;
  /** The same for style props, by the name of the one that was kept. */
  styleProps: Map<string, StandIn>;
}

/**
 * Most of the checker's time goes into taking React's 230 handlers and ARIA attributes through each
 * Omit and intersection. No type can tell apart names that no file mentions, except by a pattern such
 * as `on${string}`, so one of each form stands for the rest. Call this before the files are bound.
 */
export function pruneAttributes(program: ts.Program): PrunedAttributes {
  const files = program.getSourceFiles().filter((file) =>
    !program.isSourceFileDefaultLibrary(file)
  );
  const lists = files.filter(isPlatform).flatMap((file) =>
    file.statements.filter(ts.isModuleDeclaration)
  )
    .flatMap(({ body }) =>
      body && ts.isModuleBlock(body) ? body.statements.filter(ts.isInterfaceDeclaration) : []
    )
    .filter(({ name }) => name.text === "DOMAttributes" || name.text === "AriaAttributes");
  const all = new Set(
    lists.flatMap(({ members }) =>
      members.flatMap(({ name }) => nameText(name)?.match(CANDIDATE) ?? [])
    ),
  );

  // `onCopy` is always kept, because its type tells which element a component renders.
  const singledOut = new Set(["onCopy"]);
  const mentions = new Map<string, string>();
  files.forEach((file, index) => {
    const text = isPlatform(file) ? file.text.replace(/\/\*[\s\S]*?\*\//g, "") : file.text;
    const found = Map.groupBy(
      (text.match(CANDIDATE) ?? []).filter((name) => all.has(name)),
      (name) => name,
    );
    for (const [name, times] of found) {
      if (found.size < WHOLE_LIST) singledOut.add(name);
      else mentions.set(name, `${mentions.get(name) ?? ""} ${index}:${times.length}`);
    }
  });

  const formOf = (name: string): string =>
    `${name.slice(0, 2)} ${name.endsWith("Capture")}${mentions.get(name)}`;
  const alike = groupsOf([...all].filter((name) => !singledOut.has(name)), formOf)
    .filter(({ length }) => length > 2);
  const standsFor = new Map(alike.map(([kept, ...others]) => [kept, others]));
  const dropped = new Set([...standsFor.values()].flat());
  for (const list of lists) {
    const kept = list.members.filter(({ name }) => !dropped.has(nameText(name) ?? ""));
    Object.assign(list, { members: ts.factory.createNodeArray(kept) });
  }
  return { standsFor, all, styleProps: pruneStyleProps(program) };
}
