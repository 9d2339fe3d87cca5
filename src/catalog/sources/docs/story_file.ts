import { basename } from "node:path";
import type { Values } from "../../../syntax/values.ts";
import { oneLine } from "../../../system/text/plain_text.ts";
import type { Indexer, Story } from "../../../frameworks/indexer.ts";
import { lastDocComment } from "../../../syntax/doc_comment.ts";
import { pascalCase } from "../../../system/text/names.ts";
import { paragraphsOf } from "../../../syntax/markdown.ts";
import { describeFrom, joinDocs } from "../../../model/prose.ts";
import { statusOfPath, statusOfWord } from "../../../model/status.ts";
import type { Example } from "../../../model/catalog.ts";
import type { Entry } from "../../../model/entry.ts";
import { StoryFile } from "./story_syntax.ts";

function writeStory(story: Story, indexers: Indexer[]): string {
  for (const { examples } of indexers) {
    const code = examples.writeStory?.(story);
    if (code !== undefined) return code;
  }
  return "";
}

/** What a stories file says of its component, under each name that the component may have. */
export function readStoryFile(
  path: string,
  code: string,
  indexers: Indexer[],
): { names: string[]; note: Omit<Entry, "name"> } {
  const file = new StoryFile(path, code);
  const { meta } = file;
  const textAt = (object: Values, ...keys: string[]): string | undefined =>
    file.texts(file.at(object, ...keys))[0];
  const title = textAt(meta, "title") ?? "";
  const component = file.field(meta, "component");
  const names = [
    ...component ? [file.text(component).split(/[\s<]/)[0]] : [],
    ...[title.split("/").at(-1)!.replace(/\(.*\)/, ""), basename(path).split(".")[0]].map(
      pascalCase,
    ),
  ];

  const parameters = file.at(meta, "parameters");
  const stated = file.at(
    parameters,
    file.field(parameters, "componentStatus") ? "componentStatus" : "status",
  );
  const words = [
    textAt(stated),
    textAt(stated, "status"),
    textAt(stated, "type"),
    ...file.texts(file.at(meta, "tags")).map((tag) => tag.replace(/^status[-:]/, "")),
  ];
  const byPlace = statusOfPath(
    `${title.split("/").slice(0, -1).join("/")}/${title.match(/\((\w+)\)/)?.[1]}`,
  );
  const status = byPlace === "deprecated"
    ? byPlace
    : words.map((word) => statusOfWord(word ?? "")).find(Boolean) ??
      (byPlace === "current" ? undefined : byPlace);
  const advice = paragraphsOf(textAt(stated, "notes") ?? "").join(" ");

  const proseOf = (object: Values, kind: string, ...declared: string[]): string =>
    textAt(object, "parameters", "docs", "description", kind) ??
      declared.map((name) => lastDocComment(file.comments.get(name) ?? "").text).join("");
  const { description, docs } = describeFrom(proseOf(meta, "component", "meta", "default"));
  const stories = file.storyNames().map((id) => {
    const story = file.named(id);
    const example: Example = {
      name: oneLine(file.titleOf(id) ?? id.replace(/(?<=[a-z])(?=[A-Z])/g, " ")),
      code: writeStory(file.story(id, names[0]), indexers),
    };
    return { example, prose: paragraphsOf(proseOf(story, "story", id)).join(" ") };
  });
  return {
    names,
    note: {
      description,
      docs: joinDocs(docs, ...stories.map(({ prose }) => prose)),
      status,
      replacement: status && status !== "current" && oneLine(advice, 240) || undefined,
      stories: stories.map(({ example }) => example.name),
      examples: stories.map(({ example }) => example),
    },
  };
}
