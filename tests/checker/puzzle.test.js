import assert from "node:assert/strict";
import { test } from "node:test";
import { outcomeFor } from "../../msw/checker/puzzle.js";

test("an outcome is shown only for the order that was run", () => {
  const outcome = { order: [2, 1, 3], passed: true };
  assert.equal(outcomeFor([2, 1, 3], outcome), outcome);
  assert.equal(outcomeFor([2, 3, 1], outcome), null);
  assert.equal(outcomeFor([2, 1, 3], null), null);
});
