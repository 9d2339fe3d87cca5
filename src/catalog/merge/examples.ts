import { kebabCase } from "../../system/text/names.ts";
import { plainText } from "../../system/text/plain_text.ts";
import type { ExampleSubject, ExampleWriter } from "../../frameworks/indexer.ts";
import type { Component, Example } from "../../model/catalog.ts";

export const MAX_EXAMPLES = 5;
const MAX_LINES = 28;
const MAX_CHARACTERS = 1100;
/** Later stories are mostly variations of the first ones, and each costs a parse. */
const MAX_TRIED = 16;

function dedent(code: string): string {
  const [first, ...rest] = code.replaceAll("\t", "  ").trim().split("\n").filter((line) =>
    line.trim()
  );
  const margin = Math.min(...rest.map((line) => line.search(/\S/)));
  // The first line has lost its indentation, and only a closing line tells how much that was.
  const hang = first?.startsWith("<") && !/^\s*(<\/|\/>)/.test(rest.at(-1) ?? "") &&
      !/(\/>|<\/[\w.]+>)$/.test(first)
    ? "  "
    : "";
  const lines = [first, ...rest.map((line) => hang + line.slice(margin))];
  const steps = lines.map((line) => line?.search(/\S/) ?? 0);
  const isWide = steps.every((step) => step % 4 === 0);
  return lines.map((line, i) => isWide ? line?.slice(steps[i] / 2) : line).join("\n").replace(
    /[ \t]+$/gm,
    "",
  );
}

const isShort = (code: string): boolean =>
  code.length <= MAX_CHARACTERS && code.split("\n").length <= MAX_LINES;
const tagsIn = (code: string): string[] =>
  [...code.matchAll(/(?<![\w$])<([A-Z_][\w$]*|[a-z]\w*-[\w-]+)/g)].map(([, tag]) => tag);

const isDeclaredIn = (code: string, tag: string): boolean =>
  new RegExp(`\\b(import\\b[^;]*|const |function )\\b${tag.replaceAll("$", "\\$")}\\b`).test(code);

/** A snippet as a short example with none of its file's private helpers, if it can be one. */
function shorten(
  snippet: string,
  subject: ExampleSubject,
  known: ReadonlySet<string>,
  writers: ExampleWriter[],
): string | undefined {
  const showsSubject = (code: string): boolean =>
    tagsIn(code).some((tag) => subject.names.includes(tag));
  const whole = plainText(snippet).replace(/\s+data-testid="[^"]*"/g, "").trim();
  if (!showsSubject(whole)) return undefined;
  for (const writer of writers) {
    for (const excerpt of writer.excerpts(whole, subject)) {
      const code = dedent(excerpt);
      const isAvailable = (tag: string): boolean =>
        known.has(tag) || /Icon$|^Icon/.test(tag) || writer.builtInTags?.test(tag) ||
        isDeclaredIn(code, tag);
      const standsAlone = !/\bargs\b/.test(code) && tagsIn(code).every(isAvailable);
      if (isShort(code) && showsSubject(code) && standsAlone) return code;
    }
  }
}

/** A few short, distinct examples, in the order that their authors gave them. */
export function chooseExamples(
  component: Component,
  known: ReadonlySet<string>,
  writers: ExampleWriter[],
  most: number = MAX_EXAMPLES,
): Example[] {
  const { customElement, framework, aliases = [] } = component;
  const tags = [component.name, ...aliases];
  const subject = { names: framework ? [...tags, ...tags.map(kebabCase)] : tags, customElement };
  const own = writers.filter((writer) => writer.framework === framework);
  const chosen = new Map<string, Example>();
  for (const { name, code: snippet } of component.examples.slice(0, MAX_TRIED)) {
    const code = shorten(snippet, subject, known, own);
    const key = code?.replace(/\s+/g, "");
    if (code && !chosen.has(key!)) chosen.set(key!, { name, code });
    if (chosen.size === most) break;
  }
  // An empty tag shows nothing, so it is kept only where there is no other example.
  const filled = [...chosen.values()].filter(({ code }) =>
    !/^<[\w.]+\s*(\/>|><\/[\w.]+>)$/.test(code)
  );
  return filled.length > 0 ? filled : [...chosen.values()].slice(0, 1);
}
