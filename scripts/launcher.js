#!/usr/bin/env node
// The npm package's command. It starts this platform's binary, or else the bundle for Node.
import { spawn } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { isatty } from "node:tty";

const require = createRequire(import.meta.url);

function installedBinary() {
  const isWindows = process.platform === "win32";
  const name = `@dsx/cli-${isWindows ? "windows" : process.platform}-${process.arch}`;
  try {
    // Only a release names its platform packages. One that something else left here is not its own.
    const wanted = require("../../package.json").optionalDependencies[name];
    const manifest = require.resolve(`${name}/package.json`);
    const binary = join(dirname(manifest), isWindows ? "dsx.exe" : "dsx");
    accessSync(binary, constants.X_OK);
    // Not every package manager heeds `libc`, and the binary cannot start on musl.
    if (process.platform === "linux") {
      accessSync(
        process.arch === "x64" ? "/lib64/ld-linux-x86-64.so.2" : "/lib/ld-linux-aarch64.so.1",
      );
    }
    return require(manifest).version === wanted ? binary : undefined;
  } catch {
    return undefined;
  }
}

function run(binary, args) {
  const child = spawn(binary, args, { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    // A terminal sends Ctrl-C to both processes, and a second one would stop a run from saving.
    process.on(signal, () => signal === "SIGINT" && [0, 1, 2].some(isatty) || child.kill(signal));
  }
  child.on("error", (error) => {
    console.error(`error: Cannot start ${binary}: ${error.message}\nInstall dsx again.`);
    process.exit(2);
  });
  child.on("exit", (code, signal) => {
    if (!signal) process.exit(code);
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  });
}

const binary = installedBinary();
if (binary) run(binary, process.argv.slice(2));
else await import("./bundle.js");
