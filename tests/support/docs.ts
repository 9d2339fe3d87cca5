import assert from "node:assert/strict";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { findProgram, runProcess } from "../../src/system/process/process.ts";
import { BINARY, TEST_PATH } from "./dsx.ts";
import { project, ROOT } from "./project.ts";

export const CODE_BLOCK = /^ *```(\w*)\n([^]*?)^ *```$/gm;
export const readPage = (page) => readFileSync(join(ROOT, page), "utf8");

/**
 * The commands of each `sh` and `console` block of a page. A `console` block shows their output.
 * A command exits 0, unless it ends in a comment such as `# exits 1`.
 */
export function examplesOf(page) {
  const step = (line, output) => ({
    line,
    output,
    code: Number(line.match(/# exits (\d)$/)?.[1] ?? 0),
  });
  return [...readPage(page).matchAll(CODE_BLOCK)].flatMap(([, language, text]) => {
    if (language === "sh") {
      const lines = text.split(/(?<!\\)\n/).filter((line) => !/^\s*(#|$)/.test(line));
      return [lines.map((line) => step(line))];
    }
    if (language !== "console") return [];
    const parts = text.split(/^\$ /m).slice(1).map((part) => part.split("\n"));
    return [parts.map(([line, ...output]) => step(line, output.join("\n").trim()))];
  });
}

/** Whether an example indexes an installed package, which only the slow suite can fetch. */
export const needsPackage = (steps) => steps.some(({ line }) => line.startsWith("dsx index @"));

const programs = project();
export const jq = findProgram("jq");
symlinkSync(BINARY, join(programs, "dsx"));
if (jq) symlinkSync(jq, join(programs, "jq"));

/** Runs the commands in `cwd`, and holds each to its exit code and to the output that is shown. */
export async function runExample(steps, cwd) {
  const env = { PATH: `${programs}:${TEST_PATH}`, HOME: project(), TMPDIR: project() };
  for (const { line, code, output } of steps) {
    const script = `set -o pipefail\n${output === undefined ? "" : "exec 2>&1\n"}${line}`;
    const result = await runProcess({ command: ["bash", "-c", script], cwd, env, seconds: 300 });
    assert.equal(result.code, code, `${line}\n${result.stdout}${result.stderr}`);
    if (output !== undefined) assert.equal(result.stdout.trim(), output, line);
    else if (!line.includes(" > ")) assert.match(result.stdout, /\S/, `${line} printed nothing`);
  }
}

/** The app in which the docs' commands run. */
export function sampleProject() {
  const folder = project();
  for (const layer of ["base", "sample"]) {
    cpSync(join(ROOT, "tasks/templates", layer), folder, {
      recursive: true,
      filter: (path) => !path.endsWith("node_modules"),
    });
  }
  return folder;
}
