import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "../../../src/system/process/process.ts";
import { CODE_BLOCK, readPage } from "../../support/docs.ts";
import { BINARY, TEST_PATH } from "../../support/dsx.ts";
import { project } from "../../support/project.ts";
import { appWith, catalogWith, known, prop } from "../../usage/support.ts";

const nvim = findProgram("nvim");
const version = nvim && spawnSync(nvim, ["--version"], { encoding: "utf8" }).stdout;
const ignore = !version || /^NVIM v0\.(?:\d|10)\./.test(version);

/** What a user does, by the editor's own commands. It prints what it saw. */
const SESSION = `
local seen = {}
local function await(wanted)
  local function codes()
    return table.concat(vim.tbl_map(function(one) return one.code end, vim.diagnostic.get(0)), " ")
  end
  assert(vim.wait(120000, function() return codes() == wanted end), "has: " .. codes())
end
vim.cmd.edit("src/page.tsx")
await("invalid-value")
local first = vim.diagnostic.get(0)[1]
seen.marked = vim.api.nvim_buf_get_text(0, first.lnum, first.col, first.end_lnum, first.end_col, {})[1]

vim.fn.search("Calm")
vim.lsp.buf.code_action({ apply = true, context = { only = { "quickfix" } } })
await("")

vim.cmd("normal! i" .. "x")
await("invalid-value")
vim.fn.writefile({ '{ "check": { "rules": { "invalid-value": "off" } } }' }, "dsx.json")
await("")
vim.cmd("normal! x")
vim.cmd("silent write")

vim.fn.search("<\\\\zsButton")
vim.lsp.buf.hover()
assert(vim.wait(120000, function() return vim.b.lsp_floating_preview ~= nil end), "no hover")
seen.hover = table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview), 0, -1, false), "\\n")
io.stdout:write(vim.json.encode(seen))
`;

Deno.test({
  name: `Neovim, set up as the docs say, marks, fixes and explains${
    ignore ? " (skipped: needs nvim 0.11)" : ""
  }`,
  ignore,
  fn() {
    const [, , setup] = [...readPage("docs/editors.md").matchAll(CODE_BLOCK)]
      .find(([, language]) => language === "lua");
    const page = (tone) =>
      `import { Button } from "@acme/ui";\nexport default () => <p>é😀<Button tone="${tone}" /></p>;\n`;
    const cwd = appWith(catalogWith([known("Button", [prop("tone", ["calm", "danger"])])]), {
      "src/page.tsx": page("Calm"),
    });
    const HOME = project({ "init.lua": setup, "session.lua": SESSION });
    const { status, stdout, stderr } = spawnSync(
      nvim,
      ["--headless", "-u", join(HOME, "init.lua"), "-l", join(HOME, "session.lua")],
      { cwd, env: { HOME, PATH: `${dirname(BINARY)}:${TEST_PATH}` }, encoding: "utf8" },
    );
    assert.equal(status, 0, stderr);
    const { marked, hover } = JSON.parse(stdout);
    assert.equal(marked, "Calm");
    assert.match(hover, /import \{ Button \} from "@acme\/ui"[^]*danger/);
    assert.equal(readFileSync(join(cwd, "src/page.tsx"), "utf8"), page("calm"));
  },
});
