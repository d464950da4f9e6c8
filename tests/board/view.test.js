import assert from "node:assert/strict";
import { test } from "node:test";
import { clockReading, looksOf, looksOfEnding, newlyOpened } from "../../msw/board/view.js";

const WORDS = {
  hidden: "hidden",
  mine: "mine",
  flag: "flag",
  exploded: "hit",
  avoided: "avoided",
  wrong_flag: "wrong",
};

function view(faces, mines = [], status = "playing") {
  return { words: WORDS, faces, mines, status, marks: {}, odds: {} };
}

test("an open cell shows its number, but a zero is only said", () => {
  assert.deepEqual(looksOf(view("0 3 12")), [
    { state: "open", text: "", said: "0" },
    { state: "open", text: "3", said: "3" },
    { state: "open", text: "12", said: "12" },
  ]);
});

test("only the mines that were sent are shown or said", () => {
  assert.deepEqual(looksOf(view("# # F F", [1, 3])), [
    { state: "hidden", text: "", mine: false, said: "hidden" },
    { state: "hidden", text: "", mine: true, said: "mine" },
    { state: "flag", text: "", mine: false, said: "flag" },
    { state: "flag", text: "", mine: true, said: "flag, mine" },
  ]);
});

test("a lost game shows the mine that was hit, and which flags were wrong", () => {
  assert.deepEqual(looksOf(view("X F F", [0, 1], "lost")), [
    { state: "exploded", text: "", mine: true, said: "hit" },
    { state: "flag", text: "", mine: true, said: "flag, mine" },
    { state: "flag", text: "", marks: ["wrong"], said: "wrong" },
  ]);
});

test("the legend of a lost game explains its three new looks", () => {
  const meanings = looksOfEnding(view("X", [0], "lost")).map((look) => look.said);
  assert.deepEqual(meanings, ["mine", "hit", "wrong"]);
});

test("a won game shows its mines as avoided, flagged or not", () => {
  assert.deepEqual(looksOf(view("# F", [0, 1], "won")), [
    { state: "hidden", text: "", mine: true, marks: ["avoided"], said: "avoided" },
    { state: "flag", text: "", mine: true, marks: ["avoided"], said: "avoided" },
  ]);
});

test("a cell is newly opened only if it went from hidden to a number", () => {
  const before = view("# # # # # 1 1");
  const after = view("0 2 F X # 1 #");
  assert.deepEqual(newlyOpened(before, after), new Set([0, 1]));
});

test("the clock runs on only while it ticks, in whole seconds", () => {
  assert.equal(clockReading({ seconds: 4.5, ticking: true }, 2400), 6);
  assert.equal(clockReading({ seconds: 4.5, ticking: false }, 2400), 4);
});
