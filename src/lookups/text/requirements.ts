import type { Component, Requirement } from "../../model/catalog.ts";
import { importLine } from "../../model/import_line.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import type { Line } from "./prose.ts";

export interface AppSetup {
  /** The project's file that imports a stylesheet or renders a component, if one does. */
  has(needed: Pick<Requirement, "kind" | "name" | "import">): string | undefined;
  /** The text of the project's files that render a component. */
  pagesWith(component: Component): string[];
}

const useOf = ({ name, factory }: Requirement): string => `app.use(${name}${factory ? "()" : ""})`;

function stepText(needed: Requirement): string {
  const { kind, import: specifier, name = "", tag, imports = [] } = needed;
  const from = JSON.stringify(specifier);
  if (kind === "plugin") {
    const step = `${useOf(needed)} after ${importLine({ ...needed, name })}`;
    return needed.optional ? `to use tags without importing them, ${step}` : step;
  }
  if (kind === "stylesheet") return `import ${from}`;
  if (kind === "component") return `render <${name} /> from ${from}`;
  const others = imports.length > 0 ? ` (${[name, ...imports].join(", ")})` : "";
  return `wrap in ${tag ?? `<${name}>`}${others} from ${from}`;
}

function doneText(done: Requirement): string {
  if (done.kind !== "plugin") return done.name ?? done.import;
  return `the ${done.name} plugin${done.optional ? ", so tags need no import" : ""}`;
}

/** What the app's root must do, and what it does already. */
export function requirementLines(requirements: Requirement[], app?: AppSetup): Line[] {
  return [...Map.groupBy(requirements, (one) => app?.has(one))].map(([file, some]) =>
    oneLine(
      file
        ? `Set up already in ${file}: ${some.map(doneText).join(", ")}`
        : `Once, at the app's root: ${some.map(stepText).join("; ")}`,
    )
  );
}
