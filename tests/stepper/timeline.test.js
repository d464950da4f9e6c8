import assert from "node:assert/strict";
import { test } from "node:test";
import { Timeline } from "../../msw/stepper/timeline.js";
import { idleSteps, sceneWith } from "./scenes.js";

const LONG = sceneWith({ steps: idleSteps(10), stops: { cell: [0, 3, 6, 9], ring: [0, 6, 9] } });
const SHORT = sceneWith({ steps: idleSteps(5), stops: { cell: [0, 2, 4] } });

function stepsOf(timeline) {
  return timeline.films.map((film) => film.at);
}

test("only the units that some run has are offered, and a wanted one is kept", () => {
  assert.deepEqual(new Timeline([SHORT, LONG], "cell").units, ["cell", "ring", "line"]);
  assert.equal(new Timeline([LONG], "ring").unit, "ring");
  assert.equal(new Timeline([SHORT], "ring").unit, "cell");
  assert.equal(new Timeline([sceneWith({})], "cell").unit, "line");
});

test("runs move together, and a short one waits at its end", () => {
  const timeline = new Timeline([LONG, SHORT], "cell");
  const seen = [];
  for (const stops of [1, 1, 1, 1, -1, -Infinity, -1, Infinity]) {
    timeline.move(stops);
    seen.push(stepsOf(timeline).join());
  }
  assert.deepEqual(seen, ["3,2", "6,4", "9,4", "9,4", "6,4", "0,0", "0,0", "9,4"]);
  assert.deepEqual([timeline.ended, timeline.lastStop], [true, 3]);
});

test("from between two stops, a move goes to the nearer one in its direction", () => {
  for (const [stops, step] of [
    [1, 6],
    [-1, 3],
  ]) {
    const timeline = new Timeline([LONG], "line");
    timeline.goTo(4);
    timeline.unit = "cell";
    timeline.move(stops);
    assert.deepEqual(stepsOf(timeline), [step]);
  }
});

test("a run without the unit goes straight to its end", () => {
  const timeline = new Timeline([LONG, SHORT], "ring");
  timeline.move(1);
  assert.deepEqual(stepsOf(timeline), [6, 4]);
});

test("with no runs, there is nowhere to go", () => {
  const timeline = new Timeline([], "cell");
  assert.deepEqual([timeline.position, timeline.lastStop, timeline.ended], [0, 0, true]);
});
