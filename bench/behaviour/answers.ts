import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse, resolve } from "node:path";
import { type DevTools, withChromium } from "../../src/grade/tools/chromium.ts";
import type { Check } from "../../src/model/checks.ts";
import { loadTask } from "../../src/trial/experiment/task.ts";
import { ROOT } from "../measure.ts";

/** One browser serves this many answers, which keeps it within its time limit. */
const BATCH = 12;

/**
 * FOLDER/<library>/answers/<task>.<ending> answers a battery task, and the library's own
 * `./try <name>` builds answers/<name> into sites/<name>.
 */
export interface WrittenAnswer {
  /** As in mantine/order-desk. */
  id: string;
  library: string;
  task: string;
  file: string;
  checks: Check[];
}

/** Those whose id holds one of `filters`, or all. */
export function answersIn(folder: string, filters: string[]): WrittenAnswer[] {
  return readdirSync(folder).sort().flatMap((library) => {
    const answers = resolve(folder, library, "answers");
    return (existsSync(answers) ? readdirSync(answers).sort() : []).flatMap((name) => {
      const task = parse(name).name;
      const [id, taskFolder] = [`${library}/${task}`, join(ROOT, "tasks/battery", task)];
      const isWanted = filters.length === 0 || filters.some((filter) => id.includes(filter));
      if (!isWanted || !existsSync(taskFolder)) return [];
      return [{
        id,
        library,
        task,
        file: join(answers, name),
        checks: loadTask(taskFolder).checks!,
      }];
    });
  });
}

/** Builds the file unless its site is newer. Undefined where it does not build. */
export async function siteOf(file: string): Promise<string | undefined> {
  const { dir, name } = parse(file);
  const site = join(dir, "../sites", name);
  const page = join(site, "index.html");
  if (!existsSync(page) || statSync(page).mtimeMs < statSync(file).mtimeMs) {
    await once(spawn(join(dir, "../try"), [name], { stdio: "ignore" }), "close");
  }
  return existsSync(page) ? site : undefined;
}

/** Works through `items` with `jobs` browsers. */
export async function inBrowser<T>(
  items: T[],
  work: (item: T, browser: DevTools) => Promise<void>,
  jobs = 1,
): Promise<void> {
  const waiting = [...items];
  const job = async (): Promise<void> => {
    while (waiting.length > 0) {
      const folder = mkdtempSync(join(tmpdir(), "dsx-behaviour-"));
      const env = { PATH: process.env.PATH!, HOME: folder };
      const context = { folder, artifacts: folder, env, signal: new AbortController().signal };
      await withChromium(context, async (browser) => {
        for (let i = 0; i < BATCH && waiting.length > 0; i++) await work(waiting.shift()!, browser);
      }).finally(() => rmSync(folder, { recursive: true, force: true }));
    }
  };
  await Promise.all(Array.from({ length: jobs }, job));
}
