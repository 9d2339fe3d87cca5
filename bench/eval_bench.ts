import { benchFolder, describe, DSX, type Row, timeSideBySide } from "./measure.ts";

export function run(): Row[] {
  const shared = { cwd: benchFolder("eval"), env: { DSX_NO_CACHE: "1" } };
  const [evaluated, version] = timeSideBySide(
    ["eval", "--version"].map((argument) => ({ ...shared, argv: [DSX, argument] })),
    9,
  );
  return [{
    name: "A bare eval, against --version",
    detail: `${describe(evaluated)}; --version ${describe(version)}`,
    value: evaluated.ms / version.ms,
    unit: "×",
    goal: { atMost: 150 },
  }];
}
