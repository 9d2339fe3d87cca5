import assert from "node:assert/strict";
import { enterDarkMode, lookOf } from "../../src/grade/page/appearance/inspect_look.ts";
import { appearanceOf } from "../../src/grade/page/appearance/score.ts";
import { withChromium } from "../../src/grade/tools/chromium.ts";
import { findChromium } from "../../src/grade/tools/requirements.ts";
import { SCREENS, Tab } from "../../src/grade/tools/tab.ts";
import { project, writeFiles } from "../support/project.ts";

const STYLED = `<style>body { font-family: sans-serif; margin: 0 } main { padding: 16px }</style>`;
const styled = (html) => `${STYLED}<main><h1>Orders</h1><p>All of this week</p>${html}</main>`;
const LONG = "A sentence that is much too long for the narrow box that holds it";
const slides = (style = "") =>
  ["First slide", "Second slide", "Third slide"]
    .map((text) => `<div style="flex: none; width: 100%; ${style}">${text}</div>`).join("");
const TABLE = `<table style="width: 700px"><tr><td>Name<td>Town<td>Amount owed</table>`;
const theme = (selector, card = "var(--paper)") =>
  styled(`<style>
    :root { --ink: #111; --paper: #fff } ${selector} { --ink: #ddd; --paper: #111 }
    main { color: var(--ink); background: var(--paper) }
  </style><p style="background: ${card}">On a card</p>`);

const CORRECT = {
  "labels for screen readers": `
    <span style="position: absolute; width: 1px; height: 1px; overflow: hidden">Hidden one</span>
    <span style="position: absolute; clip: rect(0 0 0 0)">Hidden two</span>
    <label style="position: absolute; left: -9999px">Hidden three</label>`,
  "a skip link": `<a href="#a" style="position: fixed; top: 0; translate: 0 -200%">Skip ahead</a>`,
  "scroll areas": `<div style="overflow-x: auto">${TABLE}</div>
    <div style="height: 30px; overflow-y: auto"><p>One line<p>Two lines<p>Three lines</div><p>Below`,
  "an open menu":
    `<ul role="menu" style="position: absolute; top: 20px; background: #fff"><li>Rename it</ul>`,
  "an open dialog":
    `<dialog id="d" style="margin-top: 20px; margin-left: 0">Are you sure?</dialog><script>d.showModal()</script>`,
  "a badge on an avatar": `<span style="position: relative">Ada Lovelace
    <b style="position: absolute; right: 0; background: #c00; color: #fff">12</b></span>`,
  "truncation":
    `<p style="width: 90px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">${LONG}</p>
    <p style="width: 90px; overflow: hidden; display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2">${LONG}</p><p>Next`,
  "carousels": `<div style="overflow: hidden"><div style="display: flex">${slides()}</div></div>
    <div style="overflow: hidden"><div style="display: flex; transform: translateX(-10%)">${
    slides("width: 60%")
  }</div></div>`,
  "a closed drawer and panel":
    `<nav style="position: fixed; inset: 0 auto 0 0; translate: -100%">Drawer link</nav>
    <div style="height: 0; overflow: hidden">Folded away</div><details><summary>More</summary>Inside</details>`,
  "light text over a picture or a sliding marker": `
    <p style="color: #fff; background: linear-gradient(#000, #333)">On a gradient</p>
    <p style="position: relative; isolation: isolate; color: #fff"><i style="position: absolute; inset: 0; z-index: -1; background: #000"></i>On a marker</p>`,
  "a disabled control and a separator":
    `<button disabled style="color: #eee">Send</button><span style="color: #eee">/</span>`,
  "tightly set lines":
    `<div style="font-size: 48px; line-height: 0.9"><div>Big title</div><div>Goes on</div></div>`,
};

const FAULTY = {
  "a table that widens a phone's page": [
    styled(TABLE),
    ["off-screen", "sideways"],
    /light 390.*<table>/,
  ],
  "a table cut off by its card": [styled(`<div style="overflow: hidden">${TABLE}</div>`), [
    "clipped",
  ], /“Amount owed” at x \d+/],
  "text below a box of fixed height": [
    styled(`<div style="height: 40px; overflow: hidden"><p>One<p>Two<p>Last line</div>`),
    ["clipped"],
    /Last line/,
  ],
  "content to the left of the screen": [styled(`<p style="margin-left: -300px">Lost words</p>`), [
    "off-screen",
  ], /<p> “Lost words” at x -284/],
  "most of a page parked outside": [
    styled(`<div style="position: absolute; left: -2000px"><p>One<p>Two<p>Three</div>`),
    ["off-screen"],
    /3 of 5/,
  ],
  "a page that cannot scroll down": [
    styled(`<style>body { overflow: hidden }</style><p style="margin-top: 2000px">Far down`),
    ["off-screen"],
    /Far down/,
  ],
  "text over text": [
    styled(`<p style="margin-top: -34px">Printed on top</p>`),
    ["overlap"],
    /“All of this week” with <p> “Printed on top”/,
  ],
  "white on white": [
    styled(`<p style="color: oklch(0.99 0 0)">Secret words</p>`),
    ["unreadable"],
    /“Secret words” \(#fcfcfc on #ffffff/,
  ],
  "a bare form": [
    `<form><label>Name <input></label><select><option>A</select><button>Send</button></form>`,
    ["unstyled"],
    /no styling/,
  ],
  "a shadow root's faint text": [
    styled(
      `<div><template shadowrootmode="open"><p style="color: #fff">Inside</p></template></div>`,
    ),
    ["unreadable"],
    /Inside/,
  ],
};

const ignore = !findChromium();
const name = `what a page looks like${ignore ? " (skipped: needs Chromium)" : ""}`;

Deno.test({ name, ignore }, async (t) => {
  const folder = project();
  const env = { PATH: process.env.PATH, HOME: project() };
  await withChromium({ folder, env, signal: new AbortController().signal }, async (browser) => {
    const tab = await Tab.open(browser, { folder });
    async function seen(html, dark) {
      writeFiles(folder, { "index.html": `<!DOCTYPE html><meta charset="utf-8">${html}` });
      const views = [["light", SCREENS.laptop], ["light", SCREENS.phone], ["dark", SCREENS.laptop]];
      const states = [];
      for (const [scheme, screen] of views) {
        const view = { scheme, ...screen };
        await (states.length === 0 ? tab.load(view) : tab.show(view));
        if (scheme === "dark") await enterDarkMode(tab, dark);
        states.push({
          label: `${scheme} ${view.width}`,
          view,
          look: await lookOf(tab, view, true),
        });
      }
      const result = appearanceOf(states);
      const text = result.notes.map(({ text }) => text).join("\n");
      return { ...result, text, kinds: result.notes.flatMap(({ kind }) => kind ?? []) };
    }

    for (const [name, html] of Object.entries(CORRECT)) {
      await t.step(`no fault: ${name}`, async () => {
        const { scores, text } = await seen(styled(html));
        assert.equal(scores.appearance, 100, text);
      });
    }

    for (const [name, [html, kinds, says]] of Object.entries(FAULTY)) {
      await t.step(`a fault: ${name}`, async () => {
        const result = await seen(html);
        assert.deepEqual(result.kinds, kinds, result.text);
        assert.match(result.text, says);
        assert.ok(result.scores.appearance <= 95);
      });
    }

    await t.step("dark mode is found from the stylesheet, whatever switches it", async () => {
      const pages = [
        ...[".dark", ".acme-theme-dark", "[data-rs-color-mode=dark]", "[data-x-scheme~=dark]"]
          .map((selector) => (card) => theme(selector, card)),
        (card) => `<div data-mode="light">${theme("[data-mode=dark]", card)}</div>`,
        (card) =>
          theme("@media (prefers-color-scheme: dark) { :root", card).replace("#111 }", "#111 } }"),
      ];
      for (const page of pages) {
        assert.deepEqual(
          (await seen(page())).scores,
          { appearance: 100, readableInDark: 1 },
          page(),
        );
        assert.match((await seen(page("#fff"))).text, /in dark 1280.*#dddddd on #ffffff/, page());
      }
    });

    await t.step(
      "dark mode that is not found is not measured, unless the template names it",
      async () => {
        const page = theme(".g100", "#fff") +
          "<style>.btn-dark { --ink: #fff; --edge: #000 }</style>";
        const unfound = await seen(page);
        assert.deepEqual(unfound.scores, { appearance: 100 });
        assert.match(unfound.notMeasured, /page\.dark/);
        assert.deepEqual((await seen(page, ".g100")).kinds, ["unreadable"]);
      },
    );
  });
});
