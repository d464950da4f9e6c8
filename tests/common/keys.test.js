import assert from "node:assert/strict";
import { test } from "node:test";
import { isForLab } from "../../msw/common/keys.js";

const PLAIN = { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false };

test("JupyterLab keeps its shortcuts", () => {
  assert.equal(isForLab({ ...PLAIN, key: "Enter", shiftKey: true }), true);
  assert.equal(isForLab({ ...PLAIN, key: "s", ctrlKey: true }), true);
  assert.equal(isForLab({ ...PLAIN, key: "s", metaKey: true }), true);
  assert.equal(isForLab({ ...PLAIN, key: "Enter", altKey: true }), true);
  assert.equal(isForLab({ ...PLAIN, key: "Escape" }), true);
});

test("the widget gets the plain keys, and capitals", () => {
  for (const key of ["Enter", " ", "d", "ArrowDown"]) {
    assert.equal(isForLab({ ...PLAIN, key }), false, key);
  }
  assert.equal(isForLab({ ...PLAIN, key: "F", shiftKey: true }), false);
});
