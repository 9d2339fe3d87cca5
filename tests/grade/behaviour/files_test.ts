import assert from "node:assert/strict";
import { browserTest } from "./browser.ts";

browserTest("a built page's files are served under any name", async (check) => {
  const [{ outcome, seen }] = await check({
    "index.html": '<!DOCTYPE html><meta charset="utf-8"><p></p><script src="café [1].js"></script>',
    "café [1].js": 'document.querySelector("p").textContent = "Loaded"',
  }, [{ name: "it loads", steps: [{ see: "Loaded" }] }]);
  assert.equal(outcome, "passed", seen);
});
