import type { Report } from "./report.ts";
import type { Pool } from "./runs/pool.ts";

/** `pool` has what is too large for a report: code, transcripts and screenshots. */
export type Renderer = (report: Report, source: { pool: Pool; all: boolean }) => string;
