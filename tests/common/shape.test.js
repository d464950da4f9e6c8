import assert from "node:assert/strict";
import { test } from "node:test";
import { Shape } from "../../msw/common/shape.js";

//  0  1  2  3
//  4  5  6  7
//  8  9 10 11
const SHAPE = new Shape(3, 4);

test("an index counts row by row", () => {
  assert.equal(SHAPE.indexOf({ row: 2, col: 1 }), 9);
  assert.deepEqual(SHAPE.placeOf(7), { row: 1, col: 3 });
});

test("a cell in the middle has eight neighbors", () => {
  assert.deepEqual(SHAPE.around(5), [0, 1, 2, 4, 6, 8, 9, 10]);
});

test("neighbors stop at all four edges", () => {
  assert.deepEqual(SHAPE.around(3), [2, 6, 7]);
  assert.deepEqual(SHAPE.around(8), [4, 5, 9]);
  assert.deepEqual(new Shape(1, 1).around(0), []);
});
