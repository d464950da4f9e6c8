/** How a cell looks: on a grid, or as a sample in a legend. */
import { make } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Look
 * @property {"hidden" | "flag" | "open" | "exploded"} state
 * @property {string} text
 * @property {string} said what a screen reader says, and a legend shows
 * @property {boolean} [mine]
 * @property {string[]} [marks] CSS classes, without their `msw-`
 */

/** @param {Look} look */
export function classesOf({ text, marks = [] }) {
  let classes = `msw-cell msw-n${text}`;
  for (const mark of marks) classes += ` msw-${mark}`;
  return classes;
}

/**
 * The names of the icons that stand in place of the text.
 * @param {Look} look
 */
export function iconsOf({ state, text, mine, marks = [] }) {
  const names = [];
  if (state === "flag" || marks.includes("avoided")) names.push("flag");
  else if (mine && !text) names.push("mine");
  if (marks.includes("wrong")) names.push("cross");
  return names;
}

/**
 * Gives an element a look. Needless writes are left out, as one move may dress 2,500 cells.
 * @param {HTMLElement} cell
 * @param {Look} look
 */
export function dress(cell, look) {
  const classes = classesOf(look);
  if (cell.className !== classes) cell.className = classes;

  cell.setAttribute("data-state", look.state);
  cell.toggleAttribute("data-mine", Boolean(look.mine));

  const icons = iconsOf(look);
  if (icons.length > 0) cell.replaceChildren(...icons.map(icon));
  else if (look.text || cell.hasChildNodes()) cell.textContent = look.text;
}

/**
 * Sample cells with their meanings.
 * @param {Look[]} looks
 */
export function legend(looks) {
  const entries = looks.map((look) => make("span", "msw-key", sampleCell(look), look.said));
  return make("div", "msw-legend", ...entries);
}

/**
 * Only real cells have `data-state` and `data-mine`, so a sample gets classes in their place.
 * @param {Look} look
 */
function sampleCell(look) {
  const sample = make("span");
  dress(sample, look);
  sample.removeAttribute("data-state");
  sample.removeAttribute("data-mine");
  sample.classList.add(`msw-as-${look.state}`);
  if (look.mine) sample.classList.add("msw-as-mine");
  return sample;
}
