import assert from "node:assert/strict";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { z } from "zod";
import { writeAtomic } from "../../src/system/files/atomic.ts";
import { parseJson } from "../../src/system/data/json.ts";
import { resolveInside } from "../../src/system/files/paths.ts";
import { plainText } from "../../src/system/text/plain_text.ts";
import { scrubber } from "../../src/system/text/secrets.ts";
import { loadSettings } from "../../src/project/settings.ts";
import { readText } from "../../src/system/files/read.ts";
import { decodeText, encodeText } from "../../src/system/text/encoding.ts";
import { requireKnownVersion, validate } from "../../src/system/data/validate.ts";
import { parseYaml } from "../../src/system/data/yaml.ts";
import { project } from "../support/project.ts";

Deno.test("text survives every way of saving it", async () => {
  const saved = fc.record({
    encoding: fc.constantFrom("utf-8", "utf-16le", "utf-16be"),
    bom: fc.boolean(),
    crlf: fc.boolean(),
  });
  await fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), saved, (body, form) => {
      const text = `id\n${body}\n`;
      const saved = (form.bom ? "\uFEFF" : "") + (form.crlf ? text.replaceAll("\n", "\r\n") : text);
      assert.equal(decodeText(encodeText(saved, form.encoding)), text);
    }),
    { seed: 1 },
  );
});

Deno.test("bytes that are not UTF-8 read as Windows-1252", () => {
  const bytes = Uint8Array.of(0x93, 0x63, 0x61, 0x66, 0xe9, 0x94);
  assert.equal(decodeText(bytes), "“café”");
  assert.deepEqual(encodeText("“café”", "windows-1252"), bytes);
});

Deno.test("a file over its limit is refused", () => {
  assert.throws(
    () => readText(join(project({ a: "x".repeat(2 ** 20 + 1) }), "a"), 2 ** 20),
    /limit of 1 MB/,
  );
});

Deno.test("JSON may hold comments and trailing commas, and an error has its place", () => {
  assert.deepEqual(parseJson('// note\n{"a": [1,],}', "f"), { a: [1] });
  assert.throws(() => parseJson('{\n"a": 1 "b": 2}', "f"), /comma expected at line 2, column 8/);
});

Deno.test("deep nesting and alias bombs are refused", () => {
  const deep = "[".repeat(50_000);
  assert.throws(() => parseJson(deep + "]".repeat(50_000), "f"), /nested over 200/);
  assert.throws(() => parseJson(deep, "f"), /nested over 200/);
  assert.throws(() => parseYaml(deep + "]".repeat(50_000), "f"), /nested over 200/);
  assert.throws(() => parseYaml("&a [*a]", "f"), { name: "UserError" });
  const bomb = Array.from(
    { length: 12 },
    (_, i) => `k${i + 1}: &k${i + 1} [${`*k${i},`.repeat(9)}]`,
  );
  assert.throws(() => parseYaml(`k0: &k0 [x]\n${bomb.join("\n")}`, "f"), { name: "UserError" });
});

Deno.test("validation names the place, and suggests a key or value", () => {
  const schema = z.strictObject({
    arms: z.array(
      z.strictObject({ id: z.string(), persona: z.enum(["naive", "experienced"]).optional() }),
    ),
  });
  const check = (arm) => () => validate(schema, { arms: [arm] }, "f");
  assert.throws(
    check({ id: "a", persnoa: "naive" }),
    /arms\[0\]: unknown key "persnoa" \(did you mean "persona"/,
  );
  assert.throws(check({ id: "a", persona: "niave" }), /did you mean "naive"/);
  assert.throws(check({}), /arms\[0\]\.id is missing/);
  assert.throws(
    () => requireKnownVersion({ version: 2 }, 1, "f"),
    /version 2, and this dsx knows up to 1/,
  );
  assert.throws(() => loadSettings(project({ "dsx.json": { chekc: {} } })), {
    hint: 'Did you mean "check"?',
  });
});

Deno.test("a path from outside cannot leave its folder, even by a link", () => {
  const [folder, outside] = [project(), project()];
  symlinkSync(outside, join(folder, "link"));
  symlinkSync(join(outside, "not-yet"), join(folder, "dangling"));
  for (const path of ["../a", outside, "link/a", "dangling", "a/../../b"]) {
    assert.throws(() => resolveInside(folder, path), /leads outside/, path);
  }
  assert.equal(resolveInside(folder, "..a/b"), join(folder, "..a/b"));
});

Deno.test("an atomic write goes through a link and leaves no draft", () => {
  const folder = project({ real: "old" });
  symlinkSync("real", join(folder, "link"));
  writeAtomic(join(folder, "link"), "new");
  assert.equal(readFileSync(join(folder, "real"), "utf8"), "new");
  assert.deepEqual(readdirSync(folder).sort(), ["link", "real"]);
});

Deno.test("outside text keeps nothing that a terminal would obey", () => {
  assert.equal(plainText("a\x1b[31mb\x1b]0;title\x07c\u202e\r\n\td"), "abc\n\td");
});

Deno.test("a secret is blanked in each of its forms", () => {
  const secret = 'sk-a"b/c+12345';
  const text = [secret, JSON.stringify(secret), encodeURIComponent(secret), btoa(secret)].join(" ");
  assert.equal(scrubber([secret, "true"])(`${text} true`).match(/\[secret\]|true/g).length, 5);
});

Deno.test("a document pasted with its Markdown fence reads like the clean one", () => {
  assert.deepEqual(parseYaml("\n```yaml\na: 1\n```\n", "f"), { a: 1 });
  assert.deepEqual(parseJson('```json\n{"a": 1}\n```', "f"), { a: 1 });
  assert.throws(() => parseJson('```json\n{"a" 1}\n```', "f"), /line 2/);
});

Deno.test("a no-break space that spoils a document is named", () => {
  const named = ({ hint }) => /Line 2 holds a no-break/.test(hint);
  assert.throws(() => parseYaml("a: 1\nb:\u00a02\nc: 3", "f"), named);
  assert.throws(() => parseJson('{\n"a":\u00a01}', "f"), named);
});

Deno.test("YAML that is too large, or that repeats a key, is refused", () => {
  assert.throws(() => parseYaml("- a\n".repeat(300_000), "f"), /over the limit of 1 MB/);
  assert.throws(() => parseYaml("a:\n  b: 1\n  b: 2", "f"), /"b" appears twice, again at line 3/);
});

Deno.test("a key that is refused says why", () => {
  const schema = z.record(z.string().regex(/^\w+$/, "expected a plain name"), z.number());
  assert.throws(() => validate(schema, { "a b": 1 }, "f"), /a b: expected a plain name/);
});

Deno.test("where other keys are allowed, a missing one is traced to its misspelling", () => {
  const schema = z.object({ golden: z.array(z.string()) });
  assert.throws(() => validate(schema, { goldn: [] }, "f"), /golden is missing \(is "goldn"/);
  assert.throws(() => validate(schema, { notes: "" }, "f"), /golden is missing$/);
});
