/** What the kernel tells the board, and what follows from it. Nothing here touches the page. */

/** @import { Look } from "../common/look.js" */
/** @import { Words } from "../common/words.js" */

/**
 * @typedef {object} View
 * @property {Words} words
 * @property {[number, number]} shape rows and columns
 * @property {string} faces one word a cell: HIDDEN, FLAG, EXPLODED, or an open cell's number
 * @property {number[]} mines the indexes of those that are shown
 * @property {[number, number] | null} origin the row and column where the last flood began
 * @property {"playing" | "won" | "lost"} status
 * @property {string} message the key in `words` of the line above the cells
 * @property {string} remark why something did not happen, if there is anything to explain
 * @property {number} guess the number of the next guess
 * @property {number} unknown how many cells are not open
 * @property {number} flags how many flags are left to place
 * @property {number} seconds on the clock when the view was sent
 * @property {boolean} ticking whether the clock runs on from there
 * @property {string | null} level
 * @property {boolean} ranked whether a win may count as the level's best time
 * @property {string} banner names the student's functions that run the game
 * @property {[string | null, string][]} notes the function to watch, if any, and the text
 * @property {string} advice the hint's reason, or what the odds mean
 * @property {Record<number, string>} marks the hint's, by the cell's index; each is a key in `words`
 * @property {Record<number, string>} odds in percent, by the cell's index
 * @property {Record<string, boolean>} pressed the switches, by their words
 * @property {string[]} disabled the words of the buttons that cannot act
 * @property {Record<string, string>} levels the size of each
 * @property {number} game each new one has another number
 * @property {number} mine_count
 * @property {boolean} no_guess
 */

const HIDDEN = "#";
const FLAG = "F";
const EXPLODED = "X";

/**
 * The look of every cell, by its index.
 * @param {View} view
 */
export function looksOf(view) {
  const mines = new Set(view.mines);
  return facesOf(view).map((face, index) => {
    const look = lookOf(face, mines.has(index), view);
    const [mark, odds] = [view.marks[index], view.odds[index]];
    if (odds && look.state === "hidden" && !look.mine) {
      Object.assign(look, { text: odds, marks: ["odds"], said: `${look.said}, ${odds}%` });
    }
    if (mark) {
      look.marks = [...(look.marks ?? []), mark];
      look.said += `, ${view.words[mark]}`;
    }
    return look;
  });
}

/**
 * The looks that a hint explains in its legend.
 * @param {View} view
 * @returns {Look[]}
 */
export function looksOfHint({ marks, words }) {
  return [...new Set(Object.values(marks))].sort().map((mark) => {
    return {
      state: mark === "proof" ? "open" : "hidden",
      text: "",
      marks: [mark],
      said: words[mark],
    };
  });
}

/**
 * The looks that a finished game explains in its legend.
 * @param {View} view
 */
export function looksOfEnding(view) {
  if (view.status === "won") return [lookOf(HIDDEN, true, view)];
  if (view.message === "gave_up") return [lookOf(HIDDEN, true, view), lookOf(FLAG, false, view)];
  return [lookOf(HIDDEN, true, view), lookOf(EXPLODED, true, view), lookOf(FLAG, false, view)];
}

/**
 * @param {string} face
 * @param {boolean} mine whether a mine is shown there
 * @param {View} view
 * @returns {Look}
 */
function lookOf(face, mine, { status, words }) {
  if (isOpen(face)) {
    return { state: "open", text: face === "0" ? "" : face, said: face };
  }
  if (mine && status === "won") {
    const state = face === FLAG ? "flag" : "hidden";
    return { state, text: "", mine, marks: ["avoided"], said: words.avoided };
  }
  if (face === HIDDEN) {
    return { state: "hidden", text: "", mine, said: mine ? words.mine : words.hidden };
  }
  if (face === EXPLODED) {
    return { state: "exploded", text: "", mine, said: words.exploded };
  }
  if (mine) {
    return { state: "flag", text: "", mine, said: `${words.flag}, ${words.mine}` };
  }
  if (status === "lost") {
    return { state: "flag", text: "", marks: ["wrong"], said: words.wrong_flag };
  }
  return { state: "flag", text: "", mine, said: words.flag };
}

/**
 * The indexes of the cells that were hidden, and are open now. Both views have the same shape.
 * @param {View} before
 * @param {View} view
 */
export function newlyOpened(before, view) {
  const earlier = facesOf(before);
  /** @type {Set<number>} */
  const opened = new Set();
  for (const [index, face] of facesOf(view).entries()) {
    if (earlier[index] === HIDDEN && isOpen(face)) opened.add(index);
  }
  return opened;
}

/**
 * The whole seconds on the clock, some time after the view arrived.
 * @param {View} view
 * @param {number} millisecondsLater
 */
export function clockReading(view, millisecondsLater) {
  const passed = view.ticking ? millisecondsLater / 1000 : 0;
  return Math.floor(view.seconds + passed);
}

/** @param {View} view */
function facesOf(view) {
  return view.faces.split(" ");
}

/** @param {string} face */
function isOpen(face) {
  return face !== HIDDEN && face !== FLAG && face !== EXPLODED;
}
