import { resolve } from "node:path";
import { reportData } from "../check/formats/json.ts";
import type { CheckJob, CheckOutcome } from "../engine/check.ts";
import type { Engine } from "../engine/engine.ts";
import { UserError } from "../system/errors.ts";
import { isFolder, isInside } from "../system/files/paths.ts";
import { exitWhenUnread } from "./exit.ts";
import { inform, printError } from "./output.ts";

const CLEAR_SCREEN = "\x1b[H\x1b[2J";

/** Checks now and after each change, until the process is ended. A result is told only if it is new. */
export async function keepChecking(
  engine: Engine,
  job: CheckJob,
  tell: (outcome: CheckOutcome) => void,
): Promise<void> {
  exitWhenUnread();
  let told = "";
  function show(result: CheckOutcome | UserError): void {
    const state = result instanceof UserError
      ? result.message
      : JSON.stringify(reportData(result.report));
    if (state === told) return;
    told = state;
    if (process.stdout.isTTY) process.stdout.write(CLEAR_SCREEN);
    if (result instanceof UserError) printError(result.message, result.hint);
    else tell(result);
    inform("Watching for changes. Ctrl-C ends it.");
  }

  const root = await engine.codeRoot();
  const outside = (job.paths ?? []).map((path) => resolve(engine.cwd, path))
    .filter((path) => !isInside(root, path)).map((path) =>
      isFolder(path) ? path : resolve(path, "..")
    );
  let changed = Promise.withResolvers<void>();
  const watch = await engine.watch({
    trees: [root, ...outside],
    onChange: () => changed.resolve(),
  });
  try {
    // A mistake in the command ends it. One that comes later, such as half-typed settings, can pass.
    show(await engine.check(job));
    while (true) {
      await changed.promise;
      changed = Promise.withResolvers();
      show(
        await engine.check(job).catch((error) =>
          error instanceof UserError ? error : Promise.reject(error)
        ),
      );
    }
  } finally {
    watch.close();
  }
}
