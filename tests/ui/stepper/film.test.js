import assert from "node:assert/strict";
import { test } from "node:test";
import { Film } from "../../../msw/ui/stepper/film.js";

/** A model-written run. Cell 0 has its turn and cells 1 and 2 join; then cell 1 has its turn. */
const SCENE = {
  cells: [
    [0, 0],
    [0, 1],
    [1, 0],
  ],
  texts: ["row", "0", "1", "Start.", "Next."],
  takes: [
    [1, 0],
    [3, 1],
  ],
  steps: [
    [0, ["call", false], ["set", 0, 1], ["row", 0, 0, 0], ["say", 3]],
    [1, ["row", 0, 1], ["at", "current", 0], ["mark", "opened", 0, true], ["at", "read", 1]],
    [2, ["row", 0, 0, 1, 2], ["call", true], ["face", 2, 2]],
    [1, ["row", 0, 1], ["set", 0, 2], ["mark", "opened", 0, false], ["say", 4]],
    [3, ["back"]],
  ],
};

/** Something of the film, at each step. */
function atEachStep(read) {
  return SCENE.steps.map((_, step) => read(new Film(SCENE).seek(step)));
}

test("the worklist changes by splices, and its longest length is kept", () => {
  assert.deepEqual(
    atEachStep((film) => film.row),
    [[0], [], [1, 2], [2], [2]],
  );
  assert.deepEqual(
    atEachStep((film) => film.longest),
    [1, 1, 2, 2, 2],
  );
});

test("a turn counts from the step that takes its cell", () => {
  assert.deepEqual(
    atEachStep((film) => film.taken),
    [0, 1, 1, 2, 2],
  );
});

test("an inner call may start with its caller's variables, and gives them back unchanged", () => {
  assert.deepEqual(
    atEachStep((film) => film.calls.at(-1).get("row")),
    ["0", "0", "0", "1", "0"],
  );
});

test("a read shows for one step, and all else until it is changed", () => {
  assert.deepEqual(
    atEachStep((film) => film.pointers.read),
    [-1, 1, -1, -1, -1],
  );
  assert.deepEqual(
    atEachStep((film) => film.layers.opened?.size ?? 0),
    [0, 1, 1, 0, 0],
  );
  const end = new Film(SCENE).seek(4);
  assert.equal(end.pointers.current, 0);
  assert.equal(end.faces.get(2), "1");
  assert.equal(end.sentence, "Next.");
});

test("going back gives what going forward gave", () => {
  assert.deepEqual(new Film(SCENE).seek(4).seek(1), new Film(SCENE).seek(1));
});

test("seeking stops at the last step", () => {
  assert.equal(new Film(SCENE).seek(99).at, 4);
});

test("a cell is named by its row, then its column", () => {
  assert.equal(new Film(SCENE).name(2), "(1, 0)");
});
