import { lookUpCallable } from "../../model/callables.ts";
import { propOf } from "../../model/catalog_index.ts";
import type { FileFacts, Span } from "../../model/facts.ts";
import type { OpenProject } from "../../model/open_project.ts";
import { propertyInfo } from "../../theme/css/properties.ts";
import { CLI_HINTS } from "../hint_format.ts";
import { fullPropLines } from "../text/props.ts";
import { showViews } from "./show.ts";
import { tokenLine } from "./tokens.ts";

/** What the catalog says of the code in a span. */
export interface Hover extends Span {
  text: string;
}

/** `show` for the tag or import at an offset; for a prop or a token, its own lines. */
export async function hoverView(
  project: OpenProject,
  { elements, imports, styles, text }: FileFacts,
  offset: number,
): Promise<Hover | undefined> {
  const isHere = ({ start, end }: Span): boolean => start <= offset && offset < end;
  const at = ({ start, end }: Span, text: string): Hover => ({ start, end, text });
  const show = async (span: Span, name: string, from: string): Promise<Hover> =>
    at(span, (await showViews(project, [name], { from }, CLI_HINTS))[0].text);

  const named = [...elements, ...imports].find(isHere);
  if (named?.target) return await show(named, named.target.api.name, named.target.component.import);
  const item = imports.find(isHere);
  if (item && lookUpCallable(project.catalog, item.name, item.specifier).length > 0) {
    return await show(item, item.name, item.specifier);
  }
  for (const { target, props } of elements) {
    const written = props.find((prop) => !prop.spread && isHere(prop));
    const owner = written && (target ?? written.forwardedTo?.target);
    const prop = owner &&
      propOf(owner.api, written.forwardedTo?.name ?? written.binds ?? written.name);
    if (prop) return at(written, fullPropLines([prop]).join("\n").replace(/^ {2}/gm, ""));
  }
  const start = offset - /[\w$@-]*$/.exec(text.slice(Math.max(offset - 200, 0), offset))![0].length;
  const word = /^[\w$@-]*/.exec(text.slice(start, start + 400))![0];
  const { tokens } = project.catalog;
  const themed = styles.find((one) => one.syntax === "themed" && isHere(one));
  const { scale = "color" } = propertyInfo(themed?.property ?? "");
  const bare = themed &&
    tokens.find(({ kind, written }) =>
      kind === scale && written?.prop && written.prop === themed.value
    );
  if (bare) return at(themed, tokenLine(bare));
  const token = /^[-$@]/.test(word) &&
    tokens.find(({ name, written }) => name === word || written?.css === `var(${word})`);
  return token ? at({ start, end: start + word.length }, tokenLine(token)) : undefined;
}
