import type { CallExpression } from "oxc-parser";
import type { Api, Prop } from "../../model/catalog.ts";
import type { FileFacts, PropValue } from "../../model/facts.ts";
import { keyOf } from "../../syntax/scope.ts";
import type { Script } from "../../syntax/script.ts";
import { calledName, type Code } from "../../syntax/values.ts";
import { literalsOf } from "../facts/props.ts";
import type { Project } from "../project/project.ts";
import { STYLING_PROP } from "../styles/prop_styles.ts";

/** A value that is given to a variant of one of the system's cva or tv recipes. */
export interface RecipeValue {
  recipe: Pick<Api, "name" | "props">;
  variant: Prop;
  value: PropValue;
}

/** The fields of an object literal, if they are all written out in it. */
function allFields(code: Code | undefined, { tracer }: Project): Map<string, Code> | undefined {
  const values = code ? tracer.values(code.node, code.script) : [];
  const [only] = values;
  const isWhole = values.length === 1 && only.kind === "syntax" &&
    only.node.type === "ObjectExpression" &&
    only.node.properties.every((one) => one.type === "Property" && keyOf(one) !== undefined);
  return isWhole ? tracer.fields(values) : undefined;
}

/** The variants of the recipe that `call` calls. One that extends another has more than it shows. */
function variantsOf({ callee }: CallExpression, script: Script, project: Project): Prop[] {
  const [made, other] = project.tracer.values(callee, script);
  if (other || made?.kind !== "syntax" || made.node.type !== "CallExpression") return [];
  const node = made.node.arguments.at(-1);
  const isRecipe = project.classes.helperKind(made.node, made.script) === "recipe";
  if (!node || !isRecipe || !project.policy.inSystem(made.script.path)) return [];
  const config = allFields({ node, script: made.script }, project);
  const variants = !config?.has("extend") && allFields(config?.get("variants"), project);
  return [...variants || []].flatMap(([name, code]) => {
    const choices = allFields(code, project);
    return choices ? { name, type: "string", values: [...choices.keys()] } : [];
  });
}

/** The literals in calls such as `buttonVariants({ variant: "outline" })`. */
export function recipeValues({ script }: FileFacts, project: Project): RecipeValue[] {
  return (script?.calls ?? []).flatMap((call) => {
    const [options] = call.arguments;
    if (options?.type !== "ObjectExpression") return [];
    const name = calledName(call.callee) ?? "";
    const given = options.properties.filter((one) => one.type === "Property");
    // Following every call would parse every module that the file imports.
    const mayBeRecipe = /variants|styles/i.test(name) ||
      given.some((one) => STYLING_PROP.test(keyOf(one) ?? ""));
    const props = mayBeRecipe ? variantsOf(call, script!, project) : [];
    return given.flatMap((one) => {
      const variant = props.find((prop) => prop.name === keyOf(one));
      if (!variant) return [];
      const { values } = literalsOf(project.tracer.values(one.value, script!), one.value, script!);
      return values.map((value) => ({ recipe: { name, props }, variant, value }));
    });
  });
}
