/** Where the cells of a grid are. A cell's index counts them row by row, from 0. */

/** @typedef {{row: number, col: number}} Place */

export class Shape {
  /**
   * @param {number} rows
   * @param {number} cols
   */
  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
  }

  /** @param {Place} place */
  indexOf({ row, col }) {
    return row * this.cols + col;
  }

  /**
   * @param {number} index
   * @returns {Place}
   */
  placeOf(index) {
    return { row: Math.floor(index / this.cols), col: index % this.cols };
  }

  /** @param {Place} place */
  contains({ row, col }) {
    return row >= 0 && row < this.rows && col >= 0 && col < this.cols;
  }

  /**
   * The indexes of the cells that touch this one, by a side or a corner.
   * @param {number} index
   */
  around(index) {
    const center = this.placeOf(index);
    const neighbors = [];
    for (let row = center.row - 1; row <= center.row + 1; row++) {
      for (let col = center.col - 1; col <= center.col + 1; col++) {
        const place = { row, col };
        const isCenter = row === center.row && col === center.col;
        if (!isCenter && this.contains(place)) neighbors.push(this.indexOf(place));
      }
    }
    return neighbors;
  }
}
