import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, resolve } from "node:path";
import { NPM_BUNDLE } from "./npm_package.ts";
import { STAGE } from "./stage.ts";
import { executableName, npmPack, TARGETS } from "./toolchain.ts";

export const PACKAGES = "dist/packages";

/** scripts/launcher.js looks for this name. */
const packageOf = (target: string): string => `@dsx/cli-${target}`;

/** `files` maps each path in the package to where it is now. */
function pack(manifest: object, files: Record<string, string>): void {
  const folder = resolve(STAGE, "package");
  mkdirSync(folder);
  for (const [path, source] of Object.entries(files)) {
    cpSync(source, join(folder, path), { recursive: true });
  }
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  npmPack(folder, PACKAGES);
  rmSync(folder, { recursive: true });
}

/** Packs each binary in `release`, and the package that picks among them. It has no install script. */
export function packPackages(release: string): void {
  const binaryOf = (target: string): string =>
    join(release, executableName(`dsx-${target}`, target));
  const targets = Object.keys(TARGETS).filter((target) => existsSync(binaryOf(target)));
  if (targets.length === 0) throw new Error(`${release} holds no binary, such as dsx-linux-x64.`);
  const { scripts: _scripts, ...main } = JSON.parse(readFileSync("package.json", "utf8"));
  const { version, license } = main;
  rmSync(PACKAGES, { recursive: true, force: true });
  mkdirSync(PACKAGES);
  for (const target of targets) {
    const [os, cpu] = target.replace("windows", "win32").split("-");
    // A download from a workflow's artifacts has lost its mode.
    chmodSync(binaryOf(target), 0o755);
    pack({
      name: packageOf(target),
      version,
      description: `The dsx binary for ${target}.`,
      license,
      os: [os],
      cpu: [cpu],
      libc: os === "linux" ? ["glibc"] : undefined,
      preferUnplugged: true,
    }, {
      [executableName("dsx", target)]: binaryOf(target),
      LICENSE: "LICENSE",
      "THIRD_PARTY_NOTICES.txt": join(NPM_BUNDLE, "THIRD_PARTY_NOTICES.txt"),
    });
  }
  const optionalDependencies = Object.fromEntries(targets.map((one) => [packageOf(one), version]));
  const files = [...main.files, "LICENSE", "README.md"].map((path) => [path, path]);
  pack({ ...main, optionalDependencies }, Object.fromEntries(files));
}
