import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { serializeCatalog } from "../../src/catalog/store.ts";
import { MAX_ANSWER_LENGTH } from "../../src/mcp/tools.ts";
import { INVENTED_PROP, projectWithCatalog, snapshot } from "../lookups/fixture.ts";
import { catalogOf, component } from "../support/catalog.ts";
import { BINARY, dsx } from "../support/dsx.ts";
import { project, writeFiles } from "../support/project.ts";

async function connected(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  return {
    client,
    async call(name, input) {
      const { content, isError = false } = await client.callTool({ name, arguments: input });
      return { text: content[0].text, isError };
    },
    [Symbol.asyncDispose]: () => client.close(),
  };
}

const overStdio = (cwd, env = {}) =>
  connected(
    new StdioClientTransport({
      command: BINARY,
      args: ["mcp"],
      cwd,
      env: { HOME: project(), ...env },
    }),
  );

Deno.test("the official client lists, finds, shows and checks", async () => {
  const cwd = projectWithCatalog({ "src/page.tsx": INVENTED_PROP });
  await using server = await overStdio(cwd, { DSX_LOOKUP_LOG: join(cwd, "log") });
  const { tools } = await server.client.listTools();
  assert.deepEqual(tools.map(({ name }) => name), ["list", "find", "show", "check"]);
  assert.match(server.client.getInstructions(), /@acme\/ui/);
  for (
    const [tool, input, expected] of [
      ["list", {}, /^@acme\/ui: Button/],
      ["list", { kind: "tokens", filter: "radius" }, /^--radius-md/],
      ["find", { intent: "dialog" }, /^Dialog from[^]*show\(names: \["Dialog"\]\)/],
      ["show", { names: ["Card", "Tabs.Item"] }, /import \{ Card \}[^]*import \{ Tabs \}/],
      ["check", { paths: ["src"] }, /^src\/page\.tsx:2:\d+ error unknown-prop/],
      ["check", { code: INVENTED_PROP.replace(" sparkle", "") }, /^No findings/],
      ["check", { code: "<p />", paths: ["src/new.tsx", "src/page.tsx"] }, /^src\/page\.tsx:2/],
    ]
  ) assert.match((await server.call(tool, input)).text, expected);
  assert.equal(readFileSync(join(cwd, "log"), "utf8").trim().split("\n").length, 8);
});

Deno.test("a bad call is an error that says what to do", async () => {
  await using server = await overStdio(projectWithCatalog());
  for (
    const [tool, input, expected] of [
      ["show", { names: ["Buton"] }, /Did you mean Button/],
      ["show", { name: "Button" }, /did you mean "names"/],
      ["check", {}, /Give paths, or code/],
      ["check", { paths: [project()] }, /leads outside/],
    ]
  ) {
    const { text, isError } = await server.call(tool, input);
    assert.match(text, expected);
    assert(isError);
  }
  await assert.rejects(server.call("index", {}), /Unknown tool/);
});

Deno.test("answers follow the catalog, survive a broken one, and are capped", async () => {
  const cwd = projectWithCatalog();
  await using server = await overStdio(cwd);
  writeFiles(cwd, { ".dsx/catalog.json": "{" });
  assert((await server.call("list", {})).isError);
  const large = catalogOf(Array.from({ length: 5000 }, (_, i) => component(`Widget${i}`)));
  writeFiles(cwd, { ".dsx/catalog.json": serializeCatalog(large) });
  const { text } = await server.call("list", { all: true });
  assert.match(text, /Widget0[^]*cut here/);
  assert(text.length <= MAX_ANSWER_LENGTH);
});

Deno.test("the server ends with its input, and does not start without a catalog", async () => {
  assert.equal((await dsx(["mcp"], { cwd: projectWithCatalog() })).code, 0);
  assert.equal((await dsx(["mcp"], { cwd: project() })).code, 2);
});

Deno.test("over HTTP it serves local clients only", async () => {
  const cwd = projectWithCatalog();
  const child = spawn(BINARY, ["mcp", "--http", "--port", "0"], {
    cwd,
    stdio: ["ignore", "ignore", "pipe"],
  });
  try {
    const [announcement] = await once(child.stderr, "data");
    const url = new URL(String(announcement).match(/http:\S+/)[0]);
    assert.equal(url.hostname, "127.0.0.1");
    await using server = await connected(new StreamableHTTPClientTransport(url));
    assert.match((await server.call("show", { names: ["Button"] })).text, /tone\?/);
    for (const headers of [{ origin: "https://site.test" }, { host: "site.test" }]) {
      const [response] = await once(
        request(url, { method: "POST", headers }).end("{}"),
        "response",
      );
      response.resume();
      assert.equal(response.statusCode, 403);
    }
    assert.match((await dsx(["mcp", "--port", url.port], { cwd })).stderr, /it is in use/);
  } finally {
    child.kill();
    await once(child, "close");
  }
});

Deno.test("every request is answered, in the client's version, though the input ends at once", async () => {
  const cwd = projectWithCatalog();
  const clientInfo = { name: "test", version: "1" };
  for (const protocolVersion of ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"]) {
    const stdin = [
      { id: 1, method: "initialize", params: { protocolVersion, capabilities: {}, clientInfo } },
      { method: "notifications/initialized" },
      { id: 2, method: "tools/list" },
      { id: 3, method: "tools/call", params: { name: "show", arguments: { names: ["Card"] } } },
      { id: 4, method: "tools/call", params: { name: "list" } },
    ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`).join("");
    const [opening, tools, shown, listed] = (await dsx(["mcp"], { cwd, stdin })).stdout.trim()
      .split("\n").map((line) => JSON.parse(line)).sort((a, b) => a.id - b.id)
      .map(({ result }) => result);
    assert.equal(opening.protocolVersion, protocolVersion);
    assert.equal(tools.tools.length, 4);
    assert.match(shown.content[0].text, /import \{ Card \}/);
    assert.match(listed.content[0].text, /^@acme\/ui: Button/);
  }
});

Deno.test("check reads nothing outside the repository and its installed packages", async () => {
  const cwd = projectWithCatalog({
    ".git/HEAD": "",
    "src/inside.ts": 'export const value = "from-inside";',
    "src/theme.css": '@import "../linked/outside.css";\n:root { --color-a: red }',
  });
  const outside = project({
    "outside.ts": 'export const value = "from-outside";',
    "outside.css": ":root { --color-from-outside: #123456 }",
    "page.tsx": '<p style={{ color: "from-outside" }} />',
  });
  symlinkSync(outside, join(cwd, "linked"));
  symlinkSync(join(outside, "outside.ts"), join(cwd, "src/link.ts"));
  symlinkSync(join(outside, "page.tsx"), join(cwd, "src/page.tsx"));
  await using server = await overStdio(cwd, { DSX_STRICT: "1" });
  const importing = async (specifier) => {
    const code =
      `import { value } from "${specifier}";\n<p style={{ color: value, background: "#123456" }} />`;
    return (await server.call("check", { code })).text;
  };
  assert.match(await importing("./src/inside"), /from-inside/);
  const route = `../${outside.split("/").at(-1)}/outside`;
  for (
    const specifier of [
      route,
      `${route}.ts`,
      `./node_modules/a/../../${route}`,
      `${outside}/outside.ts`,
      "./linked/outside",
      "./src/link",
    ]
  ) {
    assert.doesNotMatch(await importing(specifier), /from-outside/, specifier);
  }
  const { text } = await server.call("check", { paths: ["src"] });
  assert.doesNotMatch(text, /from-outside/);
  assert.match(text, /src\/page\.tsx.*leads outside the project/);
});

Deno.test("the tools write no file, even to bring a stale catalog up to date", async () => {
  const badge = (tone) =>
    `export const Badge = (p: { tone?: "calm" | "${tone}" }) => <b>{p.tone}</b>;`;
  const cwd = project({ "package.json": {}, "ds/badge.tsx": badge("loud") });
  await dsx(["index", "ds"], { cwd });
  writeFiles(cwd, { "ds/badge.tsx": badge("bold") });
  const before = snapshot(cwd);
  await using server = await overStdio(cwd);
  assert.match((await server.call("show", { names: ["Badge"] })).text, /bold/);
  await server.call("find", { intent: "badge" });
  await server.call("check", { paths: ["ds"] });
  assert.deepEqual(snapshot(cwd), before);
});
