import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { scrubber } from "../../src/system/text/secrets.ts";
import { decodeText } from "../../src/system/text/encoding.ts";
import {
  contentsOf,
  experimentProject,
  filesUnder,
  shellArm,
  WRITE_GOOD,
} from "../support/experiment.ts";

const TOKEN = "tok-1234567890-abcdefghij";

Deno.test("no part of a key can be read from Base64, wherever in it the key stands", () => {
  const scrub = scrubber([TOKEN]);
  const padding = fc.string({ maxLength: 70 });
  fc.assert(
    fc.property(
      padding,
      padding,
      fc.constantFrom("base64", "base64url"),
      fc.boolean(),
      (head, tail, alphabet, wraps) => {
        const encoded = Buffer.from(head + TOKEN + tail).toString(alphabet);
        const pieces = scrub(wraps ? encoded.replace(/.{76}/g, "$&\n") : encoded).split("[secret]");
        assert.equal(pieces.length, 2);
        assert.ok(pieces.join("").replace(/[\n=]/g, "").length <= (head + tail).length * 4 / 3 + 4);
      },
    ),
    { seed: 1 },
  );
});

Deno.test("a key is not recorded from a UTF-16 or binary file, a file's name, hex or Base64", async () => {
  const script = `const fs = require("fs"), key = process.env.MY_TOKEN;
    fs.writeFileSync("le.txt", Buffer.from("\\uFEFFa " + key + " z", "utf16le"));
    fs.writeFileSync("be.txt", Buffer.from("\\uFEFFa " + key, "utf16le").swap16());
    fs.writeFileSync("data.bin", Buffer.from("\\0\\xff" + key, "latin1"));
    fs.writeFileSync("clean.bin", Buffer.from("\\0\\xff" + process.cwd().length, "latin1"));
    fs.mkdirSync("in-" + key);
    fs.writeFileSync("in-" + key + "/" + key + ".txt", "x");
    fs.writeFileSync("auth.txt", btoa("user:" + key) + " " + Buffer.from(key).toString("hex"));
    process.stdout.write(fs.readFileSync("le.txt"));`;
  const lab = experimentProject({
    arms: [shellArm("a", `node leak.cjs; ${WRITE_GOOD}`, { env: ["MY_TOKEN"] })],
  }, {
    files: { "app/leak.cjs": script },
  });
  assert.equal((await lab.run([], { MY_TOKEN: TOKEN })).code, 0);
  assert.ok(!contentsOf(lab.out).replaceAll("\\u0000", "").includes(TOKEN));
  const { changes: files } = JSON.parse(
    readFileSync(filesUnder(lab.out).find((path) => path.endsWith("round-0.json"))),
  );
  const bytesOf = (name) => Buffer.from(files[name].base64, "base64");
  assert.deepEqual([decodeText(bytesOf("le.txt")), decodeText(bytesOf("be.txt"))], [
    "a [secret] z",
    "a [secret]",
  ]);
  assert.equal(bytesOf("data.bin").toString("latin1"), "\0\xff[secret]");
  assert.match(bytesOf("clean.bin").toString("latin1"), /^\0\xff\d+$/);
  assert.equal(files["in-[secret]/[secret].txt"], "x");
  assert.match(files["auth.txt"], /^dXNlcjp\[secret\][\w=]{0,3} \[secret\]$/);
  assert.equal((await lab.dsx(["replay", "out", "--json"])).code, 0);
});
