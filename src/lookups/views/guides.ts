import type { Catalog, Guide } from "../../model/catalog.ts";
import { findGuides } from "../../search/resources.ts";
import { headingsOf } from "../../syntax/markdown.ts";
import { oneLine, plainText } from "../../system/text/plain_text.ts";
import { foldName } from "../../system/text/names.ts";
import type { DataAnswer, TopicQuery } from "../answer.ts";
import { joinLines, leadingLines, someOf } from "../text/prose.ts";
import type { HintFormat } from "../hint_format.ts";

/** In characters. */
const BUDGET = { names: 3000, text: 3000, headings: 600 };
const MAX_HITS = 5;

function sectionOf(guide: Guide, title: string): Guide | undefined {
  const lines = guide.text.split("\n");
  const headings = headingsOf(guide.text);
  const start = headings.find((heading) => foldName(heading.title) === foldName(title));
  if (!start) return undefined;
  const end = headings.find(({ line, level }) => line > start.line && level <= start.level);
  return { ...guide, text: lines.slice(start.line, end?.line).join("\n") };
}

/** Finds a guide by its name or the last part of it; `Name#Heading` is one section. */
function guideNamed({ guides }: Catalog, query: string): Guide | undefined {
  const named = (name: string): Guide | undefined =>
    guides.find((guide) => foldName(guide.name) === foldName(name)) ??
      guides.find((guide) => foldName(guide.name).endsWith(`/${foldName(name)}`));
  const whole = named(query);
  if (whole || !query.includes("#")) return whole;
  const [name, ...title] = query.split("#");
  const guide = named(name);
  return guide && (sectionOf(guide, title.join("#")) ?? guide);
}

function guideText(guide: Guide, { query, all }: TopicQuery, hints: HintFormat): string {
  const text = plainText(guide.text).trim();
  if (all || text.length <= BUDGET.text) return text;
  const start = leadingLines(text, BUDGET.text);
  const unread = headingsOf(text).filter(({ line }) => line >= start.split("\n").length);
  return joinLines([
    `${start}\n…`,
    unread.length > 0 && `Further sections: ${someOf(unread.map((h) => h.title), BUDGET.headings)}`,
    unread.length > 0 &&
    `One of them: ${hints.topic("guides", `${guide.name}#${unread[0].title}`)}`,
    `All of it: ${hints.topic("guides", query, { all: true })}`,
  ]);
}

function indexText({ guides }: Catalog, all: boolean | undefined, hints: HintFormat): string {
  if (guides.length === 0) {
    return "The catalog has no guides. They come from a folder of docs, if it is indexed too.";
  }
  const names = someOf(guides.map(({ name }) => name), all ? Infinity : BUDGET.names);
  return `${names}\nRead one by name, or search: ${hints.topic("guides", guides[0].name)}`;
}

export function guidesView(catalog: Catalog, asked: TopicQuery, hints: HintFormat): DataAnswer {
  const answer = (guides: Guide[], text: string): DataAnswer => ({
    text,
    results: guides.map(({ name }) => name),
    answered: guides.length > 0,
    data: { guides },
  });
  if (!asked.query || catalog.guides.length === 0) {
    return answer(catalog.guides, indexText(catalog, asked.all, hints));
  }
  const guide = guideNamed(catalog, asked.query);
  if (guide) return answer([guide], guideText(guide, asked, hints));
  const hits = findGuides(catalog, asked.query, asked.all ? Infinity : MAX_HITS);
  return answer(
    hits.map(({ item }) => item),
    joinLines([
      ...hits.map(({ item, excerpt }) => oneLine(`${item.name}: ${excerpt}`)),
      hits.length > 0
        ? `Read: ${hints.topic("guides", hits[0].item.name)}`
        : `No guide matches. See their names: ${hints.topic("guides")}`,
    ]),
  );
}
