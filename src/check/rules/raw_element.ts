import { posix } from "node:path";
import { isUnstyledKit } from "../../catalog/detect/names.ts";
import { type Catalog, type Component, STATUSES } from "../../model/catalog.ts";
import type { ElementFact, FileFacts } from "../../model/facts.ts";
import { propOf } from "../../model/catalog_index.ts";
import { remember } from "../../system/collections/remember.ts";
import { wordsOf } from "../../system/text/names.ts";
import { conceptsOf } from "../../model/concepts.ts";
import type { Project } from "../project/project.ts";
import { isMinorElement } from "./minor_elements.ts";
import type { Problem, Rule } from "./rule.ts";
import { sameWord } from "../../search/guess/words.ts";
import { importIn } from "./wording.ts";

/** For a tag, an input's type or a role: the concepts that replace it, then the usual names. */
const REPLACED_BY = new Map(Object.entries({
  button: "button Button",
  a: "link Link Anchor",
  select: "select native-select Select NativeSelect",
  textarea: "textarea Textarea",
  table: "table Table",
  dialog: "dialog Dialog Modal",
  details: "collapsible accordion Details Collapsible Accordion",
  progress: "progress-bar Progress ProgressBar",
  meter: "meter Meter",
  hr: "divider Divider Separator",
  kbd: "kbd Kbd",
  "input text": "text-input Input TextInput TextField",
  "input search": "search-input text-input SearchInput Input TextInput TextField",
  "input password": "password-input text-input PasswordInput Input TextInput TextField",
  "input number": "number-input text-input NumberInput Input TextInput TextField",
  "input date": "date-field date-picker DateInput DatePicker",
  "input checkbox": "checkbox Checkbox",
  "input radio": "radio-group Radio RadioGroup",
  "input range": "slider Slider",
  "input file": "file-upload dropzone FileInput FileUpload",
  "input submit": "button Button",
  "role button": "button Button",
  "role dialog": "dialog Dialog Modal",
  "role alertdialog": "alert-dialog dialog AlertDialog Dialog",
  "role switch": "switch Switch ToggleSwitch",
  "role checkbox": "checkbox Checkbox",
  "role tablist": "tabs Tabs",
  "role menu": "dropdown-menu DropdownMenu Menu",
  "role tooltip": "tooltip Tooltip",
  "role progressbar": "progress-bar Progress ProgressBar",
}));

const ONE_KIND_OF_DATA = /^(?:phone|url|email|currency|money|price|otp|address)$/;

const SAME_INPUT: Record<string, string> = {
  email: "text",
  url: "text",
  tel: "text",
  button: "submit",
  reset: "submit",
};

function kindOf(element: ElementFact, tag: string): string | undefined {
  const prop = (name: string): ElementFact["props"][number] | undefined =>
    element.props.find((other) => other.name === name);
  const role = prop("role") && `role ${prop("role")!.values[0]?.value}`;
  if (role && REPLACED_BY.has(role)) return role;
  if (tag === "a" && !prop("href")) return undefined;
  // A control that is not seen only carries a value, submits a form or opens the file chooser.
  const classes = String((prop(element.conventions.classProp) ?? prop("class"))?.values[0]?.value);
  const isUnseen = prop("hidden") ||
    prop("tabIndex")?.values[0]?.value === -1 && prop("readOnly") ||
    /(?<!\S)(?:hidden|sr-only|opacity-0)(?!\S)/.test(classes);
  if (tag !== "input") {
    return /^(?:button|select)$/.test(tag) && isUnseen && !classes.includes(":") ? undefined : tag;
  }
  // A form library's props may make it any type, as often hidden as not.
  if (isUnseen || (element.hasSpread && !prop("type") && !prop(element.conventions.classProp))) {
    return undefined;
  }
  const type = String(prop("type") ? prop("type")!.values[0]?.value : "text");
  return `input ${Object.hasOwn(SAME_INPUT, type) ? SAME_INPUT[type] : type}`;
}

/** The same file, or one in a folder that is named for the component. */
function isBeside(path: string, file: string): boolean {
  const folder = posix.dirname(file);
  return path === file ||
    (posix.dirname(path) === folder && !folder.endsWith("components") && !folder.endsWith("/ui"));
}

/** A table that is given its columns as data is no replacement for rows that are written out. */
const takesData = (table: Component): boolean => !!propOf(table, "columns");

const FORM_LIBRARY = /from ["'](formik|react-hook-form|react-final-form)["']/;

/** A field that a form library drives is no replacement in a file that keeps its own state. */
function needsForm({ file }: Component, { text }: FileFacts, { folders }: Project): boolean {
  const library = file && FORM_LIBRARY.exec(folders.read(file) ?? "")?.[1];
  return !!library && !text.includes(library);
}

const mayLink = (api: Component): boolean =>
  !api.propsComplete || !!api.polymorphicBy?.length || !!api.attributes?.includes("href") ||
  !!api.props?.some(({ name }) => name === "href" || name === "to");

/** Some systems' Dropdown is a menu of actions. */
const mayHoldValue = (api: Component): boolean =>
  !/dropdown|menu/i.test(api.name) || !api.propsComplete && !api.props?.length ||
  [...api.attributes ?? [], ...(api.props ?? []).map(({ name }) => name)].some((name) =>
    /value|select|change/i.test(name)
  );

/** A template can hold no component that is made for another framework. Astro's can hold any. */
const mayRender = ({ framework }: ElementFact["conventions"], component: Component): boolean =>
  !framework || framework === "astro" || framework === component.framework ||
  !!component.customElement;

const replacements = new WeakMap<Catalog, Map<string, Component | undefined>>();

function componentFor(kind: string, catalog: Catalog): Component | undefined {
  return remember(remember(replacements, catalog, () => new Map()), kind, () => {
    const wanted = REPLACED_BY.get(kind)!.split(" ");
    const names = wanted.filter((word) => /^[A-Z]/.test(word));
    const score = (component: Component): number => {
      const concept = wanted.findIndex((id) => conceptsOf(component).includes(id));
      const bare = component.customElement ? component.name.replace(/^[^-]+-/, "") : component.name;
      const named = names.some((name) => sameWord(name, bare));
      // A name counts only where no concept is known: some systems' Link or Meter is another thing.
      if (concept < 0 && (!named || conceptsOf(component).length > 0)) return 0;
      // Some systems' Anchor is a table of contents.
      if (kind === "a" && !mayLink(component)) return 0;
      // A link with a long name, such as HoverPrefetchLink, is for one job.
      if (kind === "a" && wordsOf(bare).length > 2) return 0;
      // A field or button without looks adds nothing to the element.
      if (
        /^(?:input (?:text|search|password|number)|button|select|textarea)$/.test(kind) &&
        !component.file &&
        isUnstyledKit(component.import)
      ) return 0;
      if (kind.startsWith("input") && wordsOf(bare).some((word) => ONE_KIND_OF_DATA.test(word))) {
        return 0;
      }
      // Some systems' Input has many lines.
      if (kind.startsWith("input") && component.element === "textarea") return 0;
      if (kind === "select" && !mayHoldValue(component)) return 0;
      // A range of dates is no slider.
      if (kind === "input range" && /calendar|date|time/i.test(component.name)) return 0;
      // A family's member, such as a breadcrumb's link, does not replace the element elsewhere.
      if (component.parent && !named) return 0;
      // Nor does a helper in another component's file, such as the link in a field's hint.
      const home = component.file?.replace(/(?:\/index)?\.\w+$/, "").split("/").at(-1);
      if (home && !named && !sameWord(home, component.name)) return 0;
      const weight = component.concepts?.find(({ id }) => id === wanted[concept])?.weight ?? 0;
      return 10 - 2 * STATUSES.indexOf(component.status) - Math.max(concept, 0) + weight +
        Number(named) + Number(/(?:^|\/)ui\//.test(component.file ?? "")) -
        Number(!!component.parent) - component.name.length / 100;
    };
    return catalog.components.filter(({ status, icon }) => status !== "deprecated" && !icon)
      .map((component) => ({ component, score: score(component) })).filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)[0]?.component;
  });
}

export const rawElement: Rule = {
  id: "raw-element",
  severity: "warning",
  instruction:
    "Use the system's component, not a bare <button>, <input>, <select>, <table> or the like.",
  offInSystem: true,
  check: (facts, { project }) =>
    facts.elements.filter(({ kind, host }) => kind === "html" || host).flatMap(
      (element): Problem[] => {
        const { path } = facts;
        const tag = element.kind === "html" ? element.tag : element.host;
        // An element that a styled component renders as is no raw element.
        if (
          element.slotted && element.styles &&
          (tag === "a" || project.hasOwnStyling(element.styles))
        ) return [];
        const kind = tag && kindOf(element, tag);
        const component = kind && REPLACED_BY.has(kind) &&
          componentFor(kind, project.index.catalog);
        if (!component || !project.packages.canImport(path, component)) return [];
        // The component itself, and its parts, have to render the element.
        if (component.file && project.policy.inSystem(path) && isBeside(path, component.file)) {
          return [];
        }
        if (element.conventions.customElementsOnly && !component.customElement) return [];
        if (!mayRender(element.conventions, component)) return [];
        const [group, value] = kind.split(" ");
        const written = value
          ? `<${tag} ${group === "role" ? "role" : "type"}="${value}">`
          : `<${tag}>`;
        const selectors = component.selector?.split(/,\s*/);
        const use = selectors
          ? `${selectors.find((one) => one.startsWith(`${tag}[`)) ?? selectors[0]}: ${
            importIn(path, component, project)
          }`
          : component.customElement || component.global
          ? `<${component.name}>`
          : `${component.name}: ${importIn(path, component, project)}`;
        return [{
          at: element,
          message: `${written.replace(' type="text"', "")} is a raw element. Use ${use}.`,
          component: component.name,
          subject: tag,
          suggestion: component.name,
          minor: !project.policy.settings.strict &&
            (isMinorElement(element, kind, component.name, facts, project) ||
              kind === "table" && takesData(component) || needsForm(component, facts, project)),
        }];
      },
    ),
};
