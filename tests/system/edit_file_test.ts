import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import {
  appendFileSync,
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { ChangedMeanwhile, editFile } from "../../src/system/files/edit_file.ts";
import { withLock } from "../../src/system/files/lock.ts";
import { processTag } from "../../src/system/process_tag.ts";
import { decodeText, editBytes } from "../../src/system/text/encoding.ts";
import { editsBetween } from "../../src/system/text/text_difference.ts";
import { applyEdits } from "../../src/system/text/text_edits.ts";
import { project } from "../support/project.ts";
import { saved, savings } from "../support/saved_text.ts";

const texts = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 30 });
const shout = (text) => [{ start: 0, end: 1, text: `${text[0].toUpperCase()}!` }];

Deno.test("edited bytes read as the edited text, however the file was saved", () => {
  const lines = texts("a", "b", "\n", "\n", "é", "€", "😀", "😁");
  fc.assert(
    fc.property(lines, lines, savings, (one, other, saving) => {
      const bytes = saved(`idé ${one}`, saving);
      const [before, after] = [bytes, saved(`idé ${other}`, saving)].map(decodeText);
      const edits = editsBetween(before, after);
      assert.equal(applyEdits(before, edits), after);
      assert.equal(decodeText(editBytes(bytes, edits)), after);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

Deno.test("bytes that are not valid text are kept, and a new line ends as its neighbour", () => {
  const edited = (bytes, start, text) =>
    Buffer.from(editBytes(bytes, [{ start, end: start, text }]));
  const latin = (text) => Buffer.from(text, "latin1");
  assert.deepEqual(
    edited(latin("\xef\xbb\xbfa\x81\xffb"), 3, "x"),
    latin("\xef\xbb\xbfa\x81\xffxb"),
  );
  assert.deepEqual(edited(latin("\xff\xfe\x00\xd8a\0z"), 1, "x"), latin("\xff\xfe\x00\xd8x\0a\0z"));
  assert.equal(edited(latin("a\r\nb\nc\r\nd"), 3, "\nx").toString(), "a\r\nb\nx\nc\r\nd");
  assert.equal(edited(latin("a\nc\r\nd"), 5, "\nx").toString(), "a\nc\r\nd\r\nx");
  assert.equal(editBytes(latin("caf\xe9"), [{ start: 0, end: 0, text: "→" }]), undefined);
});

Deno.test("an edit keeps the mode and both kinds of link, and leaves nothing behind", () => {
  const folder = project({ plain: "a", linked: "b", shared: "c", ["n".repeat(250)]: "d" });
  const at = (name) => join(folder, name);
  chmodSync(at("plain"), 0o777);
  symlinkSync("linked", at("soft"));
  linkSync(at("shared"), at("hard"));
  const names = readdirSync(folder).sort();
  for (const name of ["plain", "soft", "hard", "n".repeat(250)]) editFile(at(name), shout);
  assert.equal(statSync(at("plain")).mode & 0o777, 0o777);
  assert.ok(lstatSync(at("soft")).isSymbolicLink());
  assert.deepEqual(["plain", "linked", "shared"].map((name) => readFileSync(at(name), "utf8")), [
    "A!",
    "B!",
    "C!",
  ]);
  editFile(at("hard"), () => [{ start: 0, end: 2, text: "z" }]);
  assert.equal(readFileSync(at("shared"), "utf8"), "z");
  assert.deepEqual(readdirSync(folder).sort(), names);
});

Deno.test("a read-only file is refused", () => {
  const path = join(project({ a: "a" }), "a");
  chmodSync(path, 0o444);
  assert.throws(() => editFile(path, shout), /read-only/);
  assert.equal(readFileSync(path, "utf8"), "a");
});

Deno.test("an edit is redone after a change meanwhile, and given up if they never stop", () => {
  const path = join(project({ a: "a" }), "a");
  const interrupted = (times) => (text) => {
    if (times-- > 0) appendFileSync(path, "+");
    return shout(text);
  };
  editFile(path, interrupted(2));
  assert.equal(readFileSync(path, "utf8"), "A!++");
  assert.throws(() => editFile(path, interrupted(Infinity)), ChangedMeanwhile);
  assert.match(readFileSync(path, "utf8"), /^A!\+{3,}$/);
});

Deno.test("a file that appears meanwhile is edited, not replaced", () => {
  const path = join(project(), "new/a");
  editFile(path, (text) => {
    if (text === undefined) writeFileSync(path, "theirs");
    return [{ start: 0, end: 0, text: "ours " }];
  });
  assert.equal(readFileSync(path, "utf8"), "ours theirs");
});

Deno.test("the lock of a process that has ended holds nothing up", () => {
  const folder = project({ a: "a" });
  const lock = withLock(join(folder, "a"), () => readdirSync(folder).find((name) => name !== "a"));
  mkdirSync(join(folder, lock));
  writeFileSync(join(folder, lock, `${processTag().replace(/\d*$/, "0")}-x`), "");
  editFile(join(folder, "a"), shout);
  assert.deepEqual(readdirSync(folder), ["a"]);
});
