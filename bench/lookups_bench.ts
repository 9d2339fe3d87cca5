import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { countTokens } from "../src/system/text/token_count.ts";
import { rejected, useFrom } from "./lookups/uses.ts";
import { benchFolder, DSX, installed, ROOT, type Row } from "./measure.ts";

/** A folder with a Storybook's components.json. */
const MANIFESTS = resolve(
  process.env.DSX_BENCH_MANIFESTS ?? join(ROOT, "../shared/manifests/reshaped"),
);
const STARTS = 15;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const dsx = (cwd: string, ...args: string[]): string =>
  execFileSync(DSX, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] });

function onPrimer(): Row[] {
  const cwd = installed("lookups-primer", [
    "@primer/react@38.40.0",
    "react@19",
    "react-dom@19",
    "@types/react@19",
  ]);
  dsx(cwd, "index", "@primer/react");
  const needs = readFileSync(join(ROOT, "bench/lookups/needs.txt"), "utf8").trim().split("\n");
  const costs = needs.flatMap((need) => {
    const [first] = JSON.parse(dsx(cwd, "find", need, "--json")).matches;
    return first
      ? countTokens(dsx(cwd, "find", need, "--limit", "3") + dsx(cwd, "show", first.name))
      : [];
  });
  const names = dsx(cwd, "list", "--names").trim().split("\n");
  const uses = new Map(names.map((name) => [name, useFrom(name, dsx(cwd, "show", name))]));
  const failures = rejected(cwd, uses);
  return [{
    name: "find and show on Primer",
    detail: `median of ${costs.length} model-written needs; the largest is ${Math.max(...costs)}`,
    value: median(costs),
    unit: "tokens",
    goal: { atMost: 350 },
  }, {
    name: "Uses that compile, written by a script from show's text",
    detail: `${uses.size} Primer components; rejected: ${failures.join(", ") || "none"}`,
    value: 100 * (1 - failures.length / uses.size),
    unit: "%",
    goal: { atLeast: 100 },
  }];
}

interface Server {
  argv: string[];
  cwd: string;
  lookup(entry: Entry): { name: string; arguments: object };
}

interface Entry {
  id: string;
  name: string;
}

/** Starts a server and looks each entry up. The client is bare, so that its time is not counted. */
async function session({ argv: [program, ...args], cwd, lookup }: Server, entries: Entry[]) {
  const start = performance.now();
  const child = spawn(program, args, { cwd, stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const send = (message: object) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let id = 0;
  const ask = async (method: string, params: object) => {
    send({ id: ++id, method, params });
    return JSON.parse((await lines.next()).value!).result;
  };
  const clientInfo = { name: "bench", version: "1" };
  const { instructions } = await ask("initialize", {
    protocolVersion: "2025-06-18",
    capabilities: {},
    clientInfo,
  });
  send({ method: "notifications/initialized" });
  const { tools } = await ask("tools/list", {});
  const answers: (string | undefined)[] = [];
  for (const entry of entries) {
    const { content, isError } = await ask("tools/call", lookup(entry));
    answers.push(isError ? undefined : content[0].text);
  }
  const ms = performance.now() - start;
  child.kill();
  await once(child, "close");
  return { ms, answers, definitions: instructions + JSON.stringify(tools) };
}

function servers(): Server[] {
  const peer = installed("storybook-mcp", ["@storybook/mcp@11.0.5", "@tmcp/transport-stdio@0.4"]);
  copyFileSync(join(ROOT, "bench/lookups/storybook_server.mjs"), join(peer, "server.mjs"));
  const own = benchFolder("lookups-manifest");
  copyFileSync(join(MANIFESTS, "components.json"), join(own, "components.json"));
  dsx(own, "index", "components.json", "--out", ".dsx/catalog.json");
  return [
    {
      argv: [DSX, "mcp"],
      cwd: own,
      lookup: ({ name }) => ({ name: "show", arguments: { names: [name] } }),
    },
    {
      argv: ["node", "server.mjs", MANIFESTS],
      cwd: peer,
      lookup: ({ id }) => ({ name: "docs-show", arguments: { id } }),
    },
  ];
}

async function besideStorybook(): Promise<Row[]> {
  const pair = servers();
  const manifest = JSON.parse(readFileSync(join(MANIFESTS, "components.json"), "utf8"));
  const entries = Object.values<Entry>(manifest.components);
  const [ours, theirs] = [await session(pair[0], entries), await session(pair[1], entries)];
  const known = entries.filter((_, i) => ours.answers[i] && theirs.answers[i]);
  const component = [ours, theirs].map(({ answers }) =>
    median(known.map((entry) => countTokens(answers[entries.indexOf(entry)]!)))
  );
  const withTools = [ours, theirs].map(({ definitions }, i) =>
    countTokens(definitions) + component[i]
  );
  const times: number[][] = [[], []];
  for (let round = 0; round < STARTS; round++) {
    for (const i of [0, 1]) times[i].push((await session(pair[i], known.slice(0, 1))).ms);
  }
  const row = (name: string, [own, peer]: number[], unit: string, atLeast: number): Row => ({
    name,
    detail: `dsx ${Math.round(own)} ${unit}; @storybook/mcp ${Math.round(peer)} ${unit}`,
    value: peer / own,
    unit: "×",
    goal: { atLeast },
  });
  return [
    row(`MCP, fewer tokens for the median of ${known.length} components`, component, "tokens", 3),
    row("MCP, fewer tokens for tool definitions and one lookup", withTools, "tokens", 3),
    row("MCP, speed from start to first answer", times.map(median), "ms", 1),
  ];
}

export async function run(): Promise<Row[]> {
  if (existsSync(MANIFESTS)) return [...onPrimer(), ...await besideStorybook()];
  console.error("Skipped @storybook/mcp: set DSX_BENCH_MANIFESTS to a folder with components.json");
  return onPrimer();
}
