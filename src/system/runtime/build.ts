import { fileURLToPath } from "node:url";

/** What a build's entry file, written in scripts/, tells the code about how it was bundled. */
interface Bundle {
  /** Changes whenever the source or an asset does. */
  stamp: string;
  /** What starts this bundle as a child process. */
  command: string[];
  /** The folder of shipped files, which mirrors the checkout's layout. */
  assets(): string;
  /** Whether that folder is inside the executable, where no other program can read it. */
  embedded: boolean;
  loadParser?(): unknown;
}

export const VERSION = "0.1.0";

/** Undefined where Deno runs the source. */
export const bundle: Bundle | undefined = (globalThis as { DSX_BUNDLE?: Bundle }).DSX_BUNDLE;

/** How this dsx runs: as the binary, as the bundle for Node, or from its source. */
export const RUNTIME: string = !bundle
  ? "source"
  : bundle.embedded
  ? "binary"
  : `Node ${process.versions.node}`;

/** The program and arguments that start this same dsx as a child process. */
export function selfCommand(): string[] {
  if (bundle) return bundle.command;
  const runtime = /(?:^|[\\/])(deno|bun)(?:\.exe)?$/i.exec(process.execPath)?.[1].toLowerCase();
  if (!runtime) return [process.execPath];
  const main = fileURLToPath(new URL("../../../main.ts", import.meta.url));
  return [process.execPath, ...runtime === "deno" ? ["run", "-A"] : [], main];
}
