import assert from "node:assert/strict";
import { tokensOf } from "../theme/support.ts";

const FILES = {
  "package.json": { name: "app", dependencies: { twrnc: "4", "react-native": "*" } },
  "src/theme/tailwind.config.ts":
    'export const config = { theme: { extend: { colors: { sea: "#0077aa" }, fontSize: { tiny: "13px" } } } };',
  "src/theme/tw.ts": `import { create } from "twrnc"; import { config } from "./tailwind.config";
    export const tw = create(config);`,
};

Deno.test("twrnc's config gives tokens, and its classes are held to them", async () => {
  const { values, check } = await tokensOf(FILES);
  assert.deepEqual([values["--color-sea"], values["--text-tiny"]], ["#0077aa", "13px"]);
  const { findings, notMeasured } = await check(
    "src/page.tsx",
    `import { tw } from "./theme/tw";
    export default ({ on, n }) => <>
      <View style={tw\`bg-sea ios:text-tiny elevation-2 bg-see\`} />
      <View style={tw.style(\`w-[\${n}px]\`, on && "text-[#ff5500]", { opacity: n })} />
      <View style={other.style("no-class")} />
    </>;`,
  );
  assert.deepEqual(findings.map(({ subject }) => subject), ["bg-see", "text-[#ff5500]"]);
  assert.ok(notMeasured.some(({ reason }) => /twrnc/.test(reason)));
});
