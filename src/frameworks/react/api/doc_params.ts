// The two loose ways in which scripts list a component's props as `@param` tags.
import ts from "typescript";
import { nameText } from "../../typescript/nodes.ts";

/** `@param {string} label` for `({ label })`. The compiler takes the first prop's type for that of them all. */
export function isTypedByFirstProp(parameter: ts.Node | undefined): boolean {
  if (!parameter || !ts.isParameter(parameter) || parameter.type) return false;
  const { name } = parameter;
  if (!ts.isObjectBindingPattern(name)) return false;
  const tagged = ts.getJSDocParameterTags(parameter)[0]?.name.getText();
  return name.elements.some((one) => nameText(one.propertyName ?? one.name) === tagged);
}

/** `@param {string} props.label`. Few writers put brackets round a prop that is optional. */
export function isTypedByMembers({ declaration }: ts.Signature): boolean {
  const first = declaration?.parameters[0];
  const type = first && ts.getJSDocType(first);
  return !!type && ts.isJSDocTypeLiteral(type);
}
