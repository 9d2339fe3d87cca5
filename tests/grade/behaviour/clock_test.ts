import assert from "node:assert/strict";
import { browserTest, testPages } from "./browser.ts";

const later = (seconds, code) => `setTimeout(() => { ${code} }, ${seconds * 1000})`;

testPages("the page's time moves with the steps alone", {
  "a step waits five seconds, and wait waits longer": [
    `<p id="out"></p><button onclick="${later(4, "out.append('Soon ')")}; ${
      later(100, "out.append('Late')")
    }">Go</button>`,
    [[{ press: "Go" }, { absent: "Soon" }, { see: "Soon" }]],
    [[{ press: "Go" }, { see: "Late" }], /not shown/],
    [[{ press: "Go" }, { wait: 100 }, { see: "Late" }]],
  ],
  "slow work takes none of it": [
    `<h1>Page</h1><p id="out">Toast</p><script>${later(2, "out.remove()")}</script>
    <button onclick="for (const end = new File([], '').lastModified + 2100; new File([], '').lastModified < end;);">Go</button>`,
    [[{ press: "Go" }, { still: "Toast" }, { wait: 1 }, { gone: "Toast" }]],
  ],
  "what was shown does not pass as absent by going away": [
    `<p id="out"></p><button onclick="out.append('Placed'); ${
      later(2, "out.remove()")
    }">Go</button>`,
    [[{ press: "Go" }, { absent: "Placed" }], /is shown/],
  ],
  "short animations end at once, and long ones follow the clock": [
    `<style>@keyframes in { from { opacity: 0 } } @keyframes life { to { color: red } }</style>
    <p style="animation: in 0.9s step-end">Faded in<p style="animation: life 20s" onanimationend="this.remove()">Toast`,
    [[{ still: ["Faded in", "Toast"] }, { wait: 10 }, { still: "Toast" }, { wait: 10 }, {
      gone: "Toast",
    }]],
  ],
  "code that loads late": [
    {
      "index.html": `<button onclick="import('/late.js')">Go</button>`,
      "late.js": `document.body.append("Loaded")`,
    },
    [[{ press: "Go" }, { see: "Loaded" }]],
  ],
  "each check is a first visit, on the same day": [
    `<script>document.write(new Date().toISOString().slice(0, 10), " visit ", localStorage.length + sessionStorage.length + document.cookie.length);
    localStorage.a = sessionStorage.a = document.cookie = "a=1"</script>`,
    [[{ still: "2027-01-12 visit 0" }]],
    [[{ still: "2027-01-12 visit 0" }]],
  ],
});

browserTest("a result names the step, and a fault of the driver is not measured", async (check) => {
  const results = await check(`<button onclick="this.after('Oops')">Save</button>`, [
    { name: "saves", steps: [{ press: "Save" }, { see: "Saved" }] },
    { name: "has a key", steps: [{ key: "Launch" }] },
    { name: "goes on", steps: [{ press: "Save" }, { see: "Oops" }] },
  ]);
  assert.deepEqual(results.map(({ outcome }) => outcome), ["failed", "not-measured", "passed"]);
  assert.equal(results[0].step, '2. see: "Saved"');
  assert.equal(results[0].seen, '"Saved" is not shown; the last action added "Oops"');
  assert.match(results[0].screenshot, /^\d{3,} bytes$/);
  assert.match(results[1].seen, /There is no key "Launch"/);
});

browserTest("each new state is offered once, an open dialog too", async (check) => {
  const page = `<button onclick="d.showModal()">Open</button><h2 id="out"></h2>
    <dialog id="d"><button onclick="d.close(); out.append('Done')">Save</button></dialog>`;
  const steps = [{ press: "Open" }, { press: "Save" }, { see: "Done" }];
  const checks = [{ name: "loads", steps: [{ still: "Open" }] }, { name: "saves", steps }, {
    name: "again",
    steps,
  }];
  const states = [];
  await check(page, checks, {
    onState: (_, { check, goesOn }) => void states.push([check, goesOn]),
  });
  assert.deepEqual(states, [["saves", true], ["saves", false]]);
});
