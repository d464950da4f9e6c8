/** The solution's lines, shuffled, to put in order by mouse or keyboard. The kernel runs them. */
import { button, make } from "../common/dom.js";
import { codeLine } from "./code.js";

/** @import { Words } from "../common/words.js" */
/** @import { DrawnRung, Help } from "./ladder.js" */

/**
 * @typedef {object} Puzzle
 * @property {string[]} lines the first, the `def`, stays where it is
 * @property {number[]} order the indexes of the other lines, shuffled
 */

/**
 * What came of running the lines in one order.
 * @typedef {object} Outcome
 * @property {number[]} order
 * @property {string} sentence
 * @property {{heading: string, text: string}[]} quotes
 * @property {boolean} passed
 */

const PAUSE_MS = 250; // so that the orders on a line's way to its place are not all run

/**
 * @param {Puzzle} puzzle
 * @param {Help} help
 * @returns {DrawnRung}
 */
export function createPuzzle({ lines, order: shuffled }, { words, opened, link }) {
  let order = opened.order ?? shuffled;
  /** @type {Outcome | null} */
  let lastOutcome = null;
  let timer = 0;

  const pieces = order.map((index) => {
    const piece = createPiece(lines[index], words);
    piece.dataset.line = String(index);
    return piece;
  });
  const list = make("ol", "msw-puzzle", ...pieces);
  allowDragging(pieces);
  const status = make("div", "msw-outcome");
  status.role = "status";

  function noticeMove() {
    const now = [...list.querySelectorAll("li")].map((piece) => Number(piece.dataset.line));
    if (isSameOrder(now, order)) return;
    order = now;
    link.tell({ do: "move", order });
    runSoon();
  }

  function runSoon() {
    clearTimeout(timer);
    timer = setTimeout(run, PAUSE_MS);
    drawStatus();
  }

  function run() {
    if (outcomeFor(order, lastOutcome)) return; // an earlier report has run this order
    link.tell({ do: "run", order }); // never refused, or the last order might get no outcome
    link.ping();
  }

  /** @param {Outcome | null} outcome */
  function showOutcome(outcome) {
    lastOutcome = outcome;
    drawStatus();
  }

  function drawStatus() {
    const outcome = outcomeFor(order, lastOutcome);
    const parts = outcome ? drawOutcome(outcome) : [make("p", "msw-running", words.puzzle_waiting)];
    status.replaceChildren(...parts);
    status.classList.toggle("msw-passed", outcome?.passed ?? false);
  }

  // These reach the list after the piece has moved.
  for (const type of ["click", "keydown", "drop"]) list.addEventListener(type, noticeMove);
  runSoon();
  const heading = make("div", "msw-heading", codeLine(lines[0]));
  return {
    parts: [make("p", "", words.puzzle_help), heading, list, status],
    showOutcome,
    close: () => clearTimeout(timer),
  };
}

/**
 * An answer that arrives after the lines have moved on says nothing about them.
 * @param {number[]} order
 * @param {Outcome | null} outcome
 */
export function outcomeFor(order, outcome) {
  return outcome && isSameOrder(outcome.order, order) ? outcome : null;
}

/**
 * @param {number[]} one
 * @param {number[]} other
 */
function isSameOrder(one, other) {
  return one.join() === other.join();
}

/** @param {Outcome} outcome */
function drawOutcome({ sentence, quotes }) {
  const quoted = quotes.map(({ heading, text }) =>
    make("p", "", `${heading}: `, make("code", "", text)),
  );
  return [make("p", "", sentence), ...quoted];
}

/**
 * One line, which its two buttons and the arrow keys move.
 * @param {string} line
 * @param {Words} words
 */
function createPiece(line, words) {
  const upButton = button(words.up, () => moveUp(piece), "up");
  const downButton = button(words.down, () => moveDown(piece), "down");
  const piece = make("li", "", upButton, downButton, codeLine(line));

  // Tab stops once at each line.
  upButton.tabIndex = -1;
  downButton.tabIndex = -1;
  piece.tabIndex = 0;

  piece.addEventListener("keydown", (event) => {
    if (event.key === "ArrowUp") moveUp(piece);
    else if (event.key === "ArrowDown") moveDown(piece);
    else return;
    event.preventDefault();
  });
  return piece;
}

/**
 * It is the neighbor that jumps over, since an element that moves loses the keyboard's focus.
 * @param {Element} piece
 */
function moveUp(piece) {
  const above = piece.previousElementSibling;
  if (above) piece.after(above);
}

/** @param {Element} piece */
function moveDown(piece) {
  const below = piece.nextElementSibling;
  if (below) piece.before(below);
}

/** @param {HTMLElement[]} pieces */
function allowDragging(pieces) {
  /** @type {Element | null} */
  let dragged = null;
  for (const piece of pieces) {
    piece.draggable = true;
    piece.addEventListener("dragstart", () => {
      dragged = piece;
    });
    piece.addEventListener("dragover", (event) => event.preventDefault()); // this allows a drop
    piece.addEventListener("drop", (event) => {
      event.preventDefault();
      if (dragged && dragged !== piece) takePlaceOf(piece, dragged);
    });
  }
}

/**
 * @param {Element} target
 * @param {Element} dragged
 */
function takePlaceOf(target, dragged) {
  const fromAbove = target.compareDocumentPosition(dragged) === Node.DOCUMENT_POSITION_PRECEDING;
  if (fromAbove) target.after(dragged);
  else target.before(dragged);
}
