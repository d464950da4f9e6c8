import assert from "node:assert/strict";
import { test } from "node:test";
import { hintsInSight } from "../../msw/checker/hints.js";

test("an open hint inside a closed one does not count", () => {
  assert.equal(hintsInSight([{ open: true }, { open: false }, { open: true }]), 1);
  assert.equal(hintsInSight([{ open: true }, { open: true }]), 2);
});
