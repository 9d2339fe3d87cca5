import { fingerprint } from "../../../system/hash.ts";
import { UserError } from "../../../system/errors.ts";
import { MEGABYTE } from "../../../system/limits.ts";
import { isFile } from "../../../system/files/paths.ts";
import { readBytes } from "../../../system/files/read.ts";
import { type Markup, markup } from "../../text/markup.ts";
import type { PooledTrial } from "../../runs/pool.ts";

/** With more screenshots than this, a page is slow to open and too large to send. */
const BUDGET = 48 * MEGABYTE;
const LARGEST = 8 * MEGABYTE;
const PNG_SIGNATURE = "89504e470d0a1a0a";
const PHONE_WIDTH = 600;

/** All but those of checks, which stand with their check. */
export function screenshotsOf(trial: PooledTrial): { label: string; path: string }[] {
  return trial.grades.flatMap(({ artifacts, checks }) => checks ? [] : artifacts ?? [])
    .filter(({ kind }) => kind === "screenshot");
}

function readPng(trial: PooledTrial, path: string): Buffer | undefined {
  try {
    const file = trial.source.artifact(trial, path);
    const bytes = isFile(file) ? Buffer.from(readBytes(file, LARGEST)) : undefined;
    return bytes && bytes.length > 24 && bytes.toString("hex", 0, 8) === PNG_SIGNATURE
      ? bytes
      : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** The page's images, each kept once. */
export class ScreenshotStore {
  private readonly images = new Map<string, Buffer>();
  private size = 0;

  figure(trial: PooledTrial, { label, path }: { label: string; path: string }): Markup {
    const absent = (why: string): Markup =>
      markup`<p class="shot absent"><small>${label}: ${why}</small></p>`;
    if (this.size >= BUDGET) return absent("left in the run folder, to keep this page small");
    const png = readPng(trial, path);
    if (!png) return absent("the file is missing, too large or not a PNG");
    const id = fingerprint(png);
    if (!this.images.has(id)) {
      this.images.set(id, png);
      this.size += png.length;
    }
    const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
    const name = `${trial.task} in ${trial.arm}, ${label}`;
    return markup`<figure class="shot ${width < PHONE_WIDTH && "narrow"}">
      <button type="button" data-enlarge aria-label="Enlarge: ${name}">
        <img data-image="${id}" width="${width}" height="${height}" alt="${name}">
      </button>
      <figcaption><small>${label}</small></figcaption>
    </figure>`;
  }

  get entries(): [id: string, png: Buffer][] {
    return [...this.images];
  }
}
