import assert from "node:assert/strict";
import { test } from "node:test";
import { TUNES, tuneFor } from "../../msw/board/sound.js";

const BEFORE = { status: "playing", guess: 2, flags: 5 };

test("a guess and a new flag each have their tune", () => {
  assert.equal(tuneFor(BEFORE, { ...BEFORE, guess: 3 }), TUNES.open);
  assert.equal(tuneFor(BEFORE, { ...BEFORE, flags: 4 }), TUNES.flag);
});

for (const status of ["won", "lost"]) {
  test(`a game that is ${status} says so once, in place of the guess`, () => {
    const over = { ...BEFORE, guess: 3, status };
    assert.equal(tuneFor(BEFORE, over), TUNES[status]);
    assert.equal(tuneFor(over, over), null);
  });
}

test("taking back a flag or a loss is silent", () => {
  assert.equal(tuneFor(BEFORE, { ...BEFORE, flags: 6 }), null);
  assert.equal(tuneFor({ ...BEFORE, guess: 3, status: "lost" }, BEFORE), null);
});
