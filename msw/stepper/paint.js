/** Puts a square on the screen: on the board, or as a sample in the legend. */
import { make } from "../common/dom.js";
import { icon } from "../common/icons.js";

/** @import { Square } from "./squares.js" */

/** On a Minesweeper board, these faces have colors of their own. */
const COUNT = /^[1-8]$/;

/**
 * @param {HTMLElement} element
 * @param {Square} square
 */
export function paintCell(element, square) {
  element.className = classesOfSquare(square);
  element.setAttribute("data-state", square.state);
  element.toggleAttribute("data-mine", square.mine);
  if (square.label) element.setAttribute("data-ring", square.label);
  else element.removeAttribute("data-ring");
}

/**
 * Only real cells have `data-state` and `data-mine`, so a sample has just the classes.
 * @param {Square} square
 */
export function sampleOf(square) {
  return make("span", classesOfSquare(square), ...contentsOf(square));
}

/**
 * The label, and under it the face or an icon.
 * @param {Square} square
 */
export function contentsOf({ state, face, label, mine }) {
  const contents = [];
  if (label) contents.push(fitted("msw-label", label));
  if (state === "flag") contents.push(icon("flag"));
  else if (mine) contents.push(icon("mine"));
  if (face) contents.push(fitted("msw-face", face));
  return contents;
}

/** @param {Square} square */
function classesOfSquare({ state, face, mine, marks }) {
  const names = ["cell", `as-${state}`, ...marks];
  if (mine) names.push("as-mine");
  if (state !== "plain" && COUNT.test(face)) names.push(`n${face}`);
  return names.map((name) => `msw-${name}`).join(" ");
}

/**
 * A text that the style sheet shrinks by its length.
 * @param {string} className
 * @param {string} text
 */
function fitted(className, text) {
  const element = make("span", className, text);
  const letters = [...text].length;
  if (letters > 1) element.style.setProperty("--letters", String(letters));
  return element;
}
