import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { loadCatalog, saveCatalog } from "../src/catalog/store.ts";
import type { Catalog } from "../src/model/catalog.ts";
import { benchFolder, describe, DSX, installed, type Row, timeSideBySide } from "./measure.ts";

const INTENT = "a small red bubble with the number of unread voicemails";
/** It has a little over 300 components. */
const LIBRARY = ["@mantine/core@9.9.1", "@mantine/hooks@9.9.1"];
const RUNS = 21;

/** Real components, repeated under new names until there are `size`. */
function resized(catalog: Catalog, size: number): Catalog {
  const components = Array.from({ length: size }, (_, i) => {
    const original = catalog.components[i % catalog.components.length];
    const copy = Math.floor(i / catalog.components.length);
    if (copy === 0) return original;
    // Props that are alike are stored once, so a true copy would cost nothing to load.
    const props = original.props?.map((prop) =>
      prop.shared ? prop : { ...prop, description: `${prop.description ?? ""} (${copy})` }
    );
    return { ...original, name: `${original.name}${copy}`, props };
  });
  return { ...catalog, components };
}

export function run(): Row[] {
  const cwd = installed("find", [...LIBRARY, "react", "react-dom", "@types/react"]);
  const folder = benchFolder("find-catalogs");
  const real = join(folder, "real.json");
  execFileSync(DSX, ["index", "@mantine/core", "--out", real], { cwd, stdio: "ignore" });
  const finds = [1, 300, 3000].map((size) => {
    const path = join(folder, `${size}.json`);
    saveCatalog(path, resized(loadCatalog(real), size));
    return { argv: [DSX, "find", INTENT, "--catalog", path], env: { DSX_NO_CACHE: "1" } };
  });
  const [version, one, usual, tenfold] = timeSideBySide(
    [{ argv: [DSX, "--version"] }, ...finds],
    RUNS,
  );
  return [{
    name: "find on 300 components, against --version",
    detail: `${describe(usual)}; --version ${describe(version)}`,
    value: usual.ms / version.ms,
    unit: "×",
    goal: { atMost: 3 },
  }, {
    name: "find on 3,000 components, against 300, less the time for one",
    detail: `${describe(tenfold)}; one component ${describe(one)}`,
    value: (tenfold.ms - one.ms) / (usual.ms - one.ms),
    unit: "×",
    goal: { atMost: 10 },
  }];
}
