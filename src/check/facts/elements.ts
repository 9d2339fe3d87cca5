import type { Node } from "oxc-parser";
import type { Identity, ParsedFile, Tags } from "../../frameworks/framework.ts";
import type { ElementFact, PropFact } from "../../model/facts.ts";
import { propOf } from "../../model/catalog_index.ts";
import { camelCase, kebabCase } from "../../system/text/names.ts";
import type { Script } from "../../syntax/script.ts";
import type { Conventions, TemplateElement } from "../../syntax/template.ts";
import type { Project } from "../project/project.ts";
import { spreadProps, writtenProp } from "./props.ts";

/** A parsed file, with what is needed to make sense of its markup. */
export interface Markup extends ParsedFile {
  conventions: Conventions;
  tags?: Tags;
}

/** Every element of a file, with its catalog component and its props' values. */
export function elementsOf(markup: Markup, project: Project): ElementFact[] {
  const elements: ElementFact[] = [];
  for (const template of markup.elements) {
    const element = describeElement(template, markup, project);
    element.parent = elements[template.parent];
    element.parent?.children.push(element);
    elements.push(element);
  }
  const hasOwnStyling = ({ styles }: ElementFact): boolean =>
    !!styles && project.hasOwnStyling(styles);
  // A chain of slotted elements renders as one, so styling passes out to its parents, then back in.
  const slotted = elements.filter(isSlotted);
  for (const element of slotted.toReversed()) {
    element.slotted = true;
    if (hasOwnStyling(element)) element.parent!.styles = element.styles;
  }
  for (const element of slotted) {
    const { styles, target } = element.parent!;
    // What a parent has from another child, in the other branch of a condition, is not this one's.
    const isSiblings = styles !== target && element.parent!.children.some(hasOwnStyling);
    if (!hasOwnStyling(element) && !isSiblings) element.styles = styles;
  }
  return elements;
}

export function identityOf(
  template: TemplateElement,
  { script, tags }: Markup,
  { index }: Project,
): Identity {
  const { kind, tag, reference } = template;
  const identity = script &&
    (tags?.identifyElement?.(template, script) ?? (reference && tags?.identify(reference, script)));
  if (identity && !identity.isCustomElement) return identity;
  const custom = identity || kind === "custom" ? index.customElements.get(tag) : undefined;
  return { ...identity, target: custom && { component: custom, api: custom } };
}

function importOf(
  { reference, tag }: TemplateElement,
  { script, tags }: Markup,
): ElementFact["imported"] {
  const found = reference && script && tags?.importBehind(reference, script);
  return found && { ...found, local: tag.split(".")[0] };
}

const castsToAny = (node: Node | null | undefined): boolean =>
  node?.type === "TSAsExpression" && node.typeAnnotation.type === "TSAnyKeyword";

function describeElement(template: TemplateElement, markup: Markup, project: Project): ElementFact {
  const { script, tags, conventions } = markup;
  const identity = identityOf(template, markup, project);
  const element: ElementFact = {
    start: template.start,
    end: template.end,
    tag: template.tag,
    kind: identity.isCustomElement
      ? "custom"
      : identity.claim && identity.target
      ? "component"
      : template.kind,
    target: identity.target,
    missingPart: identity.missingPart,
    styles: identity.target ?? tags?.receiver(identity, conventions.classProp)?.target,
    host: identity.host,
    as: identity.asTag ? { tag: identity.asTag, byFactory: true } : undefined,
    external: identity.external,
    definedIn: identity.local?.script.path,
    global: identity.global,
    unregistered: identity.unregistered,
    imported: identity.target ? undefined : importOf(template, markup),
    isCastToAny: identity.target &&
      castsToAny(script?.scope.lookUp(template.tag, template.start)?.init),
    props: [],
    hasSpread: false,
    hasChildren: template.hasChildren,
    openingEnd: template.openingEnd,
    children: [],
    template,
    conventions,
  };
  for (const attribute of template.attributes) {
    if (attribute.kind === "spread") {
      element.hasSpread = true;
      const { expression } = attribute;
      if (expression && script) {
        element.props.push(...spreadProps(expression, script, project.tracer));
      }
      continue;
    }
    const prop = writtenProp(attribute, script, project.tracer);
    if (conventions.kebabProps && element.kind === "component") {
      prop.name = declaredName(prop.name, identity);
    }
    if (element.hasSpread) {
      element.props = element.props.filter((other) => !other.spread || other.name !== prop.name);
    }
    element.props.push(identity.claim ? Object.assign(prop, identity.claim(attribute)) : prop);
    if ((identity.local || identity.ownCode) && prop.values.length > 0) {
      prop.forwardedTo = tags?.receiver(identity, prop.name);
    }
    if (element.kind === "component" && script && tags) noteRenderedAs(element, prop, script, tags);
  }
  // A button that renders as a link keeps a button's look.
  if (element.as?.target && !(element.styles && project.hasOwnStyling(element.styles))) {
    element.styles = element.as.target;
  }
  return element;
}

/** The prop that a name in either case stands for: `model-value` is `modelValue`. */
function declaredName(written: string, { target, local }: Identity): string {
  if (target ? propOf(target.api, written) : !local) return written;
  const camel = camelCase(written);
  if (!target) return /^(?:aria|data)-|:/.test(written) ? written : camel;
  const spellings = /^[a-z]/.test(written) ? [camel, kebabCase(written)] : [];
  return spellings.find((name) => propOf(target.api, name)) ?? written;
}

function noteRenderedAs(element: ElementFact, prop: PropFact, script: Script, tags: Tags): void {
  const rendersAs = element.conventions.renderAs.get(prop.name);
  if (rendersAs === "element" && prop.node) element.as ??= {};
  const [first, second] = prop.values;
  if (rendersAs !== "tag" || !prop.node && typeof first?.value !== "string") return;
  element.as = first
    ? { tag: prop.complete && !second ? String(first.value) : undefined }
    : { target: tags.identify(prop.node!, script).target };
}

function isSlotted({ parent, start, conventions: { renderAs } }: ElementFact): boolean {
  if (!parent) return false;
  if (start > parent.openingEnd) {
    return parent.props.some(({ name, values }) =>
      renderAs.get(name) === "child" && values[0]?.value !== false
    );
  }
  return parent.props.some(({ name, node }) =>
    renderAs.get(name) === "element" && node && node.start <= start && start < node.end
  );
}
