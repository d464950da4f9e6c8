/** The state of a recorded run at any step. It draws nothing. */

/**
 * What the kernel sends. Cells and texts are given by their place in `cells` and `texts`.
 * @typedef {object} Scene
 * @property {string} title
 * @property {number} rows
 * @property {number} cols
 * @property {string[]} source
 * @property {any[][]} steps each a line of the source, then the changes that it made
 * @property {Record<string, number[]>} stops the steps that end a cell's turn, and a ring's
 * @property {[number, number][]} cells
 * @property {string[]} texts
 * @property {[number, number][]} faces the number on each cell that may be shown
 * @property {number[] | null} mines
 * @property {boolean} showMines
 * @property {{name: string, kind: string} | null} [row]
 * @property {number} [start]
 * @property {[number, number][]} [takes] the step and the cell of each turn
 * @property {[number, string][]} [rings]
 * @property {boolean} [showRings]
 */

export class Film {
  /** @param {Scene} scene */
  constructor(scene) {
    this.scene = scene;
    this.last = scene.steps.length - 1;
    this.at = -1;
    /** @type {Record<string, Set<number>>} */
    this.layers = {};
    /** @type {Record<string, number>} */
    this.pointers = {};
    /** @type {number[]} */
    this.row = [];
    this.longest = 0;
    /** @type {Map<number, string>} */
    this.faces = new Map();
    /** @type {Map<string, string>[]} the variables of each running call */
    this.calls = [];
    this.sentence = "";
  }

  /**
   * The film at a step. Going back plays from the start, which takes milliseconds even on 50x50.
   * @param {number} step
   * @returns {Film}
   */
  seek(step) {
    if (step < this.at) return new Film(this.scene).seek(step);
    while (this.at < Math.min(step, this.last)) {
      const changes = this.scene.steps[++this.at];
      this.pointers.read = -1;
      for (let index = 1; index < changes.length; index++) this.apply(changes[index]);
    }
    return this;
  }

  /** @param {any[]} change */
  apply(change) {
    const [kind, a, b, c] = change;
    const { texts } = this.scene;
    if (kind === "set") this.calls.at(-1)?.set(texts[a], texts[b]);
    else if (kind === "at") this.pointers[a] = b;
    else if (kind === "say") this.sentence = texts[a];
    else if (kind === "face") this.faces.set(a, texts[b]);
    else if (kind === "call") this.calls.push(new Map(a ? this.calls.at(-1) : []));
    else if (kind === "back") this.calls.pop();
    else if (kind === "row") {
      this.row.splice(a, b, ...change.slice(3));
      this.longest = Math.max(this.longest, this.row.length);
    } else if (kind === "mark") {
      this.layers[a] ??= new Set();
      this.layers[a][c ? "add" : "delete"](b);
    }
  }

  /** How many cells have had their turn. */
  get taken() {
    const takes = this.scene.takes ?? [];
    const next = takes.findIndex(([step]) => step > this.at);
    return next < 0 ? takes.length : next;
  }

  /** @param {number} cell */
  name(cell) {
    return `(${this.scene.cells[cell].join(", ")})`;
  }
}
