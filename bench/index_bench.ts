import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIBRARIES, REACT } from "./libraries.ts";
import { describe, DSX, installed, type Row, timeSideBySide, type Timing } from "./measure.ts";

const PEER = ["react-docgen-typescript@2", "typescript@6.0.3"];

// With the options that Storybook gives it, so that it too reports literal values.
const PEER_SCRIPT = `
const parser = require("react-docgen-typescript").withCompilerOptions(
  { strict: true, skipLibCheck: true, jsx: 4, module: 99, moduleResolution: 100, types: [] },
  {
    shouldExtractLiteralValuesFromEnum: true,
    shouldRemoveUndefinedFromOptional: true,
    propFilter: (prop) => !prop.parent?.fileName.includes("@types/react"),
  },
);
const components = parser.parse(process.argv.slice(2));
if (components.length < 50) throw new Error("It found only " + components.length + " components");
require("fs").writeFileSync("peer.json", JSON.stringify(components, (key, value) => key === "expression" || key === "rootExpression" ? undefined : value));
`;

/** The largest system: 864 components of about a thousand props each. */
function largestSystem(): Row {
  const name = "@chakra-ui/react";
  const cwd = installed("index-chakra", [`${name}@3.38.0`, "@emotion/react@11", ...REACT]);
  const [cold] = timeSideBySide(
    [{ argv: [DSX, "index", name], cwd, env: { DSX_NO_CACHE: "1" } }],
    3,
  );
  return peakMemory(name, cold);
}

const peakMemory = (name: string, cold: Timing): Row => ({
  name: `index ${name}, peak memory`,
  detail: describe(cold),
  value: cold.peakMb,
  unit: "MB",
  goal: { atMost: 1000 },
});

export function run(): Row[] {
  const rows = LIBRARIES.flatMap(({ name, install, entries }): Row[] => {
    const cwd = installed(`index-${name.replace(/\W+/g, "")}`, [...install, ...REACT, ...PEER]);
    writeFileSync(join(cwd, "peer.cjs"), PEER_SCRIPT);
    const [peer, cold, again] = timeSideBySide([
      {
        argv: [
          "node",
          "peer.cjs",
          ...entries.map((entry) => join(cwd, "node_modules", name, entry)),
        ],
        cwd,
      },
      { argv: [DSX, "index", name], cwd, env: { DSX_NO_CACHE: "1" } },
      { argv: [DSX, "index", name], cwd, env: { DSX_CACHE_DIR: `${cwd}-cache` } },
    ], 3);
    return [
      {
        name: `index ${name}, against react-docgen-typescript`,
        detail: `dsx ${describe(cold)}; peer ${describe(peer)}`,
        value: peer.ms / cold.ms,
        unit: "×",
        goal: { atLeast: 2 },
      },
      peakMemory(name, cold),
      {
        name: `index ${name} again, nothing changed`,
        detail: `${describe(again)}; first ${describe(cold)}`,
        value: cold.ms / again.ms,
        unit: "×",
        goal: { atLeast: 20 },
      },
    ];
  });
  return [...rows, largestSystem()];
}
