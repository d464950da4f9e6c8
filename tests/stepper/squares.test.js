import assert from "node:assert/strict";
import { test } from "node:test";
import { Squares } from "../../msw/stepper/squares.js";
import { viewOf } from "../../msw/stepper/view.js";
import { filmAfter, text } from "./scenes.js";

const SETTINGS = { unit: "cell", mines: false, rings: false, asking: false };

/** One part of each of the four squares. */
function shown(part, film, settings = {}) {
  const squares = new Squares(film.scene, film.scene.grid);
  const view = viewOf(film, { ...SETTINGS, ...settings });
  return [0, 1, 2, 3].map((index) => squares.at(index, view)[part]);
}

test("a covered cell is shut until it is seen or returned, and shows its face if it waits", () => {
  const film = filmAfter([
    ["mark", "seen", 0, 1],
    ["mark", "waiting", 1, 1],
    ["mark", "result", 3, 1],
  ]);
  assert.deepEqual(shown("state", film), ["open", "hidden", "hidden", "open"]);
  assert.deepEqual(shown("face", film), ["", "1", "", ""]);
});

test("a zero shows on the current cell, and where the code wrote it", () => {
  const film = filmAfter([
    ["at", "current", 0],
    ["face", 2, text("0")],
  ]);
  assert.deepEqual(shown("face", film), ["0", "", "0", ""]);
});

test("the code's own grid shows every face, and a wall follows the face as it changes", () => {
  const grid = { covered: false, solid: ["1"], mines: null };
  const film = filmAfter([["face", 1, text("0")]], { grid });
  assert.deepEqual(shown("face", film), ["0", "0", "1", ""]);
  assert.deepEqual(shown("marks", film), [[], [], ["solid"], []]);
});

test("a mine shows only in Teszt, or once it is opened or placed", () => {
  assert.deepEqual(shown("mine", filmAfter([])), [false, false, false, false]);
  assert.equal(shown("mine", filmAfter([]), { mines: true })[3], true);
  assert.equal(shown("mine", filmAfter([["mark", "seen", 3, 1]]))[3], true);
  assert.equal(shown("mine", filmAfter([["mark", "mine", 0, 1]]))[0], true);
});

test("what was open or flagged before the run stays so, until the run opens it", () => {
  const film = filmAfter([["mark", "seen", 0, 1]], { grid: { open: [0, 1], flags: [2] } });
  assert.deepEqual(shown("state", film), ["open", "open", "flag", "hidden"]);
  assert.deepEqual(shown("marks", film), [["seen"], ["open"], [], []]);
});

test("rings show when they are on, and the code's own label comes first", () => {
  const film = filmAfter([
    ["ring", 0, 0],
    ["ring", 1, 3],
    ["label", 1, text("1")],
  ]);
  assert.deepEqual(shown("label", film), ["", "1", "", ""]);
  assert.deepEqual(shown("label", film, { rings: true }), ["0", "1", "", ""]);
  assert.deepEqual(shown("marks", film, { rings: true }), [[], ["odd"], [], []]);
});

test("a cell off the grid, or an idle pointer, marks no square", () => {
  const film = filmAfter([["at", "current", 1]], {
    cells: [
      [0, 0],
      [0, 2],
    ],
  });
  assert.deepEqual(shown("marks", film), [[], [], [], []]);
});

const LOOKING = [
  ["at", "current", 0],
  ["at", "look", 3],
  ["at", "read", 3],
];

test("stepping by ring frames the whole ring, and nothing else", () => {
  const film = filmAfter(LOOKING, { rings: [{ step: 0, text: "Ring 1.", cells: [1, 2] }] });
  assert.deepEqual(shown("marks", film), [["current"], [], [], ["look", "read"]]);
  assert.deepEqual(shown("marks", film, { unit: "ring" }), [[], ["current"], ["current"], []]);
  assert.equal(viewOf(film, { ...SETTINGS, unit: "ring" }).sentence, "Ring 1.");
});

test("while the quiz asks, nothing shows where the code is looking", () => {
  assert.deepEqual(shown("marks", filmAfter(LOOKING), { asking: true }), [["current"], [], [], []]);
});
