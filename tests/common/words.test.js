import assert from "node:assert/strict";
import { test } from "node:test";
import { fill } from "../../msw/common/words.js";

test("every gap is filled, also a repeated one and with a zero", () => {
  assert.equal(fill("{n} of {total}, only {n}", { n: 0, total: 5 }), "0 of 5, only 0");
});

test("a value is never read as a gap or a pattern", () => {
  assert.equal(fill("{a} {b}", { a: "{b}", b: "$&" }), "{b} $&");
});
