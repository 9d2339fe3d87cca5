import * as fc from "fast-check";
import { contentOf } from "../../src/trial/files/layer.ts";

/** Small random projects. "d" is a file in some and a folder in others. */
export const projects = fc.dictionary(
  fc.constantFrom("a", "b/c", "b/e/f", "d", "d/g"),
  fc.uint8Array({ maxLength: 6 }),
)
  .filter((files) => !("d" in files && "d/g" in files));

export const layerOf = (files) =>
  new Map(Object.entries(files).map(([path, bytes]) => [path, contentOf(bytes)]));
