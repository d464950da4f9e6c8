import assert from "node:assert/strict";
import { test } from "node:test";
import { puzzleVerdict, rightFromTheTop } from "../../../msw/ui/report/puzzle.js";

const WORDS = { puzzle_done: "done", puzzle_progress: "{right} of {total}" };

test("only the lines above the first wrong one count", () => {
  const solved = ["a", "b", "c", "d"];
  assert.equal(rightFromTheTop(["b", "a", "c", "d"], solved), 0);
  assert.equal(rightFromTheTop(["a", "c", "b", "d"], solved), 1);
  assert.equal(rightFromTheTop(["a", "b", "c", "d"], solved), 4);
});

test("lines that differ only in their indentation are different lines", () => {
  assert.equal(rightFromTheTop(["return", "  return"], ["  return", "return"]), 0);
});

test("the verdict counts until all is right", () => {
  assert.equal(puzzleVerdict(0, 4, WORDS), "0 of 4");
  assert.equal(puzzleVerdict(4, 4, WORDS), "done");
});
