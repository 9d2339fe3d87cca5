import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Deadline } from "../../src/system/process/deadline.ts";
import { runProcess, shellCommand } from "../../src/system/process/process.ts";
import { project } from "../support/project.ts";

const run = (line, options = {}) =>
  runProcess({
    command: shellCommand(line),
    cwd: project(),
    env: { PATH: process.env.PATH },
    ...options,
  });

function isAlive(pid) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Stops the child once it has printed its descendant's pid. */
function runUntilFirstLine(line, options) {
  const stop = new AbortController();
  return run(line, { signal: stop.signal, onLine: () => stop.abort(), ...options });
}

Deno.test("a child gets its input and only the variables named", async () => {
  const { code, stdout } = await run('cat; echo "[$HOME]"; exit 3', { input: "hello " });
  assert.deepEqual([code, stdout], [3, "hello []\n"]);
});

for (
  const [name, line] of Object.entries({
    "in the background": "sh -c 'echo $$; exec sleep 60' & wait",
    "in a session of its own": "(setsid sh -c 'echo $$; exec sleep 60' &); sleep 60",
    "with an empty environment": "(env -i setsid sh -c 'echo $$; exec sleep 60' &); sleep 60",
    "that ignores SIGTERM": "(setsid sh -c 'trap \"\" TERM; echo $$; exec sleep 60' &); sleep 60",
  })
) {
  Deno.test({
    name: `stopping a child ends a descendant ${name}${
      process.platform === "linux" ? "" : " (skipped: needs Linux)"
    }`,
    ignore: process.platform !== "linux",
    async fn() {
      const { stdout, stopped } = await runUntilFirstLine(line, { ownsFolder: true });
      assert.equal(stopped, "aborted");
      assert.match(stdout, /^\d+\n$/);
      assert.ok(!isAlive(Number(stdout)));
    },
  });
}

Deno.test("a child that floods its pipes still ends at its deadline", async () => {
  assert.equal((await run("yes & yes >&2", { seconds: 0.2 })).stopped, "timeout");
});

Deno.test("a program that is missing is named", async () => {
  await assert.rejects(run("", { command: ["no-such-program"] }), /Cannot start no-such-program/);
});

Deno.test("excused waiting does not run a deadline out", async () => {
  const deadline = new Deadline(0.01);
  deadline.excuse(60_000);
  await new Promise((resolve) => setTimeout(resolve, 50));
  deadline.cancel();
  assert.deepEqual([deadline.signal.aborted, deadline.elapsed], [false, 0]);
});
