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

/** The attributes of the elements that `OWN` leaves out, and of SVG. */
const OTHERS =
  `align allow allowfullscreen autoplay colspan rowspan controls coords headers high low
  kind label loop muted optimum playsinline poster preload sandbox scope selected span srcdoc srclang
  valign fill stroke strokewidth viewbox opacity transform preserveaspectratio x y`;
const OF_ANY_ELEMENT = new Set([...Object.values(OWN), OTHERS].join(" ").split(/\s+/));

/** Whether an attribute with these values can be meant for the element at a component's root. */
export function mayFallThrough(
  name: string,
  values: unknown[],
  conventions: Conventions,
): boolean {
  const plain = name.replaceAll("-", "").toLowerCase();
  // HTML has these two, but not as libraries use them.
  if (plain === "color") return false;
  if (plain === "size" && values.some((value) => !/^\d+$/.test(String(value)))) return false;
  if (isGlobalAttribute(name, conventions) || isGlobalAttribute(plain, conventions)) return true;
  // An Angular template's own directives have been told by now.
  if (conventions.framework === "angular" && /^(?:ng[A-Z]|formControl)/.test(name)) return false;
  if (isDirective(name) || /^(?:aria|data)[A-Z]|^v[A-Z]|^stroke-/.test(name)) return true;
  return OF_ANY_ELEMENT.has(plain);
}

const DOM_EVENT =
  /^(?:(?:mouse|pointer|touch|drag|key|composition|animation|transition|fullscreen)[a-z]+|(?:aux|dbl)?click|(?:got|lost)pointercapture|focus(?:in|out)?|blur|(?:before)?(?:input|toggle)|change|submit|reset|invalid|select(?:start|ionchange)?|search|scroll(?:end)?|(?:mouse)?wheel|contextmenu|copy|cut|paste|drag|drop|load(?:start|eddata|edmetadata)?|error|abort|cancel|close|resize|play(?:ing)?|pause|ended|canplay|(?:time|volume)(?:update|change))$/;

export const isDomEvent = (name: string): boolean => DOM_EVENT.test(name.toLowerCase());
