import assert from "node:assert/strict";
import { test } from "node:test";
import { pairsOf, STRIKES_EACH_WAY } from "../../client/roomcheck/strikes";

const strikes = (first: number, second: number, gapsMs: number[]) =>
  gapsMs.map((gap_ms) => ({ first, second, gap_ms }));

test("a finger that always lands 6 ms early cancels once the phones have changed places", () => {
  const gapsMs = [36, 24].flatMap((ms) => Array(STRIKES_EACH_WAY).fill(ms));
  assert.equal(pairsOf(strikes(1, 2, gapsMs))[0]?.gapMs, 30);
});

test("one fumbled strike does not move the result", () => {
  assert.equal(pairsOf(strikes(1, 2, [10, 140, 10]))[0]?.gapMs, 10);
});

test("each pair of phones has its own result, and the last one struck is shown", () => {
  const pairs = pairsOf([...strikes(1, 2, [4]), ...strikes(1, 3, [-9]), ...strikes(1, 2, [6])]);
  const results = pairs.map(({ second, gapMs }) => `${second}: ${gapMs}`);
  assert.deepEqual(results, ["3: -9", "2: 5"]);
});
