import type { Component } from "../../model/catalog.ts";
import { foldName } from "../../system/text/names.ts";
import { conceptModel } from "../concepts/concept_model.ts";
import { type Concept, readConcepts, readWordSet } from "../concepts/lexicon.ts";
import { searchableParts } from "../text/names.ts";
import { keywordsOf } from "../text/words.ts";

/** What speaks for a concept, apart from the names that the lexicon lists. */
export interface Support {
  /** About 1 where the evidence would convince by itself. */
  strength: number;
  why: string[];
}

const PROSE_LENGTH = 220;
/** The cue weight, and the concept score, at which props and prose count in full. */
const CONVINCING = { cues: 12, prose: 8 };
const MINOR_CUE = 0.35;
const ROLE_STRENGTH = 0.4;
const ELEMENT_CONCEPTS: Record<string, string> = {
  a: "link",
  blockquote: "blockquote",
  button: "button",
  code: "inline-code",
  details: "collapsible",
  dialog: "dialog",
  dl: "description-list",
  fieldset: "fieldset",
  footer: "footer",
  form: "form",
  hr: "divider",
  iframe: "iframe",
  img: "image",
  input: "text-input",
  kbd: "kbd",
  label: "label",
  mark: "highlight",
  meter: "meter",
  p: "text",
  pre: "code-block",
  progress: "progress-bar",
  select: "select",
  svg: "icon",
  table: "table",
  textarea: "textarea",
  time: "format-date",
  video: "video-player",
};

/** `isOpen`, `defaultOpen` and `onOpen` are all the cue `open`. */
export function cueOf(name: string): string {
  return foldName(name.replace(/^(is|has|on|default|initial|with)(?=[A-Z-])/, ""));
}

/** The cues in a component's own props, and in the names of its parts and of `relatives`. */
export function cuesOf(component: Component, relatives: Component[]): Set<string> {
  const root = component.parts.find(({ name }) => /\.Root$/.test(name));
  const props = [...component.props ?? [], ...root?.props ?? []].filter(({ shared }) => !shared);
  const parts = [...searchableParts(component), ...relatives].map(({ name }) =>
    name.replace(component.name, "")
  );
  // A danger variant or a horizontal orientation tells as much as a prop does.
  const values = props.flatMap((prop) => prop.name === "as" ? [] : prop.values?.slice(0, 12) ?? []);
  const cues = [...props.map(({ name }) => name), ...parts].map(cueOf);
  return new Set([...cues, ...values.map((value) => `=${foldName(value)}`)]);
}

let cueWeights: Map<string, number> | undefined;

function cueWeight(cue: string): number {
  if (!cueWeights) {
    const lists = readConcepts().flatMap(({ props }) => props ? [props] : []);
    const uses = Map.groupBy(lists.flat(), String);
    cueWeights = new Map(
      [...uses].map(([name, all]) => [name, Math.log(lists.length / all.length)]),
    );
  }
  // Values come in runs (top, bottom, left, right) that are one fact between them.
  return (cueWeights.get(cue) ?? 0) *
    (cue.startsWith("=") || readWordSet("common_props").has(cue) ? MINOR_CUE : 1);
}

/** What is known of a component in the light of the whole catalog. */
export interface Facts {
  /** The words of a name that the lexicon does not list, to be read as prose. */
  unknownName: string[];
  prose: string;
  cues: Set<string>;
  /** How telling a cue is in this catalog, from 0 to 1. */
  rarity(cue: string): number;
}

/** The start of what a component says of itself. Its name has been weighed already. */
export function proseOf({ name, description, docs = "" }: Component): string {
  const prose = (description || docs).replace(/https?:\S+/g, "").replaceAll(name, "");
  return prose.slice(0, PROSE_LENGTH);
}

/** Gathers the evidence of one component's shape, roles and prose. */
export function supportFor(component: Component, facts: Facts): Map<string, Support> {
  const { unknownName, prose, cues, rarity } = facts;
  const supports = new Map<string, Support>();
  function add({ id }: Pick<Concept, "id">, strength: number, why: string): void {
    const support = supports.get(id) ?? { strength: 0, why: [] };
    support.strength += strength;
    if (strength >= 0.15) support.why.push(why);
    supports.set(id, support);
  }
  function read(text: string, trust: number, why: string): void {
    const model = conceptModel();
    for (const { concept, share, score } of model.read(model.termsOf(text)).slice(0, 5)) {
      add(concept, trust * Math.sqrt(share) * Math.min(1, score / CONVINCING.prose), why);
    }
  }

  for (const concept of readConcepts()) {
    const found = concept.props?.filter((cue) => cues.has(cue)) ?? [];
    const weight = found.reduce((sum, cue) => sum + cueWeight(cue) * rarity(cue), 0);
    // A component with very many props meets some of every concept's by chance.
    const needed = CONVINCING.cues * Math.max(1, Math.sqrt(cues.size / 30));
    if (found.length > 1 || weight > 3) {
      add(
        concept,
        Math.min(1, weight / needed) * (found.length > 1 ? 1 : 0.5),
        `props ${found.slice(0, 3).join(", ").replaceAll("=", "")}`,
      );
    }
    const role = concept.roles?.find((name) => component.roles?.includes(name));
    if (role) add(concept, ROLE_STRENGTH / Math.sqrt(component.roles!.length), `role ${role}`);
  }
  const { element = "", stories = [], props = [] } = component;
  if (Object.hasOwn(ELEMENT_CONCEPTS, element)) {
    add({ id: ELEMENT_CONCEPTS[element] }, 0.35, `element ${element}`);
  }
  // In another language, the few English words of a description are only the names of props.
  const said = keywordsOf(prose);
  const isEnglish = said.filter((word) => conceptModel().knows(word)).length > said.length / 3;
  if (said.length > 1 && isEnglish) read(prose, 1.1, "description");
  const unusual = props.filter(({ name, shared }) => !shared && rarity(cueOf(name)) > 0.95);
  read(unusual.slice(0, 12).map(({ name }) => name).join(", "), 0.35, "words of its props");
  read(unknownName.join(" "), 0.6, "words of its name");
  if (stories.length > 0) read(stories.join(", ").slice(0, PROSE_LENGTH), 0.25, "stories");
  return supports;
}
