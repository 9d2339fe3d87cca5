import type { JSXAttribute, JSXElement, JSXSpreadAttribute, Node } from "oxc-parser";
import type { ElementFact, PropFact, PropValue } from "../../model/facts.ts";
import type { Project } from "../project/project.ts";
import type { Identity } from "../../frameworks/react/tags.ts";
import { placeOf } from "./places.ts";
import { keyOf } from "../../syntax/scope.ts";
import type { Script } from "../../syntax/script.ts";
import type { Tracer } from "../../syntax/tracer.ts";
import type { Value } from "../../syntax/values.ts";

const POLYMORPHIC = new Set(["as", "component", "forwardedAs", "elementType"]);
const RENDERERS = new Set(["render", "renderRoot"]);

/** Every JSX element of a script, with its catalog component and its props' values. */
export function elementsOf(script: Script, project: Project): ElementFact[] {
  const elements: ElementFact[] = [];
  for (const { node, parent } of script.elements) {
    const element = describeElement(node, script, project);
    element.parent = elements[parent];
    element.parent?.children.push(element);
    elements.push(element);
  }
  const hasLook = ({ styles }: ElementFact): boolean => !!styles && project.hasLook(styles);
  // Outward first, then inward: a chain of slots all renders one element.
  const slotted = elements.filter(isSlotted);
  for (const element of slotted.toReversed()) {
    element.slotted = true;
    if (hasLook(element)) element.parent!.styles = element.styles;
  }
  for (const element of slotted) if (!hasLook(element)) element.styles = element.parent!.styles;
  return elements;
}

function describeElement(node: JSXElement, script: Script, project: Project): ElementFact {
  const { name, attributes, end: openingEnd } = node.openingElement;
  const { components, tracer, index } = project;
  const tag = script.text.slice(name.start, name.end);
  const intrinsic = name.type !== "JSXMemberExpression" && /^[a-z]/.test(tag);
  const kind = !intrinsic ? "component" : tag.includes("-") ? "custom" : "html";
  const custom = kind === "custom" ? index.customElements.get(tag) : undefined;
  const identity: Identity = intrinsic
    ? { target: custom && { component: custom, api: custom } }
    : components.identify(name, script);
  const element: ElementFact = {
    start: name.start,
    end: name.end,
    tag,
    kind,
    target: identity.target,
    missingPart: identity.missingPart,
    styles: components.receiver(identity, "className")?.target,
    host: identity.host,
    external: identity.external,
    props: [],
    hasSpread: false,
    hasChildren: node.children.some((child) => child.type !== "JSXText" || !!child.value.trim()),
    openingEnd,
    children: [],
    node,
  };
  for (const attribute of attributes) {
    if (attribute.type === "JSXSpreadAttribute") {
      element.hasSpread = true;
      element.props.push(...spreadProps(attribute, script, tracer));
      continue;
    }
    const prop = writtenProp(attribute, script, tracer);
    if (element.hasSpread) {
      element.props = element.props.filter((other) => !other.spread || other.name !== prop.name);
    }
    element.props.push(prop);
    if (identity.local && prop.values.length > 0) {
      prop.forwardedTo = components.receiver(identity, prop.name);
    }
    if (kind !== "component" || !prop.node) continue;
    if (RENDERERS.has(prop.name)) element.as ??= {};
    if (POLYMORPHIC.has(prop.name)) {
      const [first, second] = prop.values;
      element.as = first
        ? { tag: prop.complete && !second ? String(first.value) : undefined }
        : { target: components.identify(prop.node, script).target };
      element.styles = element.as.target ?? element.styles;
    }
  }
  return element;
}

function isSlotted({ parent, start }: ElementFact): boolean {
  if (!parent) return false;
  if (start > parent.openingEnd) {
    return parent.props.some(({ name, values }) =>
      name === "asChild" && values[0]?.value !== false
    );
  }
  return parent.props.some(({ name, node }) =>
    RENDERERS.has(name) && node && node.start <= start && start < node.end
  );
}

function writtenProp({ name, value }: JSXAttribute, script: Script, tracer: Tracer): PropFact {
  const { start, end } = name;
  const written = name.type === "JSXIdentifier" ? name.name : script.text.slice(start, end);
  if (!value) {
    const values = [{ start, end, verbatim: false, value: true }];
    return { start, end, name: written, values, complete: true };
  }
  const node = value.type === "JSXExpressionContainer" ? value.expression : value;
  // The commonest cases by far need no tracing.
  if (node.type === "ArrowFunctionExpression") {
    return { start, end, name: written, values: [], complete: false, node };
  }
  if (value.type === "Literal") {
    const verbatim = value.end - value.start - 2 === value.value.length;
    const values = [{
      start: value.start + 1,
      end: value.end - 1,
      verbatim,
      origin: undefined,
      value: value.value,
      guarded: false,
    }];
    return { start, end, name: written, values, complete: true, node };
  }
  const { values, complete } = literalsOf(tracer.values(node, script), node, script);
  return { start, end, name: written, values, complete, node };
}

function spreadProps({ argument }: JSXSpreadAttribute, script: Script, tracer: Tracer): PropFact[] {
  const objects = tracer.values(argument, script);
  const names = new Set<string>();
  for (const object of objects) {
    if (object.kind !== "syntax" || object.node.type !== "ObjectExpression") continue;
    for (const property of object.node.properties) {
      const key = property.type === "Property" ? keyOf(property) : undefined;
      if (key !== undefined && !object.without?.includes(key)) names.add(key);
    }
  }
  const { start, end } = argument;
  return [...names].map((name) => {
    const literals = literalsOf(tracer.member(objects, name), argument, script);
    return { start, end, name, ...literals, spread: true };
  });
}

/** The literals among what the expression `node` can be. */
export function literalsOf(
  traced: readonly Value[],
  node: Node,
  script: Script,
): Pick<PropFact, "values" | "complete"> {
  const values: PropValue[] = [];
  let complete = true;
  for (const found of traced) {
    if (found.kind !== "literal") complete = false;
    else if (found.value !== null) {
      const { value } = found;
      const { start, end, verbatim, origin } = placeOf(String(value), found, {
        script,
        span: node,
      });
      const inPlace = !origin && start >= node.start && end <= node.end;
      const guarded = !inPlace && (script.compared.has(value) || value === "");
      // A constant may have other uses, which a fix would break.
      values.push({ start, end, verbatim: verbatim && inPlace, origin, value, guarded });
    }
  }
  return { values, complete };
}
