/** The contexts of an arm with every kind of a team's own help. */
export const OWN_HELP = [
  { cli: "tools/acme.mjs" },
  { mcp: { ds: { command: "node", args: ["tools/server.mjs"] } } },
  { skill: "skills" },
  { docs: "manual" },
];

export const OWN_HELP_FILES = {
  "skills/acme-ui/SKILL.md": "---\nname: acme-ui\ndescription: Build with Acme\n---\nStay calm.\n",
  "manual/button.md": "Use Button.\n",
  "manual/card.md": "Use Card.\n",
  "tools/acme.mjs": `const [command, name] = process.argv.slice(2);
    if (command === "show") console.log("About " + name);
    else process.exit(1);`,
  "tools/server.mjs": `import { createInterface } from "node:readline";
    for await (const line of createInterface(process.stdin)) {
      const { id, method, params } = JSON.parse(line);
      const result = {
        initialize: { ...params, capabilities: { tools: {} }, serverInfo: { name: "ds", version: "1" } },
        "tools/list": { tools: [{ name: "lookup", inputSchema: { type: "object" } }] },
        "tools/call": { content: [{ type: "text", text: params?.arguments?.name + " is calm" }] },
      }[method];
      const error = result ? undefined : { code: -32601, message: "No such method" };
      if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result, error }));
    }`,
  // An agent's MCP client, which asks the server `ds` one question.
  "app/ask.mjs": `import { execFileSync } from "node:child_process";
    import { readFileSync } from "node:fs";
    const { ds } = JSON.parse(readFileSync(process.env.DSX_MCP_CONFIG)).mcpServers;
    const params = { name: "lookup", arguments: { name: "Button" } };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }) + "\\n";
    const reply = ds.url
      ? await (await fetch(ds.url, { method: "POST", headers: ds.headers, body })).text()
      : execFileSync(ds.command, ds.args, { input: body, env: { ...process.env, ...ds.env } });
    console.log(JSON.parse(String(reply).match(/{.*/)).result.content[0].text);`,
};
