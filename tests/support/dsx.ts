import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "../../src/system/process/process.ts";
import { project, ROOT } from "./project.ts";

export const BINARY = join(ROOT, "dist/dsx");
const home = project();

// Not the developer's whole PATH, so that no test can come upon their own agent CLIs.
const tools = project();
for (const name of ["node", "npm", "npx", "deno", "git", "chromium"]) {
  const program = findProgram(name);
  if (program) symlinkSync(program, join(tools, name));
}
export const TEST_PATH = `${tools}:/usr/bin:/bin`;

/** Runs the compiled binary with only PATH, a fresh HOME and `env`. */
export async function dsx(args, { cwd = home, env = {}, stdin = "", binary = BINARY } = {}) {
  const child = new Deno.Command(binary, {
    args,
    cwd,
    clearEnv: true,
    env: { PATH: TEST_PATH, HOME: home, ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  const fed = new Blob([stdin]).stream().pipeTo(child.stdin).catch(() => {});
  const [output] = await Promise.all([child.output(), fed]);
  const stdout = new TextDecoder().decode(output.stdout);
  const stderr = new TextDecoder().decode(output.stderr);
  return {
    code: output.code,
    stdout,
    stderr,
    get json() {
      if (!stdout) throw new Error(`dsx ${args.join(" ")} exited ${output.code}: ${stderr}`);
      return JSON.parse(stdout);
    },
  };
}
