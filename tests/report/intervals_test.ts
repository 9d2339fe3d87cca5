import assert from "node:assert/strict";
import { formatEffectInterval, hasTellingInterval } from "../../src/report/text/numbers.ts";

const SCORE = { id: "quality", range: [0, 100] };
const gap = (interval, verdict = "inconclusive") => ({ scale: "difference", interval, verdict });

Deno.test("an interval is shown within what the metric allows, and only if it tells something", () => {
  assert.equal(formatEffectInterval(gap([-20, 130]), SCORE), "−20 to +100");
  assert.equal(formatEffectInterval(gap([-20, 130]), { id: "findings" }), "−20 to +130");
  assert.deepEqual(
    [gap([-20, 130]), gap([-194, 307]), gap([-2, -2]), gap([-2, -2], "worse"), gap(null)]
      .map((one) => hasTellingInterval(one, SCORE)),
    [true, false, false, true, false],
  );
});
