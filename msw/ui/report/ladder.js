/** Help for a student who is stuck. Each press of one button shows the next rung. */
import { button, make } from "../common/dom.js";
import { createPuzzle } from "./puzzle.js";

/** @import { Words } from "../common/words.js" */
/** @import { Puzzle } from "./puzzle.js" */

/**
 * The help that an exercise has. Any of it may be missing.
 * @typedef {object} Rungs
 * @property {string[]} [plan] the steps in words
 * @property {Puzzle} [puzzle]
 * @property {string} [skeleton] the code with gaps
 * @property {Solution} [solution]
 */

/**
 * @typedef {object} Solution
 * @property {string} preamble the imports and helpers that it needs, shown all at once
 * @property {string[]} lines
 */

/**
 * @typedef {object} Rung
 * @property {string} label on the button that shows it
 * @property {() => Node[]} draw
 */

/**
 * @param {Rungs} rungs
 * @param {Words} words
 */
export function createLadder(rungs, words) {
  const waiting = rungsInOrder(rungs, words);
  const root = make("div");
  const moreButton = button("", showNext);

  function showNext() {
    const rung = waiting.shift();
    if (rung) root.append(make("div", "msw-rung", ...rung.draw()));
    offerNext();
  }

  function offerNext() {
    moreButton.hidden = waiting.length === 0;
    moreButton.textContent = waiting[0]?.label ?? "";
  }

  offerNext();
  return { root, moreButton };
}

/**
 * The rungs that exist, from the least help to the most.
 * @param {Rungs} rungs
 * @param {Words} words
 * @returns {Rung[]}
 */
export function rungsInOrder({ plan, puzzle, skeleton, solution }, words) {
  const found = [];
  if (plan) {
    found.push({ label: words.rung_plan, draw: () => drawPlan(plan) });
  }
  if (puzzle) {
    found.push({ label: words.rung_puzzle, draw: () => createPuzzle(puzzle, words) });
  }
  if (skeleton) {
    found.push({ label: words.rung_skeleton, draw: () => drawSkeleton(skeleton, words) });
  }
  if (solution) {
    found.push({ label: words.rung_solution, draw: () => drawSolution(solution, words) });
  }
  return found;
}

/** @param {string[]} plan */
function drawPlan(plan) {
  const steps = plan.map((step) => make("li", "", step));
  return [make("ol", "", ...steps)];
}

/**
 * @param {string} skeleton
 * @param {Words} words
 */
function drawSkeleton(skeleton, words) {
  return [make("p", "", words.skeleton_help), make("pre", "", skeleton)];
}

/**
 * The solution's first line, and a button for each next one.
 * @param {Solution} solution
 * @param {Words} words
 */
function drawSolution({ preamble, lines }, words) {
  const [firstLine, ...unseen] = lines;
  const code = make("pre", "", preamble + firstLine);
  const nextButton = button(words.next_line, () => {
    code.append(`\n${unseen.shift()}`);
    nextButton.hidden = unseen.length === 0;
  });
  nextButton.hidden = unseen.length === 0;
  return [code, nextButton];
}
