const { existsSync } = require("node:fs");
const { join } = require("node:path");
const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

/** The project's own dsx is started as a module, since on Windows its command is a batch file. */
function server() {
  const chosen = workspace.getConfiguration("dsx").get("path");
  const own = (workspace.workspaceFolders ?? [])
    .map(({ uri }) => join(uri.fsPath, "node_modules/dsx/dist/npm/dsx.js")).find(existsSync);
  if (chosen || !own) return { command: chosen || "dsx", args: ["lsp"] };
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: "1" };
  return { command: process.execPath, args: [own, "lsp"], options: { env } };
}

exports.activate = () => {
  const pattern = "**/*.{js,jsx,mjs,ts,tsx,mts,vue,svelte,astro,html,css,scss,sass,less}";
  client = new LanguageClient("dsx", "dsx", server(), {
    documentSelector: [{ scheme: "file", pattern }],
    synchronize: { fileEvents: workspace.createFileSystemWatcher(pattern) },
  });
  return client.start();
};

exports.deactivate = () => client?.stop();
