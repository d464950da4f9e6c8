import assert from "node:assert/strict";
import { test } from "node:test";
import { ringsAround, ringsDue } from "../../msw/board/spread.js";
import { Shape } from "../../msw/common/shape.js";

//  0  1  2
//  3  4  5
//  6  7  8
const SHAPE = new Shape(3, 3);

test("rings go outward from the origin, and leave the opened cells as they were", () => {
  const opened = new Set([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  const [first, second, ...rest] = ringsAround(0, opened, SHAPE);
  assert.deepEqual(first.toSorted(), [1, 3, 4]);
  assert.deepEqual(second.toSorted(), [2, 5, 6, 7, 8]);
  assert.deepEqual(rest, []);
  assert.equal(opened.size, 9);
});

test("rings go around what stays hidden, and never wrap from one edge to the other", () => {
  assert.deepEqual(ringsAround(2, new Set([2, 3, 5, 7]), SHAPE), [[5], [7], [3]]);
});

test("a single cell and a chord have no rings", () => {
  assert.deepEqual(ringsAround(4, new Set([4]), SHAPE), []);
  assert.deepEqual(ringsAround(4, new Set([0, 1]), SHAPE), []);
});

test("a small flood takes 45 ms a ring, and a large one 600 ms in all", () => {
  assert.equal(ringsDue(44, 3), 0);
  assert.equal(ringsDue(90, 3), 2);
  assert.equal(ringsDue(300, 100), 50);
  assert.equal(ringsDue(600, 100), 100);
});
