import type { Lookup, TranscriptEvent } from "../../../agents/transcript.ts";
import { oneLine } from "../../../system/text/plain_text.ts";
import { ACCOUNT_LABELS, type RoundDetail, type Trial } from "../../../trial/run.ts";
import { type Content, type Markup, markup } from "../../text/markup.ts";
import { listOf } from "../../text/phrases.ts";
import { pill } from "../parts.ts";

const MOST_EVENTS = 400;
const MOST_RESULTS = 5;
const LONGEST_TEXT = 6000;
const LONGEST_TOOL_TEXT = 2000;

type Result = Extract<TranscriptEvent, { type: "tool-result" }>;

export const roundName = (round: number): string => round === 0 ? "Draft" : `Correction ${round}`;

function clipped(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit)}\n… and ${text.length - limit} more characters in the run folder`;
}

const message = (who: string, text: string): Markup =>
  markup`<div class="said"><b>${who}</b><p class="text">${clipped(text, LONGEST_TEXT)}</p></div>`;

function collapsed(summary: Content, ...texts: string[]): Markup {
  return markup`<details class="call"><summary>${summary}</summary>${
    texts.map((text) => markup`<pre>${text}</pre>`)
  }</details>`;
}

/** The first string in a tool's input is nearly always its command, path or query. */
function inputSummary(input: unknown): string {
  const values = typeof input === "object" && input ? Object.values(input) : [input];
  return oneLine(values.find((value) => typeof value === "string") ?? "", 90);
}

function eventItem(event: TranscriptEvent, results: Map<string, Result>): Content {
  switch (event.type) {
    case "message":
      return message(event.role === "user" ? "User" : "Agent", event.text);
    case "notice":
      return message("Notice", event.text);
    case "todos":
      return message(
        "To do",
        event.items.map(({ text, done }) => `${done ? "☑" : "☐"} ${text}`).join("\n"),
      );
    case "tool-result":
      return undefined;
    case "tool-call": {
      const result = results.get(event.id);
      const texts = [JSON.stringify(event.input, null, 2) ?? "", result?.output ?? ""].filter(
        Boolean,
      );
      return collapsed(
        markup`<b>${event.name}</b> <code>${inputSummary(event.input)}</code> ${
          result?.failed && pill("failed", "bad")
        }`,
        ...texts.map((text) => clipped(text, LONGEST_TOOL_TEXT)),
      );
    }
  }
}

function conversation({ prompt, transcript }: RoundDetail): Content {
  const results = new Map(
    transcript.events.flatMap((event) => event.type === "tool-result" ? [[event.id, event]] : []),
  );
  const events = transcript.events.filter((event) =>
    event.type !== "tool-result" && !(event.type === "message" && event.text === prompt)
  );
  const hidden = events.length - MOST_EVENTS;
  return [
    collapsed(
      markup`<b>Prompt</b> <code>${oneLine(prompt, 90)}</code>`,
      clipped(prompt, LONGEST_TEXT),
    ),
    events.slice(0, MOST_EVENTS).map((event) => eventItem(event, results)),
    hidden > 0 && markup`<p><small>And ${hidden} more events in the run folder.</small></p>`,
  ];
}

function lookups({ lookups }: Trial): Content {
  const item = ({ tool, query, tokens, answered, results = [] }: Lookup, index: number): Markup => {
    const outcome = results.length > 0 ? "no sure match" : "nothing found";
    return markup`<li data-lookup="${index}">
      <span><code>${tool} ${oneLine(query, 120)}</code> ${
      answered === false && pill(outcome, "warn")
    }
        ${results.length > 0 && `→ ${listOf(results, MOST_RESULTS)}`}</span>
      ${tokens !== undefined && markup`<small>${tokens} tokens</small>`}</li>`;
  };
  const items = lookups.slice(0, MOST_EVENTS).map(item);
  return items.length > 0 && markup`<h3>Lookups</h3><ul class="notes">${items}</ul>`;
}

export function transcriptOf(trial: Trial, rounds: RoundDetail[]): Content {
  const account = Object.entries(trial.account ?? {})
    .map(([topic, text]) => message(ACCOUNT_LABELS.get(topic) ?? topic, text));
  return [
    account.length > 0 && markup`<h3>Its own account</h3>${account}`,
    lookups(trial),
    rounds.map((round, index) =>
      markup`<h3>${rounds.length > 1 ? roundName(index) : "Conversation"}</h3>${
        conversation(round)
      }`
    ),
  ];
}
