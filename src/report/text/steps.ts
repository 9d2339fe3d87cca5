import {
  argumentOf,
  kindOf,
  type Step,
  type StepKind,
  type StepValues,
} from "../../model/checks.ts";
import { listOf, quoted } from "./phrases.ts";

const MOST_TEXTS = 4;

const all = (texts: string[]): string => listOf(texts.map(quoted), MOST_TEXTS);
const each = <Value>(pairs: Record<string, Value>, say: (name: string, value: Value) => string) =>
  listOf(Object.entries(pairs).map(([name, value]) => say(name, value)), MOST_TEXTS);
const firstOfEach = (groups: string[][]): string => all(groups.map(([first]) => first));

const SENTENCES: { [Kind in StepKind]: (value: StepValues[Kind]) => string } = {
  fill: (fields) =>
    `Enter ${each(fields, (name, text) => `${text ? quoted(text) : "nothing"} in ${name}`)}`,
  choose: (option) =>
    typeof option === "string"
      ? `Choose ${option}`
      : `Choose ${each(option, (group, name) => `${name} for ${group}`)}`,
  toggle: (name) => `Switch ${name}`,
  press: (name) => `Press ${name}`,
  attempt: (name) => `Try to press ${name}`,
  click: () => "Click outside",
  key: (key) => `Press the ${key} key`,
  hover: (name) => `Point at ${name}`,
  focus: (name) => `Reach ${name} by keyboard`,
  upload: (files) => `Upload ${all(files)}`,
  wait: (seconds) => `Wait ${seconds} s`,
  see: (texts) => `See ${all(texts)}`,
  gone: (texts) => `No longer see ${all(texts)}`,
  still: (texts) => `Still see ${all(texts)}`,
  absent: (texts) => `Do not see ${all(texts)}`,
  value: (fields) =>
    each(fields, (name, text) => text ? `${name} holds ${quoted(text)}` : `${name} is empty`),
  state: (controls) => each(controls, (name, state) => `${name} is ${state}`),
  message: (fields) => `See ${each(fields, (name, text) => `${quoted(text)} beside ${name}`)}`,
  heading: (texts) => `See a heading for ${all(texts)}`,
  link: (links) => each(links, (name, address) => `${name} leads to ${address}`),
  picture: (names) => `See a picture for ${all(names)}`,
  progress: (share) => typeof share === "number" ? `See progress of ${share}%` : "See progress",
  rows: (groups) => `See a row each for ${firstOfEach(groups)}`,
  cards: (groups) => `See a card each for ${firstOfEach(groups)}`,
  order: (texts) => `See ${all(texts)} in that order`,
  beside: (texts) => `See ${all(texts)} side by side`,
  stacked: (texts) => `See ${all(texts)} one below the other`,
};

/** A step of a check as one would tell a person to carry it out. */
export function stepInWords(step: Step): string {
  const say = SENTENCES[kindOf(step)] as (value: unknown) => string;
  return say(argumentOf(step)) + (step.in ? `, at ${quoted(step.in)}` : "");
}
