import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { clusteredRate } from "../../src/stats/clustered_rate.ts";
import { holm } from "../../src/stats/holm.ts";
import { cohensKappa, weightedKappa } from "../../src/stats/kappa.ts";
import { ALPHA, pairedDifference, pairedRatio } from "../../src/stats/paired.ts";
import { passAtLeastOnce, passEveryTime } from "../../src/stats/reliability.ts";
import { tasksNeeded } from "../../src/stats/sample_size.ts";
import { signFlip, signTest } from "../../src/stats/sign_flip.ts";
import { t95 } from "../../src/stats/student.ts";
import { wilson } from "../../src/stats/wilson.ts";
import { SHARED, testWithShared } from "../support/project.ts";

const bounds = ([low, high]) => ({ low, high });
const pairsOf = (table) =>
  table.flatMap((row, a) => row.flatMap((count, b) => Array(count).fill([a, b])));

/** For each section of the reference file, our answer in its terms. */
const METHODS = {
  wilson: ({ successes, n }) => bounds(wilson(successes, n)),
  wilsonClustered({ successesPerTask, runsPerTask: runs }) {
    const result = clusteredRate(successesPerTask.map((passes) => ({ passes, runs })));
    return { rate: result.rate, effectiveN: result.effectiveN, ...bounds(result.interval) };
  },
  mcnemarExact: ({ b, c }) => ({ p: signTest(b, c) }),
  signFlipExact: ({ differences }) => ({ p: signFlip(differences) }),
  pairedClustered({ successesPerTaskA: first, successesPerTaskB: second, runsPerTask }) {
    const result = pairedDifference(first.map((a, i) => (second[i] - a) / runsPerTask));
    return {
      meanDifference: result.effect,
      standardError: result.deviation / Math.sqrt(first.length),
      tLow: result.interval[0],
      tHigh: result.interval[1],
      signFlipP: result.p,
    };
  },
  pairedLogRatio({ taskMeansA, taskMeansB }) {
    const { effect, interval, p } = pairedRatio(taskMeansA.map((a, i) => [a, taskMeansB[i]]));
    return { geometricMeanRatio: effect, ...bounds(interval), signFlipP: p };
  },
  studentTQuantile: ({ df }) => ({ t: t95(df) }),
  holm: ({ p }) => ({ adjusted: holm(p), reject: holm(p).map((value) => value <= ALPHA) }),
  passAtK: ({ n, c, k }) => ({
    passAtK: passAtLeastOnce(c, n, k),
    passHatK: passEveryTime(c, n, k),
  }),
  cohensKappa({ table }) {
    const { observed, chance, kappa } = cohensKappa(pairsOf(table));
    return { observedAgreement: observed, chanceAgreement: chance, kappa };
  },
  weightedKappa: ({ table }) => ({ kappa: weightedKappa(pairsOf(table), 0, 4).kappa }),
  sampleSizePaired: ({ sdOfTaskDifferences, difference }) => ({
    tasksT: tasksNeeded(sdOfTaskDifferences, difference),
  }),
};

function assertClose(actual, expected, place) {
  if (typeof expected === "number") {
    assert.ok(Math.abs(actual - expected) < 1e-9, `${place}: ${actual}, not ${expected}`);
  } else if (typeof actual === "object" && actual !== null) {
    // The reference has more keys than a method gives, but a list must be whole.
    if (Array.isArray(expected)) assert.equal(actual.length, expected.length, place);
    else assert.notDeepEqual(Object.keys(actual), [], place);
    for (const key of Object.keys(actual)) {
      assertClose(actual[key], expected[key], `${place}.${key}`);
    }
  } else assert.equal(actual, expected, place);
}

for (const [name, method] of Object.entries(METHODS)) {
  testWithShared(`${name} agrees with the reference values`, () => {
    const reference = JSON.parse(readFileSync(join(SHARED, "stats-reference.json"), "utf8"));
    assert.ok(reference[name].cases.length > 0);
    for (const { input, expected } of reference[name].cases) {
      assertClose(method(input), expected, JSON.stringify(input));
    }
  });
}
