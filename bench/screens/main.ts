// Whether lookups are enough to write a screen, for a writer who has nothing else.
//   prepare FOLDER LIBRARY,… SCREEN,… [BINARY]   writes the writer's brief and lookup command
//   score FOLDER…                                checks, renders and uses what was written
import { join, resolve } from "node:path";
import { DSX } from "../measure.ts";
import { withBrowser } from "../report/browser.ts";
import { prepare, readJob, screensOf } from "./job.ts";
import { screenFailure } from "./score.ts";

async function score(folders: string[]): Promise<void> {
  const results: { passed: boolean; lookups: number }[] = [];
  await withBrowser(async (browser) => {
    for (const folder of folders) {
      for (const { lookups, ...screen } of readJob(folder)) {
        const failure = await screenFailure(
          browser,
          screen,
          join(folder, "screens", `${screen.id}.tsx`),
        );
        console.log(`${screen.id}: ${lookups} lookups, ${failure ? `FAILS ${failure}` : "passes"}`);
        results.push({ passed: !failure, lookups });
      }
    }
  });
  const counts = results.map(({ lookups }) => lookups).sort((a, b) => a - b);
  const median = (counts[counts.length >> 1] + counts[(counts.length - 1) >> 1]) / 2;
  const passed = results.filter(({ passed }) => passed).length;
  console.log(`${passed} of ${results.length} pass, with a median of ${median} lookups`);
}

const [command, ...args] = process.argv.slice(2);
if (command === "score" && args.length > 0) await score(args.map((one) => resolve(one)));
else if (command === "prepare" && args.length >= 3) {
  const [folder, libraries, screens, binary = DSX] = args;
  prepare(resolve(folder), screensOf(libraries.split(","), screens.split(",")), binary);
} else throw new Error("Use: prepare FOLDER LIBRARY,… SCREEN,… [BINARY], or: score FOLDER…");
