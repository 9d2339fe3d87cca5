import type { Catalog } from "../../model/catalog.ts";
import type { DataAnswer, TopicQuery } from "../answer.ts";
import { examplesView } from "./examples.ts";
import { guidesView } from "./guides.ts";
import { tokensView } from "./tokens.ts";
import type { HintFormat, Topic } from "../hint_format.ts";

export const TOPIC_VIEWS: Record<
  Topic,
  (catalog: Catalog, asked: TopicQuery, hints: HintFormat) => DataAnswer
> = { examples: examplesView, tokens: tokensView, guides: guidesView };
