import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { indexed, installedPackage, once } from "../../catalog/support.ts";
import { runCase } from "../../support/cases.ts";

const system = once(() =>
  indexed({
    ...installedPackage("kit", { types: "i.d.ts" }, {
      "i.d.ts": `import type { FC } from "react";
        export declare const Base: FC<{ size?: "s" | "m"; label: string; tone?: "a" }>;
        export declare function styled<P>(base: FC<P>): (style: (theme: any) => object) => FC<P>;`,
    }),
    "ui/scales.js": `import { oneOf } from "prop-types";
      export const TONES = Object.freeze({ CALM: "calm", LOUD: "loud" });
      export const side = oneOf(["left"].concat(["right"], "top"));`,
    "ui/script.jsx": `import PropTypes from "prop-types";
      import { forwardRef, memo, Component } from "react";
      import { connect } from "store";
      import { more } from "gone";
      import { Base, styled } from "kit";
      import * as scales from "./scales";
      const Root = styled(Base)(({ theme }) => ({}));
      export const Fancy = forwardRef(({ tone, gap = 1, ...rest }, ref) => <Root {...rest} label="x" />);
      Fancy.defaultProps = { tone: scales.TONES.CALM };
      Fancy.propTypes = {
        tone: PropTypes.oneOf([scales.TONES.CALM, scales.TONES.LOUD, null]).isRequired,
        gap: PropTypes.number.isRequired,
        side: scales.side.isRequired,
        span: PropTypes.oneOfType([PropTypes.oneOf([1, -2]), PropTypes.object]),
        icon: PropTypes.oneOf(["add", ...more]),
        width: PropTypes.oneOfType([PropTypes.oneOf(["full"]), PropTypes.string]),
      };
      class Inner extends Component {
        static get propTypes() { return { user: PropTypes.object.isRequired }; }
        render() { return <b />; }
      }
      export const Connected = connect(() => ({}))(memo(Inner));
      export const Remembered = memo(Inner);`,
    "ui/typed.tsx": `import { Component, forwardRef, memo } from "react";
      import { Base, styled } from "kit";
      export const Styled = styled(Base)(({ theme }) => ({}));
      class Old extends Component<{ kind: string }> { static defaultProps = { kind: "x" }; render() { return null; } }
      export const Memo = memo(Old);
      export const Field = forwardRef<HTMLElement, { kind: string; id: string }>(() => <i />);
      Field.defaultProps = { kind: "x" };`,
  }, "./ui")
);

Deno.test("PropTypes are read through constants, members and spreads, and are open where one is unknown", async () => {
  const { prop } = await system();
  const facts = (name) => [prop("Fancy", name).values, !!prop("Fancy", name).open];
  assert.deepEqual(facts("tone"), [["calm", "loud"], false]);
  assert.deepEqual(facts("side"), [["left", "right", "top"], false]);
  assert.deepEqual(facts("span"), [["1", "-2"], false]);
  assert.deepEqual(facts("icon"), [["add"], true]);
  assert.deepEqual(facts("width"), [["full"], true]);
  assert.equal(prop("Fancy", "tone").default, "calm");
});

Deno.test("a prop is not required where a default or a higher-order component may give it", async () => {
  const { api } = await system();
  const required = (name) => api(name).props.filter((one) => one.required).map((one) => one.name);
  assert.deepEqual(["Fancy", "Connected", "Remembered", "Memo", "Field"].map(required), [
    ["side"],
    [],
    ["user"],
    [],
    ["id"],
  ]);
});

Deno.test("an untyped wrapper offers the props that it passes on, and is certain of none", async () => {
  const { api, prop } = await system();
  assert.deepEqual([prop("Fancy", "size").values, prop("Fancy", "size").open], [["s", "m"], true]);
  assert.deepEqual([api("Fancy").propsComplete, prop("Fancy", "label")], [false, undefined]);
});

Deno.test("a styled component has the props of its base, not those of its style function", async () => {
  const { props, propsComplete } = (await system()).api("Styled");
  assert.deepEqual([props.map(({ name }) => name), propsComplete], [
    ["size", "label", "tone"],
    true,
  ]);
});

const valuesIn = ({ stdout }) =>
  Object.fromEntries(JSON.parse(stdout).props.map(({ name, values }) => [name, values]));

Deno.test("case proptypes-object-keys, and check catches a literal that oneOf lacks", async () => {
  const { results, cwd, dsx } = await runCase("proptypes-object-keys");
  assert.deepEqual(valuesIn(results[1]), { mood: ["calm", "tense"], size: ["s", "l"] });
  writeFileSync(
    join(cwd, "src/page.jsx"),
    'import { Flag } from "@/ds/flag";\nexport default <Flag mood="angry" size="s" id="x" />;',
  );
  const { findings } = JSON.parse((await dsx("check", "src/page.jsx", "--json")).stdout);
  assert.deepEqual(findings.map(({ rule }) => rule), ["invalid-value"]);
});

Deno.test("case proptypes-spread", async () => {
  const { results } = await runCase("proptypes-spread");
  assert.deepEqual(valuesIn(results[1]), { border: ["thin", "thick"], dotSize: [], canvas: [] });
});
