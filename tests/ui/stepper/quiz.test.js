import assert from "node:assert/strict";
import { test } from "node:test";
import { goToQuestion, hasQuiz, questionOf } from "../../../msw/ui/stepper/quiz.js";
import { Timeline } from "../../../msw/ui/stepper/timeline.js";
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
    answers.push(questionOf(timeline.films[0]).answer);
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
