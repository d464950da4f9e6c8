/**
 * Where a graph's nodes stand in a frame. It draws nothing.
 *
 * The letters are as large as lets the most of it fit. What does not fit is cut into pages, across and in
 * each column, and those around one node are shown. Nodes move only when a page is turned.
 */
import { NONE } from "./scene.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @typedef {object} Column
 * @property {number} number
 * @property {number} x of its middle
 * @property {number} above how many of its nodes are out of sight there
 * @property {number} below
 */

const FONTS_PX = [26, 22, 19, 17, 15, 14];
const LETTERS_IN_A_LINE = [20, 10];
const NARROWEST_COLUMN_PX = 60;
/** These are in units of the font's size. */
const [LETTER, LINE, PADDING, LEAST_GAP, WIDEST_GAP] = [0.61, 1.15, 0.45, 1.3, 9];
/** For the heading of a column, and for each count of what is out of sight. */
export const MARGIN_PX = 18;

export class Layout {
  /**
   * @param {number[][]} columns the nodes of each, from the top
   * @param {number[]} parents of each node
   * @param {string[]} labels
   * @param {{width: number, height: number}} room
   */
  constructor(columns, parents, labels, room) {
    this.columns = columns;
    this.parents = parents;
    this.room = room;
    this.tallest = columns.reduce((most, column) => Math.max(most, column.length), 1);
    const longest = longestOf(labels);
    const longestWord = longestOf(labels.flatMap((label) => label.split(" ")));
    const sizes = LETTERS_IN_A_LINE.flatMap((most) => {
      const letters = Math.min(
        longest,
        Math.max(most, Math.min(longestWord, LETTERS_IN_A_LINE[0])),
      );
      // Lines break between words, and so are not full.
      const lines = longest > letters ? Math.ceil(longest / (0.8 * letters)) : 1;
      return FONTS_PX.map((font) => ({ font, letters, lines }));
    });
    this.size = sizes[0];
    let best = { size: sizes[0], shown: 0 };
    for (const size of sizes) {
      this.size = size;
      const shown = this.across * Math.min(this.down, this.tallest);
      if (shown > best.shown) best = { size, shown };
    }
    this.size = best.size;
  }

  get width() {
    return (this.size.letters * LETTER + 2 * PADDING) * this.size.font + 2;
  }

  get height() {
    return (this.size.lines * LINE + PADDING) * this.size.font;
  }

  /** How many columns fit. */
  get across() {
    const gap = LEAST_GAP * this.size.font;
    const fitting = Math.floor(
      (this.room.width + gap) / Math.max(this.width + gap, NARROWEST_COLUMN_PX),
    );
    return Math.min(Math.max(fitting, 1), this.columns.length);
  }

  /** How many nodes fit in a column. */
  get down() {
    const fitting = (/** @type {number} */ margins) =>
      Math.floor((this.room.height - margins * MARGIN_PX) / (this.height + 3));
    return fitting(1) >= this.tallest ? fitting(1) : Math.max(fitting(3), 1);
  }

  /**
   * @param {number} focus a node, which is shown with its parent and its first child
   * @returns {{boxes: Map<number, Box>, columns: Column[]}}
   */
  around(focus) {
    const { across, down, width, height } = this;
    const anchors = this.anchorsOf(focus);
    const first = this.firstColumn(this.columns.findIndex((nodes) => nodes.includes(focus)));
    const inset = Math.max(NARROWEST_COLUMN_PX - width, 0); // for the words above and below
    const spare = (this.room.width - inset - across * width) / Math.max(across - 1, 1);
    const gap = Math.min(spare, WIDEST_GAP * this.size.font);
    const left = (this.room.width - across * width - (across - 1) * gap) / 2;

    const boxes = new Map();
    const columns = [];
    for (const [place, nodes] of this.columns.slice(first, first + across).entries()) {
      const isPaged = nodes.length > down;
      const above = isPaged ? anchors[first + place] - (anchors[first + place] % down) : 0;
      const shown = nodes.slice(above, above + down);
      const x = left + place * (width + gap);
      const top = (isPaged ? 2 : 1) * MARGIN_PX;
      const pitch =
        (this.room.height - (isPaged ? 3 : 1) * MARGIN_PX) / Math.min(nodes.length, down);
      for (const [row, node] of shown.entries()) {
        boxes.set(node, { x, y: top + (row + 0.5) * pitch - height / 2, width, height });
      }
      const below = nodes.length - above - shown.length;
      columns.push({ number: first + place, x: x + width / 2, above, below });
    }
    return { boxes, columns };
  }

  /**
   * The pages overlap, so that the columns on both sides of this one are in sight.
   * @param {number} column
   */
  firstColumn(column) {
    const before = this.across > 2 ? 1 : 0;
    const stride = Math.max(this.across - 1 - before, 1);
    const first = Math.floor(Math.max(column - before, 0) / stride) * stride;
    return Math.min(first, this.columns.length - this.across);
  }

  /**
   * In each column, the place of the node that belongs with this one: its ancestor, or else its
   * first descendant, or the last of those above it.
   * @param {number} focus
   */
  anchorsOf(focus) {
    const line = [];
    for (let node = focus; node !== NONE; node = this.parents[node]) line.unshift(node);
    for (const nodes of this.columns.slice(line.length, line.length + this.across)) {
      /** @type {number} */
      const parent = line[line.length - 1];
      const child = nodes.find((node) => this.parents[node] === parent);
      const above = nodes.filter((node) => this.parents[node] < parent);
      line.push(child ?? above.at(-1) ?? nodes[0]);
    }
    return line.map((node, column) => node - this.columns[column][0]);
  }
}

/** @param {string[]} texts */
function longestOf(texts) {
  return texts.reduce((most, text) => Math.max(most, text.length), 1);
}
