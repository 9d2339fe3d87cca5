import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { COMMANDS } from "../../src/cli/commands.ts";
import { CATALOG, projectWithCatalog } from "../lookups/fixture.ts";
import { dsx } from "../support/dsx.ts";
import { project } from "../support/project.ts";

const cwd = projectWithCatalog();
const jsonLines = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

Deno.test("a bare dsx describes the catalog, or says how to build one", async () => {
  const { stdout, code } = await dsx([], { cwd });
  assert.equal(code, 0);
  assert.match(
    stdout,
    /@acme\/ui, with 6 components \(and 2 deprecated\), 3 tokens.*\nCatalog: up to date\nNext:\n {2}dsx list/,
  );
  const elsewhere = await dsx(["--json", "--catalog", join(cwd, ".dsx/catalog.json")]);
  assert.equal(elsewhere.json.components, 6);
  assert.match((await dsx([], { cwd: project() })).stdout, /no catalog here[^]*dsx index/);
});

Deno.test("a bare dsx calls a catalog up to date only where it could compare", async () => {
  const catalog = { ...CATALOG, sources: [{ id: "@acme/ui", kind: "package", version: "1.0.0" }] };
  for (
    const [version, expected] of [[null, /age unknown/], ["1.0.0", /up to date/], [
      "2.0.0",
      /out of date[^]*dsx index/,
    ]]
  ) {
    const files = version ? { "node_modules/@acme/ui/package.json": { version } } : {};
    assert.match((await dsx([], { cwd: projectWithCatalog(files, catalog) })).stdout, expected);
  }
});

Deno.test("list --json adds deprecated components only with --all", async () => {
  const { components } = (await dsx(["list", "--json"], { cwd })).json;
  assert.deepEqual(components.find(({ name }) => name === "Button"), {
    name: "Button",
    import: "@acme/ui",
    status: "current",
  });
  assert.equal(components.length, 6);
  assert.equal((await dsx(["list", "--all", "--json"], { cwd })).json.components.length, 8);
});

Deno.test("show --json is never shortened", async () => {
  const button = (await dsx(["show", "Button", "--json"], { cwd })).json;
  assert.deepEqual([button.import, button.status, button.props.length, button.examples.length], [
    "@acme/ui",
    "current",
    45,
    3,
  ]);
  const { values, required, deprecated } = button.props[0];
  assert.deepEqual([values, required, deprecated], [["plain", "danger"], false, false]);
  assert.equal(button.props[4].deprecated, true);
  const old = await dsx(["show", "Button", "--from", "@acme/ui/old", "--json"], { cwd });
  assert.equal(old.json.status, "deprecated");
});

Deno.test("show prints the names it knows, and exits 1 for one it does not", async () => {
  const { stdout, stderr, code } = await dsx(["show", "Tabs.Item,Card", "Nope", "--json"], { cwd });
  assert.deepEqual(jsonLines(stdout).map(({ name }) => name), ["Tabs.Item", "Card"]);
  assert.match(stderr, /"Nope" is not in the catalog/);
  assert.equal(code, 1);
});

Deno.test("find exits 0 with no match, and points to list", async () => {
  const { stdout, code } = await dsx(["find", "zzzz"], { cwd });
  assert.match(stdout, /dsx list/);
  assert.equal(code, 0);
  const [match] = (await dsx(["find", "dialog", "--limit", "1", "--json"], { cwd })).json.matches;
  assert.deepEqual([match.name, match.import, match.match], ["Dialog", "@acme/ui", "strong"]);
  assert(match.why);
});

Deno.test("find - answers a line with a line, however the input was saved", async () => {
  const text = "\uFEFFdialog\r\n\r\nbutton";
  for (const stdin of [text, Buffer.from(text, "utf16le")]) {
    const { stdout } = await dsx(["find", "-", "--json"], { cwd, stdin });
    assert.deepEqual(jsonLines(stdout).map(({ intent, matches }) => [intent, matches[0].name]), [[
      "dialog",
      "Dialog",
    ], ["button", "Button"]]);
  }
});

Deno.test("tokens takes a CSS variable's name, but not a mistyped flag", async () => {
  assert.equal((await dsx(["tokens", "--radius-md"], { cwd })).stdout, "--radius-md: 6px\n");
  assert.equal((await dsx(["tokens", "--jsno"], { cwd })).code, 2);
});

Deno.test("each lookup is logged with what the agent read", async () => {
  const env = { DSX_LOOKUP_LOG: join(project(), "lookups.jsonl") };
  const { stdout } = await dsx(["show", "Card", "Nope"], { cwd, env });
  const [card, nope] = jsonLines(readFileSync(env.DSX_LOOKUP_LOG, "utf8"));
  assert.deepEqual(card, {
    tool: "show",
    query: "Card",
    results: ["Card"],
    answered: true,
    text: stdout.trim(),
  });
  assert.deepEqual([nope.query, nope.answered], ["Nope", false]);
});

Deno.test("every command's help has examples", async () => {
  for (const name of Object.keys(COMMANDS)) {
    assert.match(
      (await dsx([name, "--help"])).stdout,
      new RegExp(`Examples:[^]*dsx ${name}`),
      name,
    );
  }
});

Deno.test("--json and --catalog may come before the command", async () => {
  const catalog = `${projectWithCatalog()}/.dsx/catalog.json`;
  const { json } = await dsx(["--catalog", catalog, "--json", "show", "Button"]);
  assert.equal(json.name, "Button");
});
