import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { installed } from "../measure.ts";
import type { Screen } from "./job.ts";

const ESCAPES = /[:<|,]\s*any\b(?! [a-z])|\bas (?:any|never|unknown)\b|@ts-/;
/** A page with fewer rules has lost its stylesheet. */
const MIN_RULES = 20;
/** Some libraries build a table from plain elements, with no role. */
const TABLE_OR_FORM = "table, [role=table], [role=grid], [class*=table i], input, textarea";
const WAIT_MS = 30_000;

const tool = (name: string): string =>
  join(installed("screens-tools", ["typescript@7", "esbuild@0.25"]), "node_modules/.bin", name);

function failureOf(program: string, args: string[], cwd: string): string | undefined {
  const { status, stdout, stderr, error } = spawnSync(tool(program), args, {
    cwd,
    encoding: "utf8",
  });
  if (error) throw error;
  return status === 0 ? undefined : `${program}: ${(stdout + stderr).trim().slice(0, 900)}`;
}

/** Type-checks and bundles the screen in `folder`. */
function buildFailure(folder: string): string | undefined {
  const compilerOptions = {
    ...{ strict: true, noEmit: true, skipLibCheck: true, noUncheckedSideEffectImports: false },
    ...{ jsx: "react-jsx", module: "preserve", moduleResolution: "bundler", target: "es2022" },
  };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions, files: ["main.tsx"] }),
  );
  const assets = ["woff", "woff2", "ttf", "eot", "svg", "png"].map((one) =>
    `--loader:.${one}=dataurl`
  );
  return failureOf("tsc", ["-p", "."], folder) ?? failureOf("esbuild", [
    ...["main.tsx", "--bundle", "--outfile=out.js", "--log-level=error", ...assets],
    ...['--define:process.env.NODE_ENV="production"', "--define:global=window"],
  ], folder);
}

/** Opens the overlay and confirms, as an error may wait in either. */
async function useScreen(page: Page, { open, confirm, notice }: Screen): Promise<void> {
  const visible = (text: string) => page.getByText(text, { exact: true }).filter({ visible: true });
  await page.locator(TABLE_OR_FORM).first().waitFor({ state: "attached" });
  if (await visible(confirm).or(visible(notice)).count() > 0) {
    throw new Error("the overlay or the notification is there from the start");
  }
  await visible(open).first().click();
  const rules = await page.evaluate(() =>
    [...document.styleSheets].reduce((sum, { cssRules }) => sum + cssRules.length, 0)
  );
  if (rules < MIN_RULES) throw new Error("it has no styles");
  await visible(confirm).last().click();
  await page.getByText(notice).filter({ visible: true }).first().waitFor();
}

async function pageFailure(
  browser: Browser,
  folder: string,
  screen: Screen,
): Promise<string | undefined> {
  const css = existsSync(join(folder, "out.css"))
    ? readFileSync(join(folder, "out.css"), "utf8")
    : "";
  writeFileSync(
    join(folder, "index.html"),
    `<!doctype html><meta charset="utf-8"><style>${css}</style><div id="root"></div><script src="out.js"></script>`,
  );
  const page = await browser.newPage();
  page.setDefaultTimeout(WAIT_MS);
  const errors: string[] = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  page.on("console", (message) => {
    const text = message.text();
    if (message.type() === "error" && !text.startsWith("Failed to load")) errors.push(text);
  });
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  if (errors.length === 0) {
    await useScreen(page, screen).catch(({ message }) => errors.push(message));
  }
  await page.close();
  return errors.length > 0 ? `page: ${errors[0].slice(0, 400)}` : undefined;
}

/** Why the screen in the file `path` fails, if it does. */
export async function screenFailure(
  browser: Browser,
  screen: Screen,
  path: string,
): Promise<string | undefined> {
  if (!existsSync(path)) return "it was not written";
  const code = readFileSync(path, "utf8");
  if (!code.includes(screen.library)) return "it does not use the library";
  if (ESCAPES.test(code)) return "it turns the type checker off";
  const folder = mkdtempSync(join(screen.app, "screen-"));
  try {
    writeFileSync(join(folder, "main.tsx"), code);
    return buildFailure(folder) ?? await pageFailure(browser, folder, screen);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
