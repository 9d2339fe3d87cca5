import type { Token } from "../model/catalog.ts";
import type { Folders } from "../project/folders.ts";
import type { Resolver } from "../project/resolver.ts";

/** All that a project's themes are read from. */
export interface ThemeSources {
  folders: Folders;
  resolver: Resolver;
  /** The entry stylesheets that dsx.json names, and the folder that their paths start from. */
  settings: { stylesheets?: string[]; folder?: string };
  catalogTokens: Token[];
  /** What Tailwind configs gave when they were run, by path. */
  ranConfigs?: ReadonlyMap<string, unknown>;
}

/** What reading some of a project's tokens gave. */
export interface ReadTokens {
  tokens: Token[];
  /** The project's files that they were read from. */
  files: string[];
  /** Which tokens are left out, and why. */
  warnings: string[];
}
