/** What each square of the grid shows at one step. It draws nothing. */
import { isOnGrid } from "./scene.js";

/** @import { Scene, SceneGrid } from "./scene.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Square
 * @property {"hidden" | "flag" | "open" | "plain"} state "plain" is on the code's own grid
 * @property {string} face
 * @property {string} label a number in the corner: the code's own, or else the ring's
 * @property {boolean} mine
 * @property {string[]} marks CSS classes, without their `msw-`
 */

/** The cell of a square that the run never names. It is not NONE, where idle pointers rest. */
const UNNAMED = -2;
const MARKED_LAYERS = /** @type {const} */ (["waiting", "seen", "result", "wrapped"]);

export class Squares {
  /**
   * @param {Scene} scene
   * @param {SceneGrid} grid
   */
  constructor(scene, grid) {
    this.grid = grid;
    this.mines = new Set(grid.mines);
    this.openBefore = new Set(grid.open);
    this.flags = new Set(grid.flags);
    /** @type {number[]} the cell of each square, row by row */
    this.cells = Array(grid.rows * grid.cols).fill(UNNAMED);
    for (const [cell, [row, col]] of scene.cells.entries()) {
      if (isOnGrid([row, col], grid)) this.cells[row * grid.cols + col] = cell;
    }
  }

  /**
   * @param {number} index
   * @param {View} view
   * @returns {Square}
   */
  at(index, view) {
    const { film, settings } = view;
    const cell = this.cells[index];
    const marks = marksOn(cell, view);
    const state = this.stateOf(cell, marks);
    const mine = this.showsMine(cell, state, view);
    const face = film.faces.get(cell) ?? (mine ? "" : this.firstFace(index, state, marks));
    const ring = settings.rings ? film.rings.get(cell) : undefined;
    const label = film.labels.get(cell) || String(ring ?? "");

    if (ring !== undefined && ring % 2 === 1) marks.push("odd");
    if (this.grid.solid.includes(face)) marks.push("solid");
    if (this.openBefore.has(cell) && !isOpenedByRun(marks)) marks.push("open");
    return { state, face, label, mine, marks };
  }

  /**
   * @param {number} cell
   * @param {string[]} marks
   * @returns {Square["state"]}
   */
  stateOf(cell, marks) {
    if (!this.grid.covered) return "plain";
    if (isOpenedByRun(marks) || this.openBefore.has(cell)) return "open";
    return this.flags.has(cell) ? "flag" : "hidden";
  }

  /**
   * @param {number} cell
   * @param {Square["state"]} state
   * @param {View} view
   */
  showsMine(cell, state, { film, settings }) {
    if (film.layers.mine.has(cell)) return true;
    return this.mines.has(cell) && (settings.mines || this.grid.showMines || state === "open");
  }

  /**
   * What shows of the face that a square had before the run.
   * @param {number} index
   * @param {Square["state"]} state
   * @param {string[]} marks
   */
  firstFace(index, state, marks) {
    const face = this.grid.faces[index];
    if (state === "flag") return "";
    if (state === "plain" || marks.includes("current")) return face;
    const isKnown = state === "open" || marks.includes("waiting");
    return isKnown && face !== "0" ? face : "";
  }
}

/**
 * @param {number} cell
 * @param {View} view
 */
export function marksOn(cell, { film, current, look, read }) {
  /** @type {string[]} */
  const marks = MARKED_LAYERS.filter((layer) => film.layers[layer].has(cell));
  if (current.has(cell)) marks.push("current");
  if (cell === look) marks.push("look");
  if (cell === read) marks.push("read");
  if (cell === film.pointers.start) marks.push("start");
  if (cell === film.pointers.crash) marks.push("crash");
  return marks;
}

/** @param {string[]} marks */
function isOpenedByRun(marks) {
  return marks.includes("seen") || marks.includes("result");
}
