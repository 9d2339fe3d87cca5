import type { Category } from "../../model/facts.ts";
import { remember } from "../../system/collections/remember.ts";
import { propertyInfo } from "../css/properties.ts";

/** One meaning of a class root. `text` has several: a size, a colour, an alignment. */
export interface Utility {
  property: string;
  category: Category;
  /** Values with a fixed meaning; the empty one is the root alone. */
  keywords: string[];
  /** The theme namespaces that its values come from. */
  namespaces: string[];
  /** Bare values that it takes: `int`, `number`, `fraction`, `percent`, `spacing`, `color`. */
  forms: string[];
  negatable: boolean;
}

export const joined = (root: string, value: string): string =>
  root && value ? `${root}-${value}` : root || value;

const each = (words: string, form: string): string => words.replace(/\S+/g, form);
const sides = (root: string): string => `${root} ${each("x y s e t r b l bs be", `${root}$&`)}`;
const dashed = (root: string, ends: string): string => `${root} ${each(ends, `${root}-$&`)}`;

const SIZE = "auto full min max fit px svw lvw dvw svh lvh dvh screen #spacing #fraction";
const PLACES = "center top bottom left right top-left top-right bottom-left bottom-right " +
  "left-top left-bottom right-top right-bottom";
const REPEATS = "repeat no-repeat repeat-x repeat-y repeat-round repeat-space";
const ALIGN = "start end center stretch baseline center-safe end-safe";
const BLEND = "normal multiply screen overlay darken lighten color-dodge color-burn hard-light " +
  "soft-light difference exclusion hue saturation color luminosity";
const BORDERS = dashed("border", "x y s e t r b l bs be");
const CURSORS = "auto default pointer wait text move help not-allowed none context-menu progress " +
  "cell crosshair vertical-text alias copy no-drop grab grabbing all-scroll zoom-in zoom-out " +
  each("col row n e s w ne nw se sw ew ns nesw nwse", "$&-resize");
const STRETCHES = each("condensed expanded", "$& ultra-$& extra-$& semi-$&");
const MASK_STOPS = each("x y t r b l linear radial conic", "mask-$&-from mask-$&-to");
const GRID_LINES = each("column row", "--grid-$& --grid-$&-start --grid-$&-end");

/**
 * Roots, the property that stands for what they set, and values. A leading `-` allows negation.
 * Among values, `.` is the root alone, `--x` a namespace, `#x` a form, and `[]` says that only
 * arbitrary values are taken. An arbitrary value of no evident type goes to a root's first row.
 */
const TABLE = `
${sides("p")} | padding | px #spacing --padding
- ${sides("m")} | margin | auto px #spacing --margin
gap gap-x gap-y | gap | px #spacing --gap
- space-x space-y | gap | px reverse #spacing --space
- ${
  dashed("inset", "x y s e bs be")
} start end top right bottom left | inset | auto full px #spacing #fraction --inset
w inline | width | ${SIZE} --width --container
min-w min-inline | min-width | ${SIZE} --min-width --container
max-w max-inline | max-width | ${SIZE} none prose --max-width --container
max-w-screen | max-width | --breakpoint
h block | height | ${SIZE} lh --height
min-h min-block | min-height | ${SIZE} lh --min-height --height
max-h max-block | max-height | ${SIZE} lh none --max-height --height
size | width | ${SIZE} --size
basis | flex-basis | auto full px #spacing #fraction --flex-basis --container
flex | flex | . auto initial none row row-reverse col col-reverse wrap nowrap wrap-reverse #int #fraction --flex
grow shrink flex-grow flex-shrink | flex-grow | . #int --flex-grow --flex-shrink
- order | order | first last none #int --order
- z | z-index | auto #int --z-index
grid-cols | grid-template-columns | none subgrid #int --grid-template-columns
grid-rows | grid-template-rows | none subgrid #int --grid-template-rows
- col row col-start col-end row-start row-end | grid-area | auto #int ${GRID_LINES}
col-span row-span | grid-area | full #int
auto-cols auto-rows | grid-auto-columns | auto min max fr #int --grid-auto-columns --grid-auto-rows
columns | columns | auto #int --columns --container
aspect | aspect-ratio | auto square #fraction --aspect
object | object-position | contain cover fill none scale-down ${PLACES} --object-position
line-clamp | line-clamp | none #int --line-clamp
${dashed("border-spacing", "x y")} | border-spacing | px #spacing --border-spacing
- ${dashed("translate", "x y z")} | translate | full px none 3d #spacing #fraction --translate
- ${dashed("scale", "x y z")} | scale | none 3d #int --scale
- ${dashed("rotate", "x y z")} ${dashed("skew", "x y")} | rotate | none #int --rotate --skew
origin perspective-origin | transform-origin | ${PLACES} --transform-origin
perspective | perspective | none --perspective
transform | transform | . cpu gpu none flat 3d content border fill stroke view
zoom | zoom | #int
tab | tab-size | #int
@container | container-type | . normal size
contain | contain | none content strict size inline-size layout paint style
align | vertical-align | baseline top middle bottom text-top text-bottom sub super
- ${sides("scroll-m")} ${
  sides("scroll-p")
} | scroll-margin | px #spacing --scroll-margin --scroll-padding
cursor | cursor | ${CURSORS} --cursor
will-change | will-change | auto scroll contents transform --will-change
content | content | none --content
bg | background-color | #color --background-color
bg | background-image | none --background-image
bg | background-position | auto cover contain fixed local scroll ${REPEATS} ${PLACES} --background-size --background-position
bg-size bg-position | background-position | []
- bg-linear bg-gradient bg-conic bg-radial | background-image | . ${
  each("t tr r br b bl l tl", "to-$&")
} #int
from via to | background-color | none #color #percent --gradient-color-stops --background-color
text | color | #color --text-color
text | font-size | --text
text | text-align | left center right justify start end ellipsis clip wrap nowrap balance pretty
font | font-weight | --font-weight
font | font-family | --font
font-stretch | font-stretch | normal ${STRETCHES} #percent
font-features | font-feature-settings | []
leading | line-height | none px #spacing --leading
- tracking | letter-spacing | --tracking
- indent | text-indent | px #spacing --text-indent
list | list-style | none disc decimal inside outside --list-style-type
list-image | list-style | none --list-style-image
decoration | text-decoration-color | #color --text-decoration-color
decoration | text-decoration-thickness | solid double dotted dashed wavy auto from-font slice clone #int --text-decoration-thickness
- underline-offset | text-underline-offset | auto #int --text-underline-offset
placeholder caret accent scrollbar-thumb scrollbar-track | caret-color | auto #color --placeholder-color --caret-color --accent-color
fill | fill | none #color --fill
stroke | stroke | none #color --stroke
stroke | stroke-width | #int --stroke-width
${dashed("rounded", "s e t r b l ss se ee es tl tr br bl")} | border-radius | . none full --radius
${BORDERS} divide | border-color | #color --border-color --divide-color
${BORDERS} divide-x divide-y | border-width | . #int --border-width --divide-width
divide-x divide-y | border-width | reverse
border divide | border-style | solid dashed dotted double hidden none
outline | outline-color | #color --outline-color
outline | outline-width | . none hidden solid dashed dotted double #int --outline-width
- outline-offset | outline-offset | #int --outline-offset
ring inset-ring ring-offset | outline-color | #color --ring-color --ring-offset-color
ring inset-ring ring-offset | outline-width | . inset #int --ring-width --ring-offset-width
shadow | box-shadow | . none inner initial --shadow
inset-shadow | box-shadow | none initial --inset-shadow
text-shadow | text-shadow | none initial --text-shadow
drop-shadow | box-shadow | . none --drop-shadow
shadow inset-shadow text-shadow drop-shadow | shadow-color | #color --box-shadow-color
opacity backdrop-opacity | opacity | #number --opacity
blur backdrop-blur | filter | . none --blur --backdrop-blur
filter backdrop-filter | filter | . none
${
  each("brightness contrast saturate", "$& backdrop-$&")
} | filter | #int --brightness --contrast --saturate
${each("grayscale invert sepia", "$& backdrop-$&")} | filter | . #int
- hue-rotate backdrop-hue-rotate | filter | #int --hue-rotate
mask | mask | none add subtract intersect exclude alpha luminance match auto cover contain ${REPEATS} no-clip circle ellipse type-alpha type-luminance ${PLACES}
mask-size mask-position | mask | []
mask-radial | mask | closest-side farthest-side closest-corner farthest-corner
mask-radial-at | mask | ${PLACES}
mask-clip mask-origin | mask | border padding content fill stroke view
- mask-linear mask-conic | mask | #int
${MASK_STOPS} | mask | #color #percent #spacing
transition | transition-property | . none all colors opacity shadow transform discrete normal --transition-property
duration delay | transition-duration | initial #int --transition-duration --transition-delay
ease | transition-timing-function | linear initial --ease
animate | animation | none --animate`;

/** Classes that take no arbitrary value: beginnings (`.` for none), the property, and endings. */
const FIXED = `
. | display | block inline inline-block inline-flex inline-grid inline-table grid contents hidden flow-root list-item table container sr-only not-sr-only visible invisible collapse isolate isolation-auto static fixed absolute relative sticky truncate
. | font-style | italic not-italic underline overline line-through no-underline uppercase lowercase capitalize normal-case antialiased subpixel-antialiased ordinal slashed-zero normal-nums lining-nums oldstyle-nums proportional-nums tabular-nums diagonal-fractions stacked-fractions
table | display | auto fixed caption cell column column-group footer-group header-group row-group row
caption | caption-side | top bottom
border | border-collapse | collapse separate
box | box-sizing | border content decoration-slice decoration-clone
float clear | float | start end left right none both
field-sizing | field-sizing | content fixed
grid-flow | grid-auto-flow | row col dense row-dense col-dense
items self | align-items | ${ALIGN} baseline-last auto
justify content place-content | justify-content | ${ALIGN} normal between around evenly
justify-items justify-self place-items place-self | justify-items | ${ALIGN} auto normal
overflow overflow-x overflow-y | overflow | auto hidden clip visible scroll ellipsis
overscroll overscroll-x overscroll-y | overflow | auto contain none
whitespace | white-space | normal nowrap pre pre-line pre-wrap break-spaces
break | word-break | normal words all keep
wrap | word-break | anywhere break-word normal
hyphens | hyphens | none manual auto
break-before break-after | break-before | auto avoid all avoid-page page left right column
break-inside | break-inside | auto avoid avoid-page avoid-column
backface | backface-visibility | visible hidden
bg-clip bg-origin | background-clip | text border padding content
bg-blend mix-blend | mix-blend-mode | ${BLEND} plus-darker plus-lighter
pointer-events | pointer-events | none auto
select | user-select | none text all auto
resize | resize | . none x y
touch | touch-action | auto none manipulation pinch-zoom pan-x pan-y pan-left pan-right pan-up pan-down
snap | scroll-snap | none x y both mandatory proximity align-none start end center normal always
scroll | scroll-behavior | auto smooth
scrollbar | scrollbar-width | auto thin none gutter-auto gutter-stable gutter-both
appearance | appearance | none auto
scheme | color-scheme | normal dark light light-dark only-dark only-light
forced-color-adjust | forced-color-adjust | none auto`;

interface Tables {
  roots: Map<string, Utility[]>;
  /** Whole class names. */
  fixed: Map<string, Utility>;
}

let tables: Tables | undefined;

function rowOf(line: string): [roots: string[], utility: Utility] {
  const [roots, property, values] = line.split(" | ");
  const utility: Utility = {
    property,
    category: propertyInfo(property).category,
    keywords: [],
    namespaces: [],
    forms: [],
    negatable: roots.startsWith("- "),
  };
  for (const value of values.split(" ")) {
    if (value[0] === "#") utility.forms.push(value.slice(1));
    else if (value[0] === "-") utility.namespaces.push(value);
    else if (value !== "[]") utility.keywords.push(value === "." ? "" : value);
  }
  if (utility.forms.includes("color")) utility.namespaces.push("--color");
  if (utility.forms.includes("spacing")) utility.namespaces.push("--spacing");
  return [roots.replace(/^- /, "").split(" "), utility];
}

/** What Tailwind 3 and 4 generate, between them. */
export function utilityTables(): Tables {
  if (tables) return tables;
  tables = { roots: new Map(), fixed: new Map() };
  for (const [roots, utility] of TABLE.trim().split("\n").map(rowOf)) {
    for (const root of roots) remember(tables.roots, root, () => []).push(utility);
  }
  for (const [roots, utility] of FIXED.trim().split("\n").map(rowOf)) {
    for (const root of roots) {
      for (const ending of utility.keywords) {
        tables.fixed.set(joined(root === "." ? "" : root, ending), utility);
      }
    }
  }
  return tables;
}

const ROOTS_BY_PROPERTY = new Map(Object.entries({
  "background": "bg",
  "background-color": "bg",
  "border-color": "border",
  "border-radius": "rounded",
  "color": "text",
  "font-size": "text",
  "gap": "gap",
}));

/** The root of the classes that set a common property, and no other. */
export function rootFor(property: string): string | undefined {
  const [, box, side = ""] = /^(margin|padding)(?:-(top|right|bottom|left))?$/.exec(property) ?? [];
  return box ? box[0] + side.slice(0, 1) : ROOTS_BY_PROPERTY.get(property);
}
