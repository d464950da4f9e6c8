/** The one grid of buttons, for the game and the stepper alike. It knows no rules. */
import { make } from "./dom.js";
import { dress } from "./look.js";
import { keepOneTabStop, pickByKeys, pickByPointer, pickUnderMouse } from "./picking.js";
import { Shape } from "./shape.js";
import { fill } from "./words.js";

/** @import { Look } from "./look.js" */
/** @import { OnPick } from "./picking.js" */
/** @import { Words } from "./words.js" */

export class Grid {
  /**
   * @param {number} rows
   * @param {number} cols
   * @param {Words} words
   * @param {OnPick} onPick
   */
  constructor(rows, cols, words, onPick) {
    this.shape = new Shape(rows, cols);
    this.rowNames = upTo(rows).map((n) => fill(words.row, { n }));
    this.colNames = upTo(cols).map((n) => fill(words.col, { n }));
    /** @type {string[]} a summary of the look that each cell has now */
    this.painted = [];

    const buttons = upTo(rows).map((row) => upTo(cols).map((col) => cellButton(row, col)));
    this.cells = buttons.flat();
    this.root = withAxes(buttons, this.shape);
    this.root.role = "group";
    this.root.ariaLabel = words.grid;
    this.root.dataset.jpSuppressContextMenu = ""; // a right-click flags, and opens no menu

    pickByPointer(this.root, onPick);
    pickByKeys(this, onPick);
    pickUnderMouse(this.root, onPick);
    keepOneTabStop(this);
  }

  /**
   * Gives a cell a look, unless it has that look already.
   * @param {number} index
   * @param {Look} look
   */
  paint(index, look) {
    const summary = `${look.state}|${look.text}|${look.mine}|${look.marks}`;
    if (this.painted[index] === summary) return;
    this.painted[index] = summary;

    dress(this.cells[index], look);
    this.describe(index, look.said);
  }

  /**
   * Tells a screen reader where a cell is, and what is on it.
   * @param {number} index
   * @param {string} said
   */
  describe(index, said) {
    const { row, col } = this.shape.placeOf(index);
    this.cells[index].ariaLabel = `${this.rowNames[row]}, ${this.colNames[col]}: ${said}`;
  }
}

/**
 * Like Python's `range`.
 * @param {number} count
 */
function upTo(count) {
  return [...Array(count).keys()];
}

/**
 * @param {number} row
 * @param {number} col
 */
function cellButton(row, col) {
  const cell = document.createElement("button");
  cell.setAttribute("data-row", String(row));
  cell.setAttribute("data-col", String(col));
  cell.tabIndex = -1;
  return cell;
}

/**
 * The buttons in lines, with the numbers of the columns above and those of the rows beside them.
 * @param {HTMLElement[][]} buttons
 * @param {Shape} shape
 */
function withAxes(buttons, { rows, cols }) {
  const corner = make("span", "msw-axis");
  const top = make("div", "msw-line", corner, ...upTo(cols).map(axisNumber));
  const lines = buttons.map((cells, row) => make("div", "msw-line", axisNumber(row), ...cells));
  const root = make("div", "msw-board", top, ...lines);
  root.style.cssText = `--rows:${rows};--cols:${cols}`;
  return root;
}

/** @param {number} number */
function axisNumber(number) {
  return make("span", "msw-axis", String(number));
}
