import { dirname, resolve } from "node:path";
import { remembered } from "../../../system/collections/remember.ts";
import { messageOf, UserError } from "../../../system/errors.ts";
import { parseJson, readJson } from "../../../system/data/json.ts";
import { LIMITS } from "../../../system/limits.ts";
import { isFile, resolveInside } from "../../../system/files/paths.ts";
import { tooLarge } from "../../../system/files/read.ts";
import { decodeText } from "../../../system/text/encoding.ts";
import { SourceError } from "./read_each.ts";
import type { Document } from "../../source.ts";

const TIMEOUT_SECONDS = 30;
const MAX_REDIRECTS = 5;
const PRIVATE_HINT =
  'If it is private, give a header in the environment: DSX_AUTH_HEADER="Authorization: Bearer …"';

/** A JSON file. `touched` collects it and the files that it leads to. */
export function openFile(path: string, id: string, touched: Set<string>): Promise<Document> {
  const folder = dirname(path);
  const open = remembered((file): Promise<Document> => {
    touched.add(file);
    const locate = (reference: string, up = 0): string => {
      if (/^[a-z][\w+.-]+:|^\/\//i.test(reference)) {
        throw new Error(`its reference ${reference} leads outside the folder`);
      }
      return resolveInside(resolve(folder, "../".repeat(up)), resolve(dirname(file), reference));
    };
    return Promise.resolve({
      id,
      path: file,
      data: readJson(file),
      follow: async (reference, up) => await open(locate(reference, up)),
      followIfPresent: async (reference) =>
        isFile(locate(reference)) ? await open(locate(reference)) : undefined,
    });
  });
  return open(path);
}

/** A URL as a catalog or a message may show it: no password, and no query that might be a key. */
export const publicUrl = (url: URL): string => url.origin + url.pathname;

function headersFor(url: URL): Headers {
  const headers = new Headers({ accept: "application/json" });
  if (url.username) {
    headers.set(
      "authorization",
      `Basic ${btoa(decodeURIComponent(`${url.username}:${url.password}`))}`,
    );
  }
  const { DSX_AUTH_HEADER: lines = "", DSX_AUTH_ORIGIN: origin } = process.env;
  if (origin && origin.replace(/\/$/, "") !== url.origin) return headers;
  for (const line of lines.split(/\r?\n/).filter((one) => one.trim())) {
    const [, name, value] = line.match(/^\s*([\w-]+):\s*([ -~]+)$/) ?? [];
    if (!name) {
      throw new UserError("Cannot use DSX_AUTH_HEADER: it is not a name, a colon and a value", {
        hint: PRIVATE_HINT,
      });
    }
    headers.set(name, value);
  }
  return headers;
}

async function bodyOf(response: Response, name: string): Promise<string> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > LIMITS.dataBytes) throw tooLarge(name, LIMITS.dataBytes);
    chunks.push(chunk);
  }
  return decodeText(new Uint8Array(await new Blob(chunks).arrayBuffer()));
}

/** The address is not there, or holds a web page. */
class NoSuchDocument extends UserError {
  constructor(message: string, readonly isPage: boolean) {
    super(message, { hint: isPage ? PRIVATE_HINT : "Check the address." });
  }
}

/** Redirects are followed by hand, so that `headers` never leave `origin`. */
async function download(
  start: URL,
  origin: string,
  headers: Headers,
  kind: string,
): Promise<string> {
  const name = publicUrl(start);
  const fail = (cause: string, hint: string): SourceError =>
    new SourceError(`Cannot read ${name}: ${cause}`, { hint });
  let text: string | undefined;
  try {
    for (let url = start, hops = 0; text === undefined; hops++) {
      const response = await fetch(url, {
        headers: url.origin === origin ? headers : {},
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_SECONDS * 1000),
      });
      const { status } = response;
      if (response.ok) text = await bodyOf(response, name);
      else {
        await response.body?.cancel();
        const location = status < 400 && response.headers.get("location");
        if (status === 404 || status === 410) {
          throw new NoSuchDocument(`Cannot read ${name}: the server answered ${status}`, false);
        }
        if (!location) {
          throw fail(
            `the server answered ${status}`,
            status === 401 || status === 403 ? PRIVATE_HINT : "Try again later.",
          );
        }
        url = new URL(location, url);
        if (hops >= MAX_REDIRECTS || !/^https?:$/.test(url.protocol)) {
          throw fail("its redirects lead nowhere", PRIVATE_HINT);
        }
      }
    }
  } catch (error) {
    if (error instanceof UserError) throw error;
    const cause = (error as Error).name === "TimeoutError"
      ? `no answer in ${TIMEOUT_SECONDS} seconds`
      : `no connection (${messageOf((error as Error).cause ?? error).replace(/\?\S*/g, "")})`;
    throw fail(
      cause,
      "Check the address and the network, or download the files and index their folder.",
    );
  }
  // Markdown may open with a tag too.
  if (kind === "JSON" ? /^\s*</.test(text) : /^\s*<(?:!doctype|html)/i.test(text)) {
    throw new NoSuchDocument(
      `Cannot read ${name}: it answered with a web page, such as a login page, not ${kind}`,
      true,
    );
  }
  return text;
}

/** Reads text at addresses on the origin of `source`, with its credentials and query. */
export function textSiteOf(source: URL): (url: URL) => Promise<string> {
  const headers = headersFor(source);
  headers.set("accept", "text/markdown, text/plain");
  return (url) => {
    const address = new URL(source.origin);
    address.pathname = url.pathname;
    address.search = url.search || source.search;
    return download(address, source.origin, headers, "text");
  };
}

/** Opens JSON at addresses relative to `source`, on its origin only. */
function siteOf(source: URL): (reference: string) => Promise<Document> {
  const headers = headersFor(source);
  const id = publicUrl(source);
  const query = new URLSearchParams(
    [...source.searchParams].filter(([key]) => !/^(path|id|viewMode|args|globals)$/.test(key)),
  );
  const open = remembered(async (address): Promise<Document> => {
    const url = new URL(address);
    if (url.origin !== source.origin) {
      throw new Error(`its reference ${publicUrl(url)} leads to another site`);
    }
    url.search ||= query.toString();
    const follow = async (reference: string): Promise<Document> =>
      await open(new URL(reference, url).href);
    return {
      id,
      data: parseJson(await download(url, source.origin, headers, "JSON"), publicUrl(url)),
      follow,
      followIfPresent: (reference) =>
        follow(reference).catch((error) => {
          // A bucket answers 403 for a file that it does not have.
          if (
            error instanceof NoSuchDocument || /answered 403$/.test(messageOf(error))
          ) return undefined;
          throw error;
        }),
    };
  });
  return (reference) => open(new URL(reference, id).href);
}

/** The manifest at a URL, or the one that the site there publishes. */
export async function openUrl(url: URL): Promise<Document> {
  const open = siteOf(url);
  const path = url.pathname;
  if (path.endsWith(".json")) return await open(path);
  const base = path.replace(/\/(?:(?:index|iframe)\.html)?$/, "");
  const failures: NoSuchDocument[] = [];
  for (
    const place of [
      `${base}/manifests/components.json`,
      path,
      `${base}/r/registry.json`,
      `${base}/registry.json`,
      `${base}/custom-elements.json`,
    ]
  ) {
    try {
      return await open(place);
    } catch (error) {
      if (!(error instanceof NoSuchDocument)) throw error;
      failures.push(error);
    }
  }
  if (failures[0].isPage) throw failures[0];
  throw new UserError(
    `Cannot index ${
      publicUrl(url)
    }: there is no manifests/components.json or registry.json there (404)`,
    {
      hint:
        "A Storybook dev server does not serve its manifest. Run `storybook build` with the componentsManifest feature on, and index the folder that it writes.",
    },
  );
}
