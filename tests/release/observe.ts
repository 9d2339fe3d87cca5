// Asks a binary what it offers. The script that freezes a release and the test share these.
import { chmodSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { dsx, TEST_PATH } from "../support/dsx.ts";
import { linesOf } from "../support/experiment.ts";
import { project, writeFiles } from "../support/project.ts";
import { acceptedBy, readHelp, shapeOf } from "./shape.ts";

/** A copy of a project. Its agent calls `count-call`, which is on the PATH and in no fingerprint. */
export function openCopy(binary, source) {
  const [cwd, programs] = [project(), project()];
  const log = join(programs, "calls");
  if (source) cpSync(source, cwd, { recursive: true });
  writeFiles(programs, { "count-call": `#!/bin/sh\necho "$*" >> '${log}'\n` });
  chmodSync(join(programs, "count-call"), 0o755);
  const env = { PATH: `${programs}:${TEST_PATH}`, HOME: project() };
  return {
    cwd,
    binary,
    /** `line` is split at spaces. */
    dsx: (line, stdin) => dsx(line.split(" "), { cwd, env, stdin, binary }),
    agentCalls: () => linesOf(log),
  };
}

/** The flags of a command and of those below it, by command. */
export async function flagsOf(copy, command = "") {
  const { stdout } = await copy.dsx(`${command} --help`.trim());
  const { flags, subcommands } = readHelp(stdout);
  const found = { [`dsx ${command}`.trim()]: flags };
  for (const name of subcommands) {
    Object.assign(found, await flagsOf(copy, `${command} ${name}`.trim()));
  }
  return found;
}

/** What each kind of file that users write may hold. */
export async function keysOf(copy) {
  const kinds = readHelp((await copy.dsx("schema --help")).stdout).flags;
  const found = {};
  for (const kind of kinds.filter((word) => !word.startsWith("-"))) {
    found[kind] = acceptedBy((await copy.dsx(`schema ${kind}`)).json);
  }
  return found;
}

/** One JSON value, one a line, or none where the output is text. */
function valuesIn(stdout) {
  if (!/^[[{]/.test(stdout)) return [];
  try {
    return [JSON.parse(stdout)];
  } catch {
    return stdout.trim().split("\n").map((line) => JSON.parse(line));
  }
}

/** Makes a call, and gives its exit code and what it printed. */
export async function answerTo(copy, { line, stdin, files = {} }) {
  writeFiles(copy.cwd, files);
  const { code, stdout, stderr } = await copy.dsx(line, stdin);
  const values = valuesIn(stdout);
  return { code, values, fields: shapeOf(values), stdout, stderr };
}

/** The MCP tools with their inputs, and the form of the answer to each of `calls`. */
export async function mcpOf({ binary, cwd }, calls) {
  const client = new Client({ name: "test", version: "1" });
  const env = { HOME: project() };
  await client.connect(new StdioClientTransport({ command: binary, args: ["mcp"], cwd, env }));
  try {
    const { tools } = await client.listTools();
    const answers = [];
    for (const { name, input } of calls) {
      const { isError = false, ...result } = await client.callTool({ name, arguments: input });
      answers.push({ name, input, isError, fields: shapeOf([result]) });
    }
    const inputs = tools.map(({ name, inputSchema }) => [name, {
      accepts: acceptedBy(inputSchema),
      requires: inputSchema.required ?? [],
    }]);
    return { tools: Object.fromEntries(inputs), answers };
  } finally {
    await client.close();
  }
}

/** The ids of an experiment's trials, which end in their fingerprints. At most one shard's run. */
export async function trialIdsOf(copy, experiment) {
  const out = project();
  const agent = "--agent command --command true --no-install --graders check,scorecard,plan";
  const { code, stderr } = await copy.dsx(`run ${experiment} ${agent} --shard 1/1000 --out ${out}`);
  if (code !== 0) throw new Error(`${experiment} exited ${code}: ${stderr}`);
  return JSON.parse(readFileSync(join(out, "run.json"), "utf8")).plan.map(({ id }) => id);
}
