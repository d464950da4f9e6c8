/**
 * Shows a flood spreading ring by ring. The cells are open already, and only a cover above them is
 * wiped away. So it never holds up a click, and its cost does not grow with the number of buttons.
 */
import { make } from "../common/dom.js";

/** @import { Grid } from "../common/grid.js" */
/** @import { Shape } from "../common/shape.js" */

const RING_MS = 45;
const LONGEST_SPREAD_MS = 600;

/**
 * @param {Grid} grid
 * @param {Set<number>} opened the indexes of the cells that the flood opened
 * @param {number} origin the index of the cell where it began
 */
export function spread(grid, opened, origin) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const rings = ringsAround(origin, opened, grid.shape);
  if (rings.length === 0) return;

  const cover = coverCells(grid, rings.flat());
  const began = performance.now();
  let wiped = 0;

  function wipe() {
    const due = ringsDue(performance.now() - began, rings.length);
    cover.uncover(rings.slice(wiped, due).flat());
    wiped = due;
    if (wiped < rings.length) requestAnimationFrame(wipe);
    else cover.canvas.remove();
  }

  requestAnimationFrame(wipe);
}

/**
 * The opened cells that are one step from the origin, then those that are two, and so on.
 * A chord has none: its origin was open before.
 * @param {number} origin
 * @param {Set<number>} opened
 * @param {Shape} shape
 */
export function ringsAround(origin, opened, shape) {
  if (!opened.has(origin)) return [];
  const unreached = new Set(opened);
  unreached.delete(origin);

  const rings = [];
  let ring = takeNeighbors([origin], unreached, shape);
  while (ring.length > 0) {
    rings.push(ring);
    ring = takeNeighbors(ring, unreached, shape);
  }
  return rings;
}

/**
 * Takes the cells that touch a ring out of `unreached`, and returns them.
 * @param {number[]} ring
 * @param {Set<number>} unreached
 * @param {Shape} shape
 */
function takeNeighbors(ring, unreached, shape) {
  const taken = [];
  for (const index of ring) {
    for (const neighbor of shape.around(index)) {
      if (unreached.has(neighbor)) {
        unreached.delete(neighbor);
        taken.push(neighbor);
      }
    }
  }
  return taken;
}

/**
 * How many rings should show by now. A flood of many rings hurries, so as to end in time.
 * @param {number} milliseconds since the spread began
 * @param {number} ringCount
 */
export function ringsDue(milliseconds, ringCount) {
  const perRing = Math.min(RING_MS, LONGEST_SPREAD_MS / ringCount);
  return Math.floor(milliseconds / perRing);
}

/**
 * Makes cells look hidden, under a canvas of one pixel a cell that CSS stretches over the grid.
 * @param {Grid} grid
 * @param {number[]} covered
 */
function coverCells({ root, shape }, covered) {
  const canvas = make("canvas", "msw-cover");
  canvas.width = shape.cols;
  canvas.height = shape.rows;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = getComputedStyle(root).getPropertyValue("--msw-hidden");
  for (const index of covered) {
    const { row, col } = shape.placeOf(index);
    pen.fillRect(col, row, 1, 1);
  }
  root.append(canvas);

  /** @param {number[]} indexes */
  function uncover(indexes) {
    for (const index of indexes) {
      const { row, col } = shape.placeOf(index);
      pen.clearRect(col, row, 1, 1);
    }
  }

  return { canvas, uncover };
}
