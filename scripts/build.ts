import { createHash } from "node:crypto";
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Command, Option } from "commander";
import { readTextIfPresent } from "../src/system/files/read.ts";
import { compileWithBun, compileWithDeno } from "./executable.ts";
import { bundleForNode } from "./npm_package.ts";
import { PACKAGES, packPackages } from "./platform_packages.ts";
import { STAGE, stage, type Staged } from "./stage.ts";
import { executableName, HOST, TARGETS } from "./toolchain.ts";

const RELEASE = "dist/release";

function buildRelease(staged: Staged, targets: string[], quick?: boolean): void {
  rmSync(RELEASE, { recursive: true, force: true });
  mkdirSync(RELEASE);
  for (const target of targets) {
    compileWithBun(staged, target, join(RELEASE, executableName(`dsx-${target}`, target)), quick);
  }
  copyFileSync(
    join(STAGE, "assets/THIRD_PARTY_NOTICES.txt"),
    join(RELEASE, "THIRD_PARTY_NOTICES.txt"),
  );
  const sums = readdirSync(RELEASE).sort().map((name) =>
    `${createHash("sha256").update(readFileSync(join(RELEASE, name))).digest("hex")}  ${name}\n`
  );
  writeFileSync(join(RELEASE, "SHA256SUMS"), sums.join(""));
}

function buildForThisMachine(staged: Staged, outfile: string, quick = false): void {
  const record = "dist/built-from";
  const state = (): string =>
    `${staged.stamp} ${quick} ${statSync(outfile, { throwIfNoEntry: false })?.mtimeMs}`;
  if (readTextIfPresent(record) === state()) return;
  if (!quick) {
    console.error("Compiling to machine code, which takes about a minute. --quick skips that.");
  }
  compileWithBun(staged, HOST, outfile, quick);
  writeFileSync(record, state());
}

const options = new Command("./compile.sh")
  .description("Builds dist/dsx for this machine.")
  .option("--quick", "build in seconds, for a binary that runs slower")
  .option("--all", `every target, with checksums, in ${RELEASE}`)
  .addOption(
    new Option("--target <name...>", `these targets, in ${RELEASE}`).choices(Object.keys(TARGETS)),
  )
  .option("--npm", "the bundle for Node, in dist/npm")
  .option(
    "--packages [folder]",
    `npm packages in ${PACKAGES}, of this build or of the binaries in a folder`,
  )
  .option("--deno", "dist/dsx by deno compile, in place of Bun's compiler")
  .parse()
  .opts<
    {
      quick?: boolean;
      all?: boolean;
      target?: string[];
      npm?: boolean;
      packages?: string | true;
      deno?: boolean;
    }
  >();

const staged = await stage();
const targets = options.all ? Object.keys(TARGETS) : options.target;
const outfile = executableName("dist/dsx", HOST);
if (options.packages) {
  if (options.packages === true) buildRelease(staged, targets ?? [HOST], options.quick);
  bundleForNode(staged);
  packPackages(options.packages === true ? RELEASE : options.packages);
} else if (targets) buildRelease(staged, targets, options.quick);
else if (options.npm) bundleForNode(staged);
else if (options.deno) compileWithDeno(staged, outfile);
else buildForThisMachine(staged, outfile, options.quick);
rmSync(STAGE, { recursive: true });
