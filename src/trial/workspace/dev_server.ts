import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { oneLine } from "../../system/text/plain_text.ts";
import { type ProcessRequest, runProcess } from "../../system/process/process.ts";

const START_SECONDS = 180;

export interface Server {
  url: string;
  ended: Promise<void>;
  stop(): Promise<void>;
}

function freePort(): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer().on("error", reject).listen(0, "127.0.0.1", () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}

async function answers(url: string): Promise<boolean> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(2000) });
    await response.body?.cancel();
    return response.ok;
  } catch {
    return false;
  }
}

/** Starts a dev server on a free $PORT. Gives its address once it answers, or else the reason. */
export async function startServer(
  { command, cwd, env, signal }: Pick<ProcessRequest, "command" | "cwd" | "env"> & {
    signal: AbortSignal;
  },
): Promise<Server | { failure: string }> {
  const port = await freePort();
  const url = `http://localhost:${port}`;
  const stopper = new AbortController();
  let failure: string | undefined;
  const ended = runProcess({
    command,
    cwd,
    env: { ...env, PORT: String(port) },
    signal: AbortSignal.any([signal, stopper.signal]),
  }).then(({ code, stdout, stderr }) => {
    failure ??= `it exited ${code}: ${oneLine((stdout + stderr).slice(-400))}`;
  });
  const stop = (): Promise<void> => {
    stopper.abort();
    return ended;
  };
  const deadline = Date.now() + START_SECONDS * 1000;
  while (!failure) {
    if (await answers(url)) return { url, stop, ended };
    if (Date.now() > deadline) failure = `it did not answer within ${START_SECONDS} s`;
    await sleep(200);
  }
  await stop();
  return { failure };
}
