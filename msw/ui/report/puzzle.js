/** The solution's lines, shuffled, to put in order by mouse or keyboard. */
import { button, make } from "../common/dom.js";
import { fill } from "../common/words.js";

/** @import { Words } from "../common/words.js" */

/**
 * @typedef {object} Puzzle
 * @property {string[]} lines in the right order. The first, the `def`, stays where it is
 * @property {number[]} order the indexes of the other lines, shuffled
 */

/**
 * @param {Puzzle} puzzle
 * @param {Words} words
 */
export function createPuzzle({ lines, order }, words) {
  const [heading, ...body] = lines;
  const pieces = order.map((index) => createPiece(lines[index], words));
  const list = make("ol", "msw-puzzle", ...pieces);
  allowDragging(pieces);
  const verdict = make("p");
  verdict.role = "status";

  function judge() {
    const arranged = [...list.querySelectorAll("code")].map((code) => code.textContent ?? "");
    const right = rightFromTheTop(arranged, body);
    verdict.textContent = puzzleVerdict(right, body.length, words);
    for (const [position, piece] of [...list.children].entries()) {
      piece.classList.toggle("msw-placed", position < right);
    }
  }

  // These reach the list after the piece has moved.
  for (const type of ["click", "keydown", "drop"]) list.addEventListener(type, judge);
  judge();
  return [make("p", "", words.puzzle_help), make("code", "msw-heading", heading), list, verdict];
}

/**
 * How many lines stand before the first wrong one. Lines with the same text may change places.
 * @param {string[]} arranged
 * @param {string[]} solved
 */
export function rightFromTheTop(arranged, solved) {
  const firstWrong = arranged.findIndex((line, position) => line !== solved[position]);
  return firstWrong === -1 ? arranged.length : firstWrong;
}

/**
 * @param {number} right
 * @param {number} total
 * @param {Words} words
 */
export function puzzleVerdict(right, total, words) {
  return right === total ? words.puzzle_done : fill(words.puzzle_progress, { right, total });
}

/**
 * One line, which its two buttons and the arrow keys move.
 * @param {string} line
 * @param {Words} words
 */
function createPiece(line, words) {
  const upButton = button(words.up, () => moveUp(piece), "up");
  const downButton = button(words.down, () => moveDown(piece), "down");
  const piece = make("li", "", upButton, downButton, make("code", "", line));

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
