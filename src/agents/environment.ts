import type { AgentSettings, Provenance } from "./agent.ts";

function isLoopback(url: string | undefined): boolean {
  if (!url || !URL.canParse(url)) return false;
  return /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(new URL(url).hostname);
}

/** A model on loopback counts as a script, unless the arm says that it is a real one. */
export function provenanceAt(baseUrl: string | undefined, { scripted }: AgentSettings): Provenance {
  return scripted ?? isLoopback(baseUrl) ? "scripted" : "live";
}

/** Those of `names` that are set in the user's environment. */
export function passedVariables(names: string[]): Record<string, string> {
  return Object.fromEntries(
    names.flatMap((name) => process.env[name] ? [[name, process.env[name]]] : []),
  );
}

/** An agent behind a proxy needs these to reach its model. */
export const NETWORK_VARIABLES = [
  "HTTPS_PROXY",
  "HTTP_PROXY",
  "NO_PROXY",
  "NODE_EXTRA_CA_CERTS",
  "SSL_CERT_FILE",
];
