/** Help for a student who is stuck. Each press of one button shows the next rung. */
import { button, make } from "../common/dom.js";
import { codeBlock } from "./code.js";
import { createPuzzle } from "./puzzle.js";

/** @import { Link } from "../common/link.js" */
/** @import { Words } from "../common/words.js" */
/** @import { Outcome, Puzzle } from "./puzzle.js" */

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
 * The help that the student had opened, in this report or an earlier one of the same exercise.
 * @typedef {object} Opened
 * @property {number} hints
 * @property {number} rungs
 * @property {number} solutionLines
 * @property {number[] | null} order of the puzzle, once a line has been moved
 */

/**
 * What every rung needs.
 * @typedef {object} Help
 * @property {Words} words
 * @property {Opened} opened
 * @property {Link} link to the kernel, which remembers what is opened
 */

/**
 * @typedef {object} DrawnRung
 * @property {Node[]} parts
 * @property {(outcome: Outcome | null) => void} [showOutcome]
 * @property {() => void} [close]
 */

/**
 * @typedef {object} Rung
 * @property {string} label on the button that shows it
 * @property {() => DrawnRung} draw
 */

/**
 * @param {Rungs} rungs
 * @param {Help} help
 */
export function createLadder(rungs, help) {
  const waiting = rungsInOrder(rungs, help);
  /** @type {DrawnRung[]} */
  const shown = [];
  const root = make("div");
  const moreButton = button("", () => {
    showMore(1);
    help.link.tell({ do: "rungs", count: shown.length });
    root.lastElementChild?.scrollIntoView({ block: "nearest" });
  });

  /** @param {number} count */
  function showMore(count) {
    for (const rung of waiting.splice(0, count)) {
      const drawn = rung.draw();
      shown.push(drawn);
      root.append(make("div", "msw-rung", ...drawn.parts));
    }
    moreButton.hidden = waiting.length === 0;
    moreButton.textContent = waiting[0]?.label ?? "";
  }

  /** @param {Outcome | null} outcome */
  function showOutcome(outcome) {
    for (const rung of shown) rung.showOutcome?.(outcome);
  }

  function close() {
    for (const rung of shown) rung.close?.();
  }

  showMore(help.opened.rungs);
  return { root, moreButton, showOutcome, close };
}

/**
 * The rungs that exist, from the least help to the most.
 * @param {Rungs} rungs
 * @param {Help} help
 * @returns {Rung[]}
 */
export function rungsInOrder({ plan, puzzle, skeleton, solution }, help) {
  const { words } = help;
  const found = [];
  if (plan) {
    found.push({ label: words.rung_plan, draw: () => drawPlan(plan, words) });
  }
  if (puzzle) {
    found.push({ label: words.rung_puzzle, draw: () => createPuzzle(puzzle, help) });
  }
  if (skeleton) {
    found.push({ label: words.rung_skeleton, draw: () => drawSkeleton(skeleton, words) });
  }
  if (solution) {
    found.push({ label: words.rung_solution, draw: () => drawSolution(solution, help) });
  }
  return found;
}

/**
 * @param {string[]} plan
 * @param {Words} words
 */
function drawPlan(plan, words) {
  const steps = plan.map((step) => make("li", "", step));
  return { parts: [make("h4", "", words.plan_heading), make("ol", "", ...steps)] };
}

/**
 * @param {string} skeleton
 * @param {Words} words
 */
function drawSkeleton(skeleton, words) {
  return { parts: [make("p", "", words.skeleton_help), codeBlock(skeleton)] };
}

/**
 * The solution's first lines, and a button for each next one.
 * @param {Solution} solution
 * @param {Help} help
 */
function drawSolution({ preamble, lines }, { words, opened, link }) {
  let count = opened.solutionLines;
  const holder = make("div");
  const nextButton = button(words.next_line, () => {
    count += 1;
    showLines();
    link.tell({ do: "solution", count });
    const lowest = nextButton.hidden ? holder : nextButton;
    lowest.scrollIntoView({ block: "nearest" });
  });

  function showLines() {
    holder.replaceChildren(codeBlock(preamble + lines.slice(0, count).join("\n")));
    nextButton.hidden = count >= lines.length;
  }

  showLines();
  return { parts: [make("h4", "", words.solution_heading), holder, nextButton] };
}
