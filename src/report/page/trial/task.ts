import { groupsOf } from "../../../system/collections/groups.ts";
import type { TaskRecord } from "../../../trial/run.ts";
import { type Markup, markup } from "../../text/markup.ts";
import { codeList } from "../../text/phrases.ts";
import { checksOf } from "../../runs/findings.ts";
import type { Pool, PooledTrial } from "../../runs/pool.ts";
import { armLabel, linkTo, more, type Page, type Panel, prose } from "../parts.ts";
import { screenshotsOf } from "./screenshots.ts";

const PANELS: Record<Panel, string> = {
  checks: "What works",
  screenshots: "Screenshots",
  code: "Code",
  rounds: "Rounds",
  grades: "Grades",
  transcript: "Transcript",
};

function column(page: Page, trials: PooledTrial[]): Markup {
  const [{ arm, task }] = trials;
  const options = trials.map(({ key, batch, repeat, status }) => {
    const name = page.report.runs.length > 1
      ? `Run ${batch + 1}, repeat ${repeat}`
      : `Repeat ${repeat}`;
    return markup`<option value="${page.places.get(key)}" data-slot="${batch}/${repeat}">${name}${
      status !== "done" && ` (${status})`
    }</option>`;
  });
  return markup`<div class="card column">
    <div class="column-head">
      <h2>${armLabel(page.report, arm)} <small>${task}</small></h2>
      <select aria-label="Trial of ${arm}" ${trials.length === 1 && "hidden"}>${options}</select>
    </div>
    <div class="column-body"></div>
  </div>`;
}

function expected({ expectations, pinned }: TaskRecord): Markup | false {
  const names = Object.values(expectations).flatMap(({ components }) => components)
    .flatMap(({ strict, valid }) => strict[0] ?? valid[0] ?? []);
  return names.length > 0 &&
    markup`<p class="expected"><small>The task calls for, ${
      pinned ? "as fixed before the run" : "as dsx reads it"
    }:</small> ${prose(codeList([...new Set(names)], 16))}</p>`;
}

/** A long prompt would push the panels out of sight, so all but its start is folded. */
function promptOf({ prompt }: TaskRecord): Markup {
  const [start, ...rest] = prompt.trim().split(/\n\s*\n/);
  const quote = (text: string): Markup =>
    markup`<blockquote class="text prompt">${text}</blockquote>`;
  return markup`${quote(start)}${
    rest.length > 0 && more("The rest of the prompt", quote(rest.join("\n\n")))
  }`;
}

function panelTabs(trials: PooledTrial[]): Markup {
  const absent = Object.entries({ screenshots: screenshotsOf, checks: checksOf })
    .filter(([, of]) => trials.every((trial) => of(trial).length === 0)).map(([id]) => id);
  const choices = Object.entries(PANELS).filter(([id]) => !absent.includes(id))
    .map(([id, label]) =>
      markup`<label><input type="radio" name="show" value="${id}"><span>${label}</span></label>`
    );
  return markup`<div class="aspects" role="radiogroup" aria-label="What to compare">${choices}</div>`;
}

/** For each task, the frame in which page.js sets its trials side by side. */
export function taskTemplates(page: Page, pool: Pool): Markup[] {
  const records = new Map(pool.tasks.map((task) => [task.id, task]));
  const tasks = groupsOf(pool.trials, ({ task }) => task);
  return tasks.map((trials, index) => {
    const task = records.get(trials[0].task)!;
    const neighbour = (step: number, label: string): Markup | undefined =>
      tasks[index + step] &&
      markup`<a data-keeps-aspect href="${linkTo(page, tasks[index + step][0].key)}">${label}</a>`;
    const arms = groupsOf(trials, ({ arm }) => arm);
    return markup`<template data-first="${page.places.get(trials[0].key)}">
      <div class="intro">
        <p class="eyebrow pager">
          <span><a href="#tasks">Tasks</a> · ${index + 1} of ${tasks.length}${
      task.category && ` · ${task.category}`
    }</span>
          <span>${neighbour(-1, "← Previous")} ${neighbour(1, "Next →")}</span>
        </p>
        <h1 tabindex="-1">${task.id}</h1>
        ${promptOf(task)}
        ${expected(task)}
      </div>
      ${panelTabs(trials)}
      <div class="columns" style="--rows:${2 + (task.checks?.length ?? 0)}">${
      arms.map((own) => column(page, own))
    }</div>
    </template>`;
  });
}
