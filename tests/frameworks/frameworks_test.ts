import assert from "node:assert/strict";
import * as fc from "fast-check";
import { frameworkOf } from "../../src/frameworks/frameworks.ts";
import { Folders } from "../../src/project/folders.ts";
import { Scripts } from "../../src/syntax/scripts.ts";
import { mayHoldText } from "../../src/syntax/template.ts";
import { brief, check, inMemory } from "../check/support.ts";

async function parse(path, text) {
  const scripts = new Scripts(new Folders(inMemory({})), true);
  return (await frameworkOf(path)).parse({ path, text, offset: 0 }, scripts);
}

const kindsIn = ({ elements }) => elements[0].attributes.map(({ kind }) => kind);

Deno.test("a stylesheet belongs to no framework", () => {
  assert.equal(frameworkOf("app.css"), undefined);
});

Deno.test("each framework tells its attributes' kinds", async () => {
  const jsx = '<a id="a" onClick={go} className="x" style={{}} {...rest} />';
  assert.deepEqual(kindsIn(await parse("a.tsx", jsx)), [
    "prop",
    "event",
    "class",
    "style",
    "spread",
  ]);
  const html = '<a id="a" @click="go" :class="x" style="top: 0" v-bind="rest" v-model="v"></a>';
  assert.deepEqual(
    kindsIn(await parse("a.vue", `<template>${html}</template>`)),
    ["prop", "event", "class", "style", "spread", "model"],
  );
});

Deno.test("JSX children become text, conditions, lists and slots", async () => {
  const { elements: [list, icon] } = await parse(
    "a.tsx",
    "<ul>Hi {/* note */} {open && <b>{on ? <i /> : null}</b>} {rows.map(row)} {props.children}</ul>",
  );
  assert.deepEqual(list.children.map(({ type }) => type), ["text", "if", "each", "slot"]);
  assert.equal(list.children[1].children[0].tag, "b");
  assert.equal(mayHoldText(list.children), true);
  assert.equal(mayHoldText(icon.children), false);
});

Deno.test("the same page gives the same facts and findings in JSX and in HTML", async () => {
  const classes = ["flex", "bg-brand", "bg-red-500", "p-[13px]", "text-ink", "bg-brnad", "*:p-2"];
  const { element } = fc.letrec((tie) => ({
    element: fc.record({
      tag: fc.constantFrom("div", "span", "ac-button", "ac-badge", "ac-buton"),
      names: fc.subarray(classes, { minLength: 1 }),
      prop: fc.constantFrom("", 'tone="calm"', 'tone="lout"', 'colour="red"', 'id="a"'),
      children: fc.oneof(
        { maxDepth: 2 },
        fc.constant([]),
        fc.array(tie("element"), { maxLength: 2 }),
      ),
    }),
  }));
  const write = ({ tag, names, prop, children }) =>
    `<${tag} class="${names.join(" ")}" ${prop}>${children.map(write).join("")}</${tag}>`;
  const summary = (result) => ({
    findings: result.findings.map(({ rule, column, message }) => [rule, column, message]),
    elements: result.facts[0].elements.map((one) => [one.tag, one.start, one.parent?.start]),
    styles: result.facts[0].styles.map((one) => [one.text, one.start, one.styles?.api.name]),
  });
  const rules = new Set();
  await fc.assert(
    fc.asyncProperty(element, async (page) => {
      const jsx = await check(write(page), { path: "src/page.jsx" });
      const html = await check(write(page), { path: "src/page.html" });
      assert.deepEqual(summary(html), summary(jsx));
      for (const { rule } of html.findings) rules.add(rule);
    }),
    { seed: 7, numRuns: 40 },
  );
  assert.ok(rules.size >= 6, [...rules].join());
});

Deno.test("React's own props are known on a custom element in JSX, and not in HTML", async () => {
  const page = "<ac-button suppressHydrationWarning></ac-button>";
  assert.deepEqual(brief(await check(page, { path: "src/page.jsx" })), []);
  assert.deepEqual(brief(await check(page, { path: "src/page.html" })), [
    "unknown-prop suppresshydrationwarning",
  ]);
});
