import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

function valueOf(type: string): string {
  const literal = type.match(/^("[^"]*"|\d+)/)?.[0];
  // A reader would build a value of a named type; this one only knows that the prop is needed.
  return literal ?? { string: '"text"', number: "1", boolean: "true" }[type] ?? "null as never";
}

/**
 * A use written from nothing but the text of `dsx show`: its import line, each required prop,
 * the first of any alternatives, and each prop that the text's example sets on the component.
 */
export function useFrom(name: string, text: string): string {
  const props = new Map<string, string>();
  const [own] = text.split(/^(?:Parts:|```)/m);
  const tag = text.match(new RegExp(`<${name}\\s((?:=>|[^>])*)`))?.[1] ?? "";
  for (
    const [, prop, optional, type] of own.matchAll(
      /^ {2}([\w-]+)(\??): (.*?)(?: = .*| \/\/ .*)?$/gm,
    )
  ) {
    const isHeading = ["boolean", "also", "deprecated"].includes(prop);
    if (!isHeading && (!optional || tag.includes(`${prop}=`))) props.set(prop, valueOf(type));
  }
  const firstChoice = own.match(/^Requires \{ (.*?) \}(?: or |$)/m)?.[1] ?? "";
  for (const [, prop, type] of firstChoice.matchAll(/(?:^|, )([\w-]+): ([^,]*)/g)) {
    props.set(prop, valueOf(type));
  }
  const attributes = [...props].map(([prop, value]) => ` ${prop}={${value}}`).join("");
  return `${text.split("\n")[0]}\nexport const use = <${name}${attributes} />;\n`;
}

/** The names of the uses that strict TypeScript rejects, in a project that has the library. */
export function rejected(project: string, uses: Map<string, string>): string[] {
  const pathOf = (name: string): string => join(project, "uses", `${name}.tsx`);
  mkdirSync(join(project, "uses"), { recursive: true });
  for (const [name, code] of uses) writeFileSync(pathOf(name), code);
  const program = ts.createProgram([...uses.keys()].map(pathOf), {
    strict: true,
    skipLibCheck: true,
    jsx: ts.JsxEmit.ReactJSX,
    module: ts.ModuleKind.Preserve,
    types: [],
  });
  return [...uses.keys()].filter((name) =>
    ts.getPreEmitDiagnostics(program, program.getSourceFile(pathOf(name))).length > 0
  );
}
