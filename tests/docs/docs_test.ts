import assert from "node:assert/strict";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { findProgram, runProcess } from "../../src/system/process/process.ts";
import { BINARY, TEST_PATH } from "../support/dsx.ts";
import { project, ROOT } from "../support/project.ts";

const PAGES = globSync(["README.md", "docs/*.md"], { cwd: ROOT }).sort();
const CODE_BLOCK = /^ *```(\w*)\n([^]*?)^ *```$/gm;

const read = (page) => readFileSync(join(ROOT, page), "utf8");
const proseOf = (page) => read(page).replace(CODE_BLOCK, "");

function commandsOf(page) {
  return [...read(page).matchAll(CODE_BLOCK)]
    .filter(([, language]) => language === "sh")
    .flatMap(([, , code]) => code.split(/(?<!\\)\n/))
    .filter((line) => !/^\s*(#|$)/.test(line));
}

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-")
  );
}

function sampleProject() {
  const folder = project();
  for (const layer of ["base", "sample"]) {
    cpSync(join(ROOT, "tasks/templates", layer), folder, {
      recursive: true,
      filter: (path) => !path.endsWith("node_modules"),
    });
  }
  return folder;
}

const programs = project();
const jq = findProgram("jq");
symlinkSync(BINARY, join(programs, "dsx"));
if (jq) symlinkSync(jq, join(programs, "jq"));

// Findings (1) and waiting hand-offs (3) are answers. Any other failure, anywhere in a pipe, is not.
const PRELUDE = `
set -o pipefail
dsx() { command dsx "$@"; local code=$?; ((code == 1 || code == 3)) || return $code; }
`;

for (const page of PAGES) {
  const commands = commandsOf(page);
  if (commands.length === 0) continue;
  const ignore = !jq && commands.some((command) => /\bjq\b/.test(command));
  const name = `the commands of ${page} run${ignore ? " (skipped: needs jq)" : ""}`;
  Deno.test(name, { ignore }, async () => {
    const cwd = sampleProject();
    const env = { PATH: `${programs}:${TEST_PATH}`, HOME: project(), TMPDIR: project() };
    for (const line of commands) {
      const command = ["bash", "-c", PRELUDE + line];
      const { code, stderr } = await runProcess({ command, cwd, env, seconds: 300 });
      assert.equal(code, 0, `${line}\n${stderr}`);
    }
  });
}

Deno.test("every relative link and anchor in the docs resolves", () => {
  const links = PAGES.flatMap((page) =>
    [...proseOf(page).replace(/`[^`\n]*`/g, "").matchAll(/\]\((?!\w+:)([^)\s]+)\)/g)]
      .map(([, target]) => ({ page, target }))
  );
  const broken = links.filter(({ page, target }) => {
    const [path, anchor] = target.split("#");
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor));
  });
  assert.ok(links.length > PAGES.length);
  assert.deepEqual(broken, []);
});
