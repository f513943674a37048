import assert from "node:assert/strict";
import { test } from "node:test";
import { POSES } from "../../client/kems/signs/poses";

test("no two suggested signs are drawn alike", () => {
  assert.equal(new Set(POSES.map((pose) => JSON.stringify(pose))).size, POSES.length);
});

test("each of the 65 suggestions in engine/kems/sign_draws.py has a pose", () => {
  assert.equal(POSES.length, 65);
});
