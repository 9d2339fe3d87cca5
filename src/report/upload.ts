import { codeOf, UserError } from "../system/errors.ts";
import { fingerprint } from "../system/hash.ts";
import type { Report } from "./report.ts";
import { rowsOf } from "./text/trial_rows.ts";

const UPLOAD_VERSION = 1;
const TIMEOUT_SECONDS = 30;

export interface Destination {
  url: URL;
  /** Sent as a bearer token. */
  token?: string;
}

/** Why the request failed. The error's message is not used: it may quote a secret in the address. */
function causeOf(error: unknown): string {
  if ((error as Error).name === "TimeoutError") return `no answer in ${TIMEOUT_SECONDS} seconds`;
  const code = codeOf(error) ?? codeOf((error as Error).cause);
  return code ? `the connection failed (${code})` : "the connection failed";
}

function problemWith(response: Response): string | undefined {
  if (!response.ok) return `it answered ${response.status}`;
  // A spreadsheet script answers a POST with a redirect to its result; so does a sign-in page.
  if (response.redirected && response.headers.get("content-type")?.includes("html")) {
    return "it redirected to a web page, perhaps to sign in";
  }
}

/** Posts a row for each trial. The same rows always get the same batch id, so a retry is safe. */
export async function upload(
  report: Report,
  { url, token }: Destination,
  retry: string,
): Promise<{ batch: string; rows: number }> {
  const rows = rowsOf(report);
  const batch = fingerprint(JSON.stringify(rows));
  let problem: string | undefined;
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        "idempotency-key": batch,
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({ version: UPLOAD_VERSION, batch, rows }),
      signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
    });
    await response.body?.cancel();
    problem = problemWith(response);
  } catch (error) {
    problem = causeOf(error);
  }
  if (!problem) return { batch, rows: rows.length };
  throw new UserError(`Cannot upload batch ${batch} to ${url.host}: ${problem}`, {
    hint: `Nothing is lost. Send the same batch again with: ${retry}`,
  });
}
