import assert from "node:assert/strict";
import { test } from "node:test";
import { rungsInOrder } from "../../msw/checker/ladder.js";

const WORDS = {
  rung_plan: "plan",
  rung_puzzle: "puzzle",
  rung_skeleton: "gaps",
  rung_solution: "solution",
};

function labels(rungs) {
  return rungsInOrder(rungs, { words: WORDS }).map((rung) => rung.label);
}

test("the least help comes first, in whatever order it was sent", () => {
  const rungs = { solution: {}, skeleton: "def f(): ____", puzzle: {}, plan: ["Think."] };
  assert.deepEqual(labels(rungs), ["plan", "puzzle", "gaps", "solution"]);
});

test("missing rungs are not offered", () => {
  assert.deepEqual(labels({ solution: {}, plan: ["Think."] }), ["plan", "solution"]);
  assert.deepEqual(labels({}), []);
});
