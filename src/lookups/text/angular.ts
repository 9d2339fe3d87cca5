import type { Callable, Catalog, Component } from "../../model/catalog.ts";
import { importLine } from "../../model/import_line.ts";
import { marksOf, selectorsOf } from "../../model/tags.ts";
import { wordsOf } from "../../system/text/names.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { Line } from "./prose.ts";

/** The elements that a directive for any element is meant for, where its name ends or starts with one. */
const HOSTS = ["textarea", "input", "button"];

/** The selector to write first: the one that says the most of where it goes. */
export function mainSelector(component: Component): string | undefined {
  const [first] = selectorsOf(component);
  if (!first?.startsWith("[")) return first;
  const [, ...words] = wordsOf(marksOf(first)[0] ?? "");
  const host = HOSTS.find((one) =>
    words.join("") === one || component.formControl && words.includes(one) ||
    words.join(" ") === `${one} text`
  );
  return (host ?? "") + first;
}

/** The module that gives a template this class and those that go with it. */
export function moduleOf(
  { modules }: Pick<Catalog, "modules">,
  { providedBy = [], import: specifier }: Pick<Component | Callable, "providedBy" | "import">,
): { name: string; import: string } | undefined {
  const [name] = providedBy;
  const home = [specifier, ...Object.keys(modules)].find((one) =>
    modules[one]?.names.includes(name)
  );
  return name ? { name, import: home ?? specifier } : undefined;
}

/** What goes in the `imports` of the component whose template uses it. */
export function importsLines(catalog: Catalog, component: Component): Line[] {
  if (!component.selector) return [];
  const { name, needsModule, formControl } = component;
  const module = moduleOf(catalog, component);
  const alone = needsModule ? "" : `, or ${name} without its related tags`;
  return [
    oneLine(
      module
        ? `In the component's imports: ${module.name} from "${module.import}"${alone}`
        : `In the component's imports: ${name}`,
    ),
    formControl &&
    "Value: [(ngModel)] with FormsModule, or [formControl] with ReactiveFormsModule",
  ];
}

/** What an app must do before it can inject a service that the root injector lacks. */
export function providersLine(catalog: Catalog, service: Callable): Line {
  if (!service.providedBy) return undefined;
  const module = moduleOf(catalog, service);
  return oneLine(
    module
      ? `Needs ${module.name} in the component's imports: ${importLine(module)}`
      : `Needs ${service.name} in the providers of the component or the app.`,
  );
}
