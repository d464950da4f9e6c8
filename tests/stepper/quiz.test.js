import assert from "node:assert/strict";
import { test } from "node:test";
import { Film } from "../../msw/stepper/film.js";
import {
  goToQuestion,
  hasQuiz,
  needsHelp,
  questionOf,
  reasonAgainst,
} from "../../msw/stepper/quiz.js";
import { nameOf } from "../../msw/stepper/scene.js";
import { Timeline } from "../../msw/stepper/timeline.js";
import { idleSteps, sceneWith, text } from "./scenes.js";

/** Each cell has a turn of one step, from step 1 on. Step 0 makes these changes. */
function sceneOfTurns(cells, ...changes) {
  const steps = [[0, ...changes], ...idleSteps(cells.length + 1)];
  const turns = cells.map((cell, index) => [index + 1, cell]);
  return sceneWith({ steps, turns, stops: { cell: [...steps.keys()] } });
}

/** The answers to all the questions that a quiz asks. */
function answersIn(scene) {
  const timeline = new Timeline([scene], "line");
  const answers = [];
  goToQuestion(timeline);
  while (!timeline.ended) {
    answers.push(nameOf(scene.cells[questionOf(timeline.films[0]).answer]));
    timeline.move(1);
    goToQuestion(timeline);
  }
  return answers;
}

test("it begins after the first turn", () => {
  assert.deepEqual(answersIn(sceneOfTurns([0, 1, 2])), ["(0, 1)", "(1, 0)"]);
});

test("it skips a cell that is off the grid", () => {
  assert.deepEqual(answersIn(sceneOfTurns([0, 4, 2])), ["(1, 0)"]);
});

test("it skips a cell that is shown as the start", () => {
  assert.deepEqual(answersIn(sceneOfTurns([0, 1, 2], ["at", "start", 1])), ["(1, 0)"]);
});

test("it skips a cell that the sentence names", () => {
  assert.deepEqual(answersIn(sceneOfTurns([0, 1, 2], ["say", text("(1, 0) joins.")])), ["(0, 1)"]);
});

test("it needs a grid, and a turn after the first", () => {
  assert.equal(hasQuiz(sceneOfTurns([0, 1])), true);
  assert.equal(hasQuiz(sceneOfTurns([0])), false);
  assert.equal(hasQuiz({ ...sceneOfTurns([0, 1]), grid: null }), false);
});

/** Words that are their own keys. */
const KEYS = new Proxy({}, { get: (_, key) => key });
const waits = (cell) => ["mark", "waiting", cell, 1];

/** Why each of these is wrong, when cell 0 has had its turn and (0, 1) is next. */
function reasonsIn(scene) {
  const film = new Film(scene).seek(1);
  return [0, 2, 3].map((cell) => reasonAgainst(film, cell, KEYS));
}

test("a miss is told what the record shows", () => {
  const scene = sceneOfTurns([0, 1, 2], waits(1), waits(2));
  assert.deepEqual(reasonsIn(scene), ["wrong_had_turn", "wrong_later", "wrong_not_waiting"]);
});

test("a cell that waits a second time is waiting", () => {
  assert.equal(reasonsIn(sceneOfTurns([0, 1, 0], waits(1), waits(0)))[0], "wrong_later");
});

test("not to wait is no reason where the answer does not wait either", () => {
  assert.deepEqual(reasonsIn(sceneOfTurns([0, 1, 2])), ["wrong_had_turn", "wrong", "wrong"]);
});

test("a call under way is not said to wait", () => {
  const scene = { ...sceneOfTurns([0, 1, 2], waits(0), waits(1)), panels: [{ holds: "calls" }] };
  assert.deepEqual(reasonsIn(scene), ["wrong_had_turn", "wrong", "wrong"]);
});

test("the second miss shows the worklist, if there is anything in it", () => {
  const film = new Film(sceneOfTurns([0, 1], ["list", 0, 0, 0, text("(0, 1)")])).seek(1);
  assert.deepEqual([needsHelp(film, 1), needsHelp(film, 2)], [false, true]);
  assert.equal(needsHelp(new Film(sceneOfTurns([0, 1])).seek(1), 2), false);
});
