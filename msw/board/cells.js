/** The cells of the game, and its ending, in a frame that scrolls. */
import { make } from "../common/dom.js";
import { Grid } from "../common/grid.js";
import { createAdvice, createEnding } from "./plaques.js";
import { spread } from "./spread.js";
import { looksOf, newlyOpened } from "./view.js";

/** @import { OnPick } from "../common/picking.js" */
/** @import { Words } from "../common/words.js" */
/** @import { View } from "./view.js" */

/**
 * @param {Words} words
 * @param {OnPick} onPick
 */
export function createCells(words, onPick) {
  const root = make("div", "msw-frame");
  const ending = createEnding();
  const advice = createAdvice();
  /** @type {Grid | undefined} */
  let grid;

  /**
   * @param {View} before
   * @param {View} view
   */
  function draw(before, view) {
    const [rows, cols] = view.shape;
    if (grid?.shape.rows === rows && grid.shape.cols === cols) {
      paintAll(grid, view);
      showFlood(grid, before, view);
    } else {
      grid = new Grid(rows, cols, words, onPick);
      grid.root.tabIndex = -1;
      root.replaceChildren(grid.root, ending.root, advice.root);
      paintAll(grid, view);
    }
    ending.draw(view);
    advice.draw(view);
  }

  /** On the grid as a whole, where one Enter too many opens nothing. */
  function focus() {
    grid?.root.focus({ preventScroll: true });
  }

  return { root, draw, focus };
}

/**
 * @param {Grid} grid
 * @param {View} view
 */
function paintAll(grid, view) {
  for (const [index, look] of looksOf(view).entries()) grid.paint(index, look);
}

/**
 * @param {Grid} grid
 * @param {View} before
 * @param {View} view
 */
function showFlood(grid, before, view) {
  if (!view.origin) return;
  const [row, col] = view.origin;
  spread(grid, newlyOpened(before, view), grid.shape.indexOf({ row, col }));
}
