import { Buffer, isUtf8 } from "node:buffer";
import { lstatSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { fileError } from "../../system/errors.ts";
import { fingerprint } from "../../system/hash.ts";
import { compareText } from "../../system/text/names.ts";
import { readBytes } from "../../system/files/read.ts";
import { decodeText } from "../../system/text/encoding.ts";

/** Whether a path stays inside its project on every system, and cannot plant a git hook. */
export function isProjectPath(path: string): boolean {
  return !/[\\\0]|^[a-z]:/i.test(path) &&
    path.split("/").every((part) => !/^(\.{0,2}|\.git)$/i.test(part));
}

const contentSchema = z.union([
  z.string(),
  z.object({ text: z.string(), executable: z.literal(true) }),
  z.object({ base64: z.string(), executable: z.literal(true).optional() }),
]);

export const storedLayerSchema = z.record(
  z.string().refine(isProjectPath, "the path leads outside the project"),
  contentSchema.nullable(),
);

/** A file's exact bytes, in a form that JSON holds. */
export type Content = z.output<typeof contentSchema>;

/** Files by portable path, to lay over a project. Null deletes one. */
export type Layer = Map<string, Content | null>;

export function contentOf(bytes: Uint8Array, executable = false): Content {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (isUtf8(buffer) && !buffer.includes(0)) {
    return executable ? { text: buffer.toString(), executable } : buffer.toString();
  }
  const base64 = buffer.toString("base64");
  return executable ? { base64, executable } : { base64 };
}

export function bytesOf(content: Content): Buffer {
  if (typeof content === "string") return Buffer.from(content);
  return "text" in content ? Buffer.from(content.text) : Buffer.from(content.base64, "base64");
}

/** A file's text, as `readText` would give it. Undefined for a binary file. */
export function textOf(content: Content): string | undefined {
  if (typeof content === "string" && !/^\uFEFF|\r/.test(content)) return content;
  const text = decodeText(bytesOf(content));
  return text.includes("\0") ? undefined : text;
}

/** The text files of a layer, and its deletions. */
export function textsOf(layer: Layer): Map<string, string | null> {
  const texts = new Map<string, string | null>();
  for (const [path, content] of layer) {
    const text = content === null ? null : textOf(content);
    if (text !== undefined) texts.set(path, text);
  }
  return texts;
}

export function readContent(path: string): Content {
  return contentOf(readBytes(path), (statSync(path).mode & 0o100) !== 0);
}

/** A file as `layers`, laid over each other, have it. Undefined where it is absent or deleted. */
export function contentIn(layers: Layer[], path: string): Content | undefined {
  return layers.findLast((layer) => layer.has(path))?.get(path) ?? undefined;
}

/** Merges layers; later ones win. Deletions are kept, so the result can be laid over another. */
export function stack(...layers: Layer[]): Layer {
  return new Map(layers.flatMap((layer) => [...layer]));
}

/** What turns `before` into `after`. Both hold whole projects. */
export function difference(before: Layer, after: Layer): Layer {
  const changes: Layer = new Map();
  for (const path of new Set([...before.keys(), ...after.keys()])) {
    const [old, now] = [before.get(path) ?? null, after.get(path) ?? null];
    const same = old === now || (old !== null && now !== null && bytesOf(old).equals(bytesOf(now)));
    if (!same) changes.set(path, now);
  }
  return changes;
}

export function storedForm(layer: Layer): Record<string, Content | null> {
  return Object.fromEntries([...layer].sort(([a], [b]) => compareText(a, b)));
}

export function layerFingerprint(layer: Layer): string {
  return fingerprint(JSON.stringify(storedForm(layer)));
}

/** Every regular file under a folder, outside node_modules and .git. */
export function readFolder(folder: string, prefix = "", layer: Layer = new Map()): Layer {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.name === "node_modules" || !isProjectPath(entry.name)) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) readFolder(path, `${prefix}${entry.name}/`, layer);
    else if (entry.isFile()) layer.set(prefix + entry.name, readContent(path));
  }
  return layer;
}

/** Writes a layer into a folder. A link or file in the way is replaced, never followed. */
export function writeLayer(folder: string, layer: Layer): void {
  const ready = new Set(["."]);
  const makeFolder = (path: string): void => {
    if (ready.has(path)) return;
    makeFolder(dirname(path));
    const existing = lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (existing && !existing.isDirectory()) rmSync(join(folder, path));
    if (!existing?.isDirectory()) mkdirSync(join(folder, path));
    ready.add(path);
  };
  // Deletions go first, since a file may take the place of a folder, or the reverse.
  const entries = [...layer].sort(([, a], [, b]) => Number(a !== null) - Number(b !== null));
  for (const [path, content] of entries) {
    const target = join(folder, path);
    try {
      makeFolder(dirname(path));
      if (lstatSync(target, { throwIfNoEntry: false })) rmSync(target, { recursive: true });
      if (content === null) continue;
      const executable = typeof content !== "string" && content.executable;
      writeFileSync(target, bytesOf(content), { mode: executable ? 0o755 : 0o644 });
    } catch (error) {
      throw fileError("write", target, error);
    }
  }
}
