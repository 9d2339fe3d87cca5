import type { Conventions } from "../../syntax/template.ts";

const GLOBAL = new Set(
  `accesskey autocapitalize autocorrect autofocus class contenteditable dir draggable
  enterkeyhint exportparts hidden id inert inputmode is itemid itemprop itemref itemscope itemtype
  lang nonce part popover role slot spellcheck style tabindex title translate xmlns
  about content datatype inlist prefix property rel resource rev typeof vocab color
  results security unselectable autosave radiogroup contextmenu`.split(/\s+/),
);

const FORM = "disabled form name value";
const SUBMIT = `${FORM} type formaction formenctype formmethod formnovalidate formtarget
  popovertarget popovertargetaction command commandfor`;
const TEXT = "autocomplete dirname maxlength minlength placeholder readonly required";

const OWN: Record<string, string> = {
  a: "href target download hreflang media ping referrerpolicy type",
  button: SUBMIT,
  input: `${SUBMIT} ${TEXT} accept alt capture checked height list max min multiple pattern size src
    step width`,
  textarea: `${FORM} ${TEXT} cols rows wrap`,
  select: `${FORM} autocomplete multiple required size`,
  form: "acceptcharset action autocomplete enctype method name novalidate target",
  fieldset: FORM,
  label: "for htmlfor form",
  img:
    "alt crossorigin decoding fetchpriority height loading referrerpolicy sizes src srcset usemap width",
  ol: "reversed start type",
  li: "value",
  time: "datetime",
  details: "open name",
  blockquote: "cite",
};

const PLAIN =
  /^(?:div|span|p|h[1-6]|ul|d[ltd]|nav|main|aside|header|footer|section|article|strong|em|b|i|small|code|pre|kbd|legend|summary|figure|figcaption)$/;

export function isGlobalAttribute(name: string, { elementProps }: Conventions): boolean {
  const lower = name.toLowerCase();
  return GLOBAL.has(lower) || elementProps.has(lower) || /^(?:on[a-zA-Z:-]|data-|aria-)/.test(name);
}

/** A binding or directive, which libraries such as Alpine and htmx allow in any markup. */
export function isDirective(name: string): boolean {
  return /[:.#?*[$]|^(?:v|x|hx|ng)-|^ng[A-Z]|^formcontrol/i.test(name);
}

/** False only where the element certainly has no such attribute. */
export function mayHaveAttribute(tag: string, name: string, conventions: Conventions): boolean {
  if (isGlobalAttribute(name, conventions)) return true;
  if (Object.hasOwn(OWN, tag)) return OWN[tag].split(/\s+/).includes(name.toLowerCase());
  return !PLAIN.test(tag);
}

export const TAGS: string[] =
  `a abbr address area article aside audio b base bdi bdo big blockquote body br
  button canvas caption center cite code col colgroup data datalist dd del details dfn dialog div dl dt em
  embed fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe img
  input ins kbd label legend li link main map mark menu meta meter nav noscript object ol optgroup option
  output p picture pre progress q rp rt ruby s samp script search section select slot small source span
  strong style sub summary sup table tbody td template textarea tfoot th thead time title tr track u ul
  var video wbr svg g path circle ellipse rect line polyline polygon text tspan use image defs symbol
  mask marker pattern filter stop`.split(/\s+/);
