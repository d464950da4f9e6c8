import assert from "node:assert/strict";
import { test } from "node:test";
import { classesOf, iconsOf } from "../../msw/common/look.js";

test("the number and each mark have a class", () => {
  assert.equal(classesOf({ text: "3" }), "msw-cell msw-n3");
  assert.equal(classesOf({ text: "", marks: ["look", "odd"] }), "msw-cell msw-n msw-look msw-odd");
});

test("a mine shows, unless a flag or a text stands on it", () => {
  assert.deepEqual(iconsOf({ state: "hidden", text: "", mine: true }), ["mine"]);
  assert.deepEqual(iconsOf({ state: "flag", text: "", mine: true }), ["flag"]);
  assert.deepEqual(iconsOf({ state: "open", text: "2", mine: true }), []);
  assert.deepEqual(iconsOf({ state: "hidden", text: "" }), []);
});

test("a wrong flag is crossed out", () => {
  assert.deepEqual(iconsOf({ state: "flag", text: "", marks: ["wrong"] }), ["flag", "cross"]);
});
