import { win32 } from "node:path";
import type { AgentSettings, Provenance } from "./agent.ts";

function isLoopback(url: string | undefined): boolean {
  if (!url || !URL.canParse(url)) return false;
  return /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(new URL(url).hostname);
}

/** A model on loopback counts as a script, unless the arm says that it is a real one. */
export function provenanceAt(baseUrl: string | undefined, { scripted }: AgentSettings): Provenance {
  return scripted ?? isLoopback(baseUrl) ? "scripted" : "live";
}

/** A variable as an agent sees it: the arm's value, or else the user's. An empty one is unset. */
export function variableOf(name: string, settings?: AgentSettings): string | undefined {
  return (settings?.env?.[name] ?? process.env[name]) || undefined;
}

/** Those of `names` that are set. */
export function passedVariables(names: string[], settings?: AgentSettings): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => {
    const value = variableOf(name, settings);
    return value ? [[name, value]] : [];
  }));
}

/** The variables by which programs find the user's home. */
export function homeVariables(home: string, platform = process.platform): Record<string, string> {
  if (platform !== "win32") return { HOME: home };
  return {
    HOME: home,
    USERPROFILE: home,
    APPDATA: win32.join(home, "AppData/Roaming"),
    LOCALAPPDATA: win32.join(home, "AppData/Local"),
  };
}

const PROXIES = ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY"];

/** An agent behind a proxy needs these to reach its model. */
export const NETWORK_VARIABLES = [
  ...PROXIES,
  ...PROXIES.map((name) => name.toLowerCase()),
  "NODE_EXTRA_CA_CERTS",
  "SSL_CERT_FILE",
  "SSL_CERT_DIR",
];
