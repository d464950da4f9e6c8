import assert from "node:assert/strict";
import { test } from "node:test";
import { bestTime, offerTime } from "../../msw/board/records.js";

const KEY = "msw.best-times.v1";

/** Gives the module a storage that holds this text, and returns its contents. */
function storageWith(text) {
  const items = new Map([[KEY, text]]);
  globalThis.localStorage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
  return items;
}

test("only a better time replaces a record, and other levels keep theirs", () => {
  const items = storageWith('{"easy": 20, "hard": 70.5}');
  offerTime("easy", 25);
  assert.equal(bestTime("easy"), 20);
  offerTime("easy", 12.5);
  assert.equal(items.get(KEY), '{"easy":12.5,"hard":70.5}');
});

test("a time of zero is no record, and is never stored", () => {
  const items = storageWith('{"easy": 0, "hard": 70.5}');
  assert.equal(bestTime("easy"), null);
  offerTime("easy", 3);
  assert.equal(items.get(KEY), '{"easy":3,"hard":70.5}');
  offerTime("easy", 0);
  assert.equal(bestTime("easy"), 0.1);
});

const DAMAGED = ["[not json", "null", "[1]", '"ab"', '{"easy": "9"}', '{"easy": -1}'];

for (const text of [undefined, ...DAMAGED]) {
  test(`a storage that holds ${text} has no record, and takes a new one`, () => {
    const items = storageWith(text);
    assert.equal(bestTime("easy"), null);
    offerTime("easy", 30);
    assert.equal(items.get(KEY), '{"easy":30}');
  });
}

test("a blocked storage has no records, and stops nothing", () => {
  const refuse = () => {
    throw new Error("blocked");
  };
  globalThis.localStorage = { getItem: refuse, setItem: refuse };
  offerTime("easy", 30);
  assert.equal(bestTime("easy"), null);
});
