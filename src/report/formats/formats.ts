import type { Renderer } from "../renderer.ts";

export interface Format {
  /** What `--ID FILE` writes. */
  description: string;
  load(): Promise<{ render: Renderer }>;
}

/** The formats that go to a file. Each is loaded only when it is asked for. */
export const FORMATS = {
  html: { description: "one self-contained page", load: () => import("../page/page.ts") },
  markdown: { description: "the summary as Markdown", load: () => import("./markdown.ts") },
  csv: { description: "a row for each trial", load: () => import("./csv.ts") },
  junit: { description: "trials and the gate as JUnit XML", load: () => import("./junit.ts") },
} satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;
