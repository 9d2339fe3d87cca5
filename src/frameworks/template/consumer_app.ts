import type { Requirement } from "../../model/catalog.ts";
import { importLine } from "../../model/import_line.ts";
import { type Sample, sampleTag } from "../consumer_app.ts";

// The markup of a small app, as far as template languages write it alike.

export const providerImports = (providers: Requirement[]): string[] =>
  providers.map((provider) => importLine({ name: provider.name!, import: provider.import }));

/** `<App />` inside each provider. Only the props that are plain text are kept. */
export function wrappedInProviders([outer, ...inner]: Requirement[], indent: string): string {
  if (!outer) return `${indent}<App />`;
  const tag = `<${outer.name}${outer.tag?.match(/ [\w-]+="[^"{]*"/g)?.join("") ?? ""}`;
  if (outer.tag?.endsWith("/>")) return `${indent}${tag} />\n${wrappedInProviders(inner, indent)}`;
  return `${indent}${tag}>\n${wrappedInProviders(inner, `${indent}  `)}\n${indent}</${outer.name}>`;
}

/** `isolated` keeps a sample that throws from taking the others with it. */
export function sampleElement(
  sample: Sample,
  isolated = (element: string): string => element,
): string {
  const { tag } = sample;
  const element = sampleTag(sample);
  return `<div data-sample="${tag}" style="margin: 16px">${isolated(element)}</div>`;
}
