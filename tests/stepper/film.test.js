import assert from "node:assert/strict";
import { test } from "node:test";
import { Film } from "../../msw/stepper/film.js";
import { sceneWith, text } from "./scenes.js";

const ROW = text("row");
const SCENE = sceneWith({
  turns: [
    [1, 0],
    [3, 1],
  ],
  steps: [
    [0, ["set", ROW, text("0")], ["list", 0, 0, 0, 5], ["say", text("Start.")]],
    [1, ["list", 0, 0, 1], ["at", "current", 0], ["mark", "seen", 0, 1], ["at", "read", 1]],
    [2, ["list", 0, 0, 0, 5, 6], ["call"], ["face", 2, text("1")], ["label", 2, text("0")]],
    [1, ["list", 0, 0, 1], ["set", ROW, text("1")], ["mark", "seen", 0, 0], ["ring", 1, 7]],
    [3, ["back"], ["say", text("Next.")]],
    [-1, ["set", ROW, -1], ["label", 2, -1]],
  ],
});

/** Something of the film, at each step. */
function atEachStep(read) {
  return SCENE.steps.map((_, step) => read(new Film(SCENE).seek(step)));
}

test("a panel changes by splices, and its longest length is kept", () => {
  assert.deepEqual(
    atEachStep((film) => film.lists[0].texts),
    [[5], [], [5, 6], [6], [6], [6]],
  );
  assert.deepEqual(
    atEachStep((film) => film.lists[0].longest),
    [1, 1, 2, 2, 2, 2],
  );
});

test("a turn counts from the step that takes its cell", () => {
  assert.deepEqual(
    atEachStep((film) => film.taken),
    [0, 1, 1, 2, 2, 2],
  );
});

test("a call begins with no variables, and gives its caller's back unchanged", () => {
  assert.deepEqual(
    atEachStep((film) => film.variables.map(({ name, value }) => `${name}=${value}`).join()),
    ["row=0", "row=0", "", "row=1", "row=0", ""],
  );
});

test("a read shows for one step, and all else until it is changed", () => {
  assert.deepEqual(
    atEachStep((film) => film.pointers.read),
    [-1, 1, -1, -1, -1, -1],
  );
  assert.deepEqual(
    atEachStep((film) => film.layers.seen.size),
    [0, 1, 1, 0, 0, 0],
  );
  assert.deepEqual(
    atEachStep((film) => film.labels.get(2) ?? ""),
    ["", "", "0", "0", "0", ""],
  );
  const end = new Film(SCENE).seek(5);
  assert.equal(end.pointers.current, 0);
  assert.equal(end.faces.get(2), "1");
  assert.equal(end.rings.get(1), 7);
  assert.equal(end.sentence, "Next.");
});

test("going back gives what going forward gave", () => {
  assert.deepEqual(new Film(SCENE).seek(4).seek(1), new Film(SCENE).seek(1));
});

test("seeking stops at the last step", () => {
  const film = new Film(SCENE).seek(99);
  assert.deepEqual([film.at, film.ended, film.line], [5, true, -1]);
});

test("a cell can lose its ring", () => {
  const steps = [
    [0, ["ring", 1, 7]],
    [-1, ["ring", 1, -1]],
  ];
  const film = new Film(sceneWith({ steps }));
  assert.equal(film.seek(0).rings.get(1), 7);
  assert.equal(film.seek(1).rings.has(1), false);
});
