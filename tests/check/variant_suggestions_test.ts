import assert from "node:assert/strict";
import { catalogOf, component } from "../support/catalog.ts";
import { check } from "./support.ts";

async function advice(props, className) {
  const listed = Object.entries(props).map(([name, values]) => ({
    name,
    type: "string",
    values: values.split(" "),
  }));
  const { findings } = await check(
    `import { Notice } from "@acme/ui"; export const A = () => <Notice className="${className}" />;`,
    { catalog: catalogOf([component("Notice", { props: listed })]) },
  );
  return findings.find(({ rule }) => rule === "restyle").message.replace(/^.*?\. /, "");
}

const NO_VARIANT = "Remove it, or ask for a variant in @acme/ui.";

Deno.test("a variant is found by its values, whatever the prop is called", async () => {
  for (const name of ["feel", "mood", "tone", "type", "noticeKind", "xyzzy"]) {
    assert.equal(await advice({ [name]: "good bad" }, "bg-red-600"), `Use ${name}="bad".`);
    assert.equal(
      await advice({ [name]: "neutral critical" }, "bg-red-600"),
      `Use ${name}="critical".`,
    );
  }
  for (const name of ["size", "scale", "bulk"]) {
    assert.equal(
      await advice({ [name]: "small regular large" }, "text-lg"),
      `Use ${name}="large".`,
    );
  }
  assert.match(
    await advice({ skin: "solid outline ghost" }, "shadow-lg"),
    /^Use skin \(solid, outline, ghost\)/,
  );
  assert.match(
    await advice({ paint: "red teal plum" }, "bg-ink"),
    /^Use paint \(red, teal, plum\)/,
  );
});

Deno.test("choices that style nothing, or another scale, are not offered", async () => {
  assert.equal(await advice({ mood: "happy sad" }, "bg-red-600"), NO_VARIANT);
  assert.equal(await advice({ type: "text email alert url tel" }, "bg-red-600"), NO_VARIANT);
  assert.equal(await advice({ buttonAppearance: "primary ghost" }, "bg-red-600"), NO_VARIANT);
  assert.equal(await advice({ defaultViewport: "s m l", container: "sm lg" }, "p-2"), NO_VARIANT);
  assert.equal(await advice({ role: "alert note" }, "bg-red-600"), NO_VARIANT);
  assert.equal(await advice({ hiddenFrom: "sm md lg", shadow: "sm lg" }, "text-lg"), NO_VARIANT);
  assert.equal(await advice({ icon: "sm lg", size: "sm lg" }, "text-lg"), 'Use size="lg".');
});
