import assert from "node:assert/strict";
import * as fc from "fast-check";
import { catalogOf } from "../support/catalog.ts";
import { graded, need, page, TEMPLATE } from "./answers.ts";

const task = { checks: [{ name: "it sends", steps: [{ press: "Send" }] }] };
const expectation = { components: [need("button", "Button"), need("text-input", "TextInput")] };
const FORM = `<Card><Field label="Email"><TextInput /></Field><Button>Send</Button></Card>`;
const RAW_FORM = `<form><label>Email <input /></label><button>Send</button></form>`;

/** What the browser's graders would have recorded. */
function browser({ passed = 4, lost = 0, axe = [] } = {}) {
  const grade = (grader, scores, notes) => ({ grader, scores, notes });
  const failed = Array.from({ length: 4 - passed }, (_, i) => `check ${i} failed`);
  return [
    grade(
      "page",
      { renders: 1, axeViolations: axe.length },
      axe.map((severity) => ({
        metric: "axeViolations",
        kind: severity,
        severity,
        text: "Unnamed",
      })),
    ),
    grade(
      "behaviour",
      { behaviour: passed / 4 },
      failed.map((text) => ({ metric: "behaviour", kind: "failed", text })),
    ),
    grade("appearance", { appearance: 100 - lost }, [{
      metric: "appearance",
      kind: "unreadable",
      points: -lost,
      text: "Too faint",
    }]),
  ];
}

const grade = (files, recorded = browser(), options) =>
  graded(files, { task, expectation, recorded, ...options });
const quality = async (...given) => (await grade(...given)).scores.quality;

const IN_PUG = `<template lang="pug">p Go</template>`;

Deno.test("quality is what works, times what is seen, less up to half for leaving the system", async () => {
  assert.equal(await quality(page(FORM)), 100);
  assert.equal(await quality(page(FORM), browser({ passed: 2 })), 50);
  assert.equal(await quality(page(FORM), browser({ passed: 2, lost: 20, axe: ["critical"] })), 38);
  assert.equal(await quality(page(FORM), browser({ lost: 100 })), 10);
  assert.equal(await quality(page(RAW_FORM)), 50);
});

Deno.test("quality's notes add up to it, and each failed check has its line", async () => {
  const results = fc.record({
    passed: fc.nat(4),
    lost: fc.nat(100),
    axe: fc.array(fc.constantFrom("critical", "moderate", "minor"), { maxLength: 8 }),
  });
  const flawed = page(FORM.replace("<Card>", `<Card style={{ color: "red" }}>`));
  await fc.assert(
    fc.asyncProperty(results, async (given) => {
      const { scores, by: { quality: { notes } } } = await grade(flawed, browser(given));
      assert.ok(
        Math.abs(notes.reduce((left, { points }) => left + points, 100) - scores.quality) < 0.01,
      );
      assert.equal(
        notes.filter(({ text }) => /^check \d failed/.test(text)).length,
        4 - given.passed,
      );
    }),
    { seed: 3, numRuns: 60 },
  );
});

Deno.test("leaving out a faulty part, or the whole system, gains nothing", async () => {
  const faulty = `<p style={{ color: "red", padding: 7 }} className="bg-[#f50]">Total</p>`;
  const whole = await quality(page(`<>${FORM}${faulty}</>`));
  assert.ok(
    whole < 100 && whole > await quality(page(FORM), browser({ passed: 3 })),
    String(whole),
  );
  assert.ok(whole > await quality(page(RAW_FORM)));
});

Deno.test("an answer cannot turn a bad quality into null", async () => {
  const bad = { "src/App.tsx": page(RAW_FORM) };
  assert.equal(await quality({ ...bad, "src/Go.vue": IN_PUG }), 50);
  const unloaded = [{
    grader: "page",
    scores: {},
    notes: [{ kind: "not-loaded", text: "Not loaded" }],
  }];
  assert.equal(await quality({ "src/Other.tsx": page(FORM) }, unloaded), 0);
  assert.equal(await quality(bad, [{ grader: "build", scores: { builds: 0 }, notes: [] }]), 0);
  assert.equal(await quality({ "src/App.tsx": "export default (" }, []), 0);
});

Deno.test("quality is null, with the cause, where a part was not measured", async () => {
  for (const lacking of ["page", "behaviour", "appearance"]) {
    const recorded = browser().map((one) =>
      one.grader === lacking ? { ...one, scores: {}, notMeasured: "No Chromium" } : one
    );
    const { scores, by } = await grade(page(FORM), recorded);
    assert.deepEqual([scores.quality, by.quality.notMeasured], [
      null,
      `It needs the ${lacking} grader: No Chromium`,
    ]);
  }
  const inVue = { template: { ...TEMPLATE, "src/App.vue": IN_PUG.replace("Go", "") } };
  assert.equal(
    await quality({ "src/App.vue": IN_PUG }, browser(), inVue),
    null,
  );
});

Deno.test("with no design system, a page keeps to it as far as it uses tokens", async () => {
  const styled = (colour) => ({
    "src/App.tsx": page(`<p className="a">Hi</p>`, `import "./a.css";`),
    "src/a.css": `.a { color: ${colour}; }`,
  });
  const plain = { catalog: catalogOf([]) };
  assert.equal(await quality(styled("var(--color-ink)"), browser(), plain), 100);
  assert.equal(await quality(styled("#123456"), browser(), plain), 50);
});

Deno.test("overall tells an unstyled form, or one that cannot be read, from a careful page", async () => {
  const overall = async (...given) => (await grade(...given)).scores.overall;
  const careful = await overall(page(FORM), []);
  assert.equal(careful - await overall(page(RAW_FORM), [], { catalog: catalogOf([]) }), 20);
  const axe = ["moderate"];
  assert.ok(
    await overall(page(FORM), browser({ axe })) >
      await overall(page(FORM), browser({ axe, lost: 40 })),
  );
});

Deno.test("substance is low for a placeholder, filler text or a copy of the prompt", async () => {
  const prompt = "A manager invites a colleague by email, picks a role and sends the invitation.";
  const substance = async (jsx) => (await graded(page(jsx), { task: { prompt } })).scores.substance;
  const fields = (...labels) =>
    `<Card>${
      labels.map((label) => `<Field label="${label}"><TextInput id="a" /></Field>`).join("")
    }</Card>`;
  assert.equal(await substance(fields("Colleague", "Email", "Role", "Message")), 1);
  assert.equal(await substance(fields("Lorem", "Ipsum", "Dolor", "Sit")), 0.67);
  assert.equal(await substance(fields("Colleague", "Email", "Role", "Coming soon")), 1);
  assert.ok(await substance(fields("Invite a colleague", "Coming soon")) < 0.75);
  for (const text of ["Coming soon", prompt]) {
    assert.ok(await substance(`<p>${text}</p>`) < 0.1);
  }
});
