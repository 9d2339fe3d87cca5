import { shellCommand } from "../../system/process/process.ts";
import { startServer } from "../../system/process/server.ts";
import { plainText } from "../../system/text/plain_text.ts";
import type { ToolContext } from "../grader.ts";
import type { PageSettings } from "./page_settings.ts";
import { processOf, withoutLocation } from "./run_tool.ts";
import type { Site } from "./tab.ts";

/** Most servers read one of these, and would otherwise listen on every interface. */
const LOOPBACK = { HOST: "localhost", HOSTNAME: "localhost" };

/** Runs `work` while the template's own server runs, or says why that does not serve the page. */
export async function withServer<T>(
  context: ToolContext,
  { serve, path }: PageSettings,
  work: (site: Site) => Promise<T>,
): Promise<{ result: T } | { failure: string }> {
  const request = processOf(context, shellCommand(serve!));
  const server = await startServer(
    { ...request, env: { ...request.env, ...LOOPBACK } },
    { path, failsOnError: true },
  );
  context.signal.throwIfAborted();
  if ("failure" in server) {
    return { failure: withoutLocation(plainText(server.failure), context.folder) };
  }
  try {
    return { result: await work({ origin: server.url, path }) };
  } finally {
    await server.stop();
  }
}
