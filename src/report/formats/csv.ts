import Papa from "papaparse";
import { rowsOf } from "../text/trial_rows.ts";
import type { Renderer } from "../renderer.ts";

/** An empty cell is unknown or not measured. */
export const render: Renderer = (report) => `${Papa.unparse(rowsOf(report))}\r\n`;
