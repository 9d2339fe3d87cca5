import assert from "node:assert/strict";
import { runCase } from "../support/cases.ts";

const codesOf = (results) => results.map(({ code }) => code);

Deno.test("aliases come from a shared tsconfig package", async () => {
  const { results, dsx } = await runCase("alias-config-dir");
  const button = (await dsx("show", "Button", "--json")).json;
  assert.deepEqual([button.import, button.props[0].values], ["@/ds/button", ["calm", "loud"]]);
  assert.deepEqual(codesOf(results), [0, 0, 1]);
  assert.match(results[2].stdout, /^src\/App\.tsx:2:\d+ error invalid-value: "red"/);
});

Deno.test("paths are relative to an inherited baseUrl", async () => {
  const { results } = await runCase("alias-inherited-base-url");
  assert.deepEqual(codesOf(results), [0, 0]);
  assert.match(results[1].stdout, /^import \{ Button \} from "@\/ds\/button";/);
});

Deno.test("a colour that a Tailwind config imports is listed and recommended", async () => {
  const { results, dsx } = await runCase("config-imports-colours");
  assert.deepEqual(codesOf(results), [0, 0, 1]);
  const { tokens } = (await dsx("tokens", "color", "--json")).json;
  assert.deepEqual(tokens.map(({ value }) => value), ["#2458b3"]);
  assert.match(tokens[0].name, /brand$/);
  assert.match(results[2].stdout, /Write bg-brand, which is the same/);
});

Deno.test("a theme that index.css imports is listed and checked against", async () => {
  const { results: [, check, listed] } = await runCase("theme-in-index-css");
  assert.deepEqual(
    check.json.findings.map(({ line, rule, subject }) => [line, rule, subject]),
    [[3, "unknown-class", "bg-brnd"]],
  );
  assert.deepEqual(
    listed.json.tokens.map(({ name, value }) => [name, value]),
    [["--color-brand", "#1f5fbf"]],
  );
});

Deno.test("a component in an ignored file is not in the catalog", async () => {
  const { dsx } = await runCase("ignored-component");
  const { components } = (await dsx("list", "--all", "--json")).json;
  assert.deepEqual(components.map(({ name }) => name), ["Button"]);
});

Deno.test("the advice names a variant whatever its prop is called", async () => {
  const { results: [, { stdout }] } = await runCase("variant-prop-by-any-name");
  assert.match(stdout, /restyles Notice's colour\. Use feel="bad"\./);
  assert.match(stdout, /restyles Banner's colour\. Use mood="bad"\./);
});

Deno.test("a hook and named types are shown, and find offers the hook", async () => {
  const { results, dsx } = await runCase("hooks-and-types");
  const [, picker, span, hook, found] = results.map(({ stdout }) => stdout);
  assert.deepEqual(codesOf(results), [0, 0, 0, 0, 0]);
  for (const text of [picker, (await dsx("show", "Picker")).stdout]) {
    assert.match(text, /onPick\?: \(span: Span\) => void/);
    assert.match(text, /Span = \{ from: Date; to\?: Date \}/);
  }
  assert.match(span, /^import type \{ Span \} from "@\/components\/ui\/picker";/);
  assert.match(hook, /^import \{ useToast \} from "@\/components\/ui\/picker";/);
  assert.match(found, /^useToast from/m);
  const kindOf = async (name) => (await dsx("show", name, "--json")).json.kind;
  assert.deepEqual(await Promise.all(["Picker", "Span", "useToast"].map(kindOf)), [
    "component",
    "type",
    "hook",
  ]);
  const { components } = (await dsx("list", "--all", "--json")).json;
  assert.deepEqual(components.map(({ name }) => name), ["Picker", "Toaster"]);
});
