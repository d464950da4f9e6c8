/** Draws a run's grid, as large as its frame allows. */
import { make } from "../common/dom.js";
import { Grid } from "../common/grid.js";
import { contentsOf, paintCell } from "./paint.js";
import { Squares } from "./squares.js";

/** @import { OnPick } from "../common/picking.js" */
/** @import { Words } from "../common/words.js" */
/** @import { Scene, SceneGrid } from "./scene.js" */
/** @import { Square } from "./squares.js" */
/** @import { View } from "./view.js" */

const SMALLEST_PX = 3;
const LARGEST_PX = 110;
/** A smaller cell has only its color, as nobody could read its text. */
const READABLE_PX = 10;
/** Beside smaller cells, the axes have room for only every fifth number. */
const ROOMY_PX = 15;
const AXIS_PX = 16;

/**
 * The side of the largest cells that fit a frame, with the axes.
 * @param {{width: number, height: number}} frame
 * @param {{rows: number, cols: number}} grid
 */
export function cellSize({ width, height }, { rows, cols }) {
  const size = Math.min(sizeAlong(width, cols), sizeAlong(height, rows), LARGEST_PX);
  return Math.max(Math.floor(size), SMALLEST_PX);
}

/**
 * An axis is 0.6 of a cell wide, but never too narrow for its numbers.
 * @param {number} length
 * @param {number} cells
 */
function sizeAlong(length, cells) {
  return Math.min(length / (cells + 0.6), (length - AXIS_PX) / cells);
}

export class Board {
  /**
   * @param {Scene} scene
   * @param {SceneGrid} grid
   * @param {Words} words
   * @param {OnPick} onPick
   */
  constructor(scene, grid, words, onPick) {
    this.words = words;
    this.meanings = new Map(scene.legend.map(({ mark, text }) => [mark, text]));
    this.squares = new Squares(scene, grid);
    this.grid = new Grid(grid.rows, grid.cols, words, onPick);
    this.size = SMALLEST_PX;
    /** @type {string[]} a summary of what each cell shows now */
    this.painted = [];

    const caption = make("div", "msw-caption", grid.name);
    caption.hidden = !grid.name;
    this.frame = make("div", "msw-frame", this.grid.root);
    this.root = make("div", "msw-figure", caption, this.frame);
  }

  /** Follows the size of the frame. A `draw` must come next. */
  fit() {
    const room = { width: this.frame.clientWidth, height: this.frame.clientHeight };
    const size = cellSize(room, this.grid.shape);
    if (size !== this.size) this.painted = [];
    this.size = size;
    this.grid.root.style.setProperty("--size", `${size}px`);
    this.grid.root.classList.toggle("msw-dense", size < ROOMY_PX);
    this.grid.root.classList.toggle("msw-tiny", size < READABLE_PX);
  }

  /** @param {View} view */
  draw(view) {
    for (const index of this.grid.cells.keys()) {
      const square = this.squares.at(index, view);
      const { state, face, label, mine, marks } = square;
      const summary = `${state}\n${face}\n${label}\n${mine}\n${marks}`;
      if (this.painted[index] !== summary) this.paint(index, square);
      this.painted[index] = summary;
    }
  }

  /**
   * @param {number} index
   * @param {Square} square
   */
  paint(index, square) {
    const element = this.grid.cells[index];
    paintCell(element, square);
    if (this.size >= READABLE_PX) element.replaceChildren(...contentsOf(square));
    else if (element.hasChildNodes()) element.replaceChildren();
    this.grid.describe(index, this.inWords(square));
  }

  /**
   * What a screen reader says of a square.
   * @param {Square} square
   */
  inWords({ state, face, label, mine, marks }) {
    const { words, meanings } = this;
    const states = { hidden: words.hidden, flag: words.flag, open: words.opened, plain: "" };
    const said = [face, mine ? words.mine : states[state]];
    for (const mark of marks) said.push(meanings.get(mark) ?? "");
    if (label) said.push(`${meanings.get("label") ?? words.ring_number} ${label}`);
    return said.filter(Boolean).join(", ");
  }
}
