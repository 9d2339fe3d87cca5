import type { Catalog, Example } from "../../model/catalog.ts";
import { findExamples } from "../../search/resources.ts";
import { oneLine } from "../../system/text/plain_text.ts";
import { foldName } from "../../system/text/names.ts";
import type { DataAnswer, TopicQuery } from "../answer.ts";
import { examplesOf } from "../text/component.ts";
import { fenced } from "../../system/text/code_fences.ts";
import { fitting, joinLines, leadingLines, someOf } from "../text/prose.ts";
import { resolveName } from "../resolve.ts";
import type { HintFormat } from "../hint_format.ts";

/** In characters. The first example may be longer than the others together. */
const BUDGET = { first: 4000, together: 1600, names: 600, index: 3000 };
const MAX_HITS = 8;

interface Owned extends Example {
  component: string;
}

const titleOf = ({ component, name }: Owned): string => oneLine(`${component} ${name}`);

/** The examples for a query: `Button`, `Button loading`, or else words to search for. */
function select(catalog: Catalog, query: string): { examples: Owned[]; owner?: string } {
  const [first, ...words] = query.split(/[\s/]+/);
  const [whole] = resolveName(catalog, query);
  const found = whole ?? resolveName(catalog, first)[0];
  const own = (found ? examplesOf(catalog, found) : [])
    .map((example) => ({ component: found.api.name, ...example }));
  if (whole && own.length > 0) return { examples: own, owner: whole.api.name };
  const folded = (name: string): string => foldName(name).replaceAll("/", "");
  const wanted = foldName(words.join(""));
  const exact = own.filter(({ name }) => folded(name) === wanted);
  const named = exact.length > 0 ? exact : own.filter(({ name }) => folded(name).includes(wanted));
  if (named.length > 0) return { examples: named, owner: found.api.name };
  return {
    examples: findExamples(catalog, query, MAX_HITS)
      .map(({ item }) => ({ component: item.component.name, ...item.example })),
  };
}

function examplesText(
  examples: Owned[],
  owner: string | undefined,
  all: boolean,
  hints: HintFormat,
): string {
  const block = (example: Owned): string => {
    const code = all ? example.code : leadingLines(example.code, BUDGET.first);
    const rest = code !== example.code &&
      `Cut short. All of it: ${hints.topic("examples", titleOf(example), { all: true })}`;
    return joinLines([`${titleOf(example)}:`, fenced(code), rest]);
  };
  const blocks = examples.map(block);
  const shown = all ? blocks.length : Math.max(1, fitting(blocks, BUDGET.together).length);
  const unseen = examples.slice(shown);
  const names = unseen.map((example) => owner ? example.name : titleOf(example));
  return joinLines([
    ...blocks.slice(0, shown),
    unseen.length > 0 && `Others: ${someOf(names, BUDGET.names)}`,
    unseen.length > 0 && `One of them: ${hints.topic("examples", titleOf(unseen[0]))}`,
  ]);
}

function indexView({ components }: Catalog, all: boolean, hints: HintFormat): DataAnswer {
  const owners = components.filter(({ examples }) => examples.length > 0);
  const counts = owners.map(({ name, examples }) => `${name} (${examples.length})`);
  return {
    text: owners.length === 0 ? "The catalog has no examples." : joinLines([
      someOf(counts, all ? Infinity : BUDGET.index),
      `Read them by component, or search: ${hints.topic("examples", owners[0].name)}`,
    ]),
    results: owners.map(({ name }) => name),
    answered: owners.length > 0,
    data: {
      examples: owners.flatMap(({ name, examples }) =>
        examples.map((example) => ({ component: name, ...example }))
      ),
    },
  };
}

export function examplesView(
  catalog: Catalog,
  { query, all = false }: TopicQuery,
  hints: HintFormat,
): DataAnswer {
  if (!query) return indexView(catalog, all, hints);
  const { examples, owner } = select(catalog, query);
  return {
    text: examples.length > 0
      ? examplesText(examples, owner, all, hints)
      : `No example matches. See which components have some: ${hints.topic("examples")}`,
    results: [...new Set(examples.map(({ component }) => component))],
    answered: examples.length > 0,
    data: { examples },
  };
}
