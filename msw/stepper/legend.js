/** The legend: a sample of each mark, with what it means. Runs side by side share one. */
import { make } from "../common/dom.js";
import { sampleOf } from "./paint.js";
import { eachChange, NONE } from "./scene.js";

/** @import { Words } from "../common/words.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Square } from "./squares.js" */

/** @typedef {{mark: string, meanings: string[]}} Key */

/** On a Minesweeper board, the cells with these marks are open. */
const OPEN_MARKS = ["seen", "result", "open", "odd", "label"];

/**
 * The scenes' own entries, then those for what the player adds. A mark stands only once.
 * @param {Scene[]} scenes
 * @param {{mines: boolean, rings: boolean}} shown
 * @param {Words} words
 * @returns {Key[]}
 */
export function keysOf(scenes, shown, words) {
  const drawn = scenes.filter((scene) => scene.grid ?? scene.graph);
  const entries = drawn.flatMap((scene) => scene.legend);

  const hasMines = drawn.some(({ grid }) => grid?.mines?.length && (shown.mines || grid.showMines));
  if (hasMines && !entries.some(({ mark }) => mark === "mine")) {
    entries.push({ mark: "mine", text: words.mine });
  }
  if (shown.rings && drawn.some((scene) => scene.grid && scene.stops.ring)) {
    entries.push({ mark: "label", text: words.ring_number }, { mark: "odd", text: words.odd_ring });
  }

  const marks = new Set(entries.map(({ mark }) => mark));
  return [...marks].map((mark) => {
    const texts = entries.filter((entry) => entry.mark === mark).map(({ text }) => text);
    return { mark, meanings: [...new Set(texts)] };
  });
}

/**
 * @param {Key[]} keys
 * @param {Scene[]} scenes
 */
export function legendOf(keys, scenes) {
  return keys.map(({ mark, meanings }) => {
    const sample = sampleOf(squareWith(mark, scenes));
    const key = make("span", "msw-key", sample, meanings.join(" / "));
    key.dataset.mark = mark;
    return key;
  });
}

/**
 * @param {string} mark
 * @param {Scene[]} scenes
 * @returns {Square}
 */
function squareWith(mark, scenes) {
  /** @type {Square} */
  const blank = { state: "plain", face: "", label: "", mine: false, marks: [] };
  const covered = scenes.some((scene) => scene.grid?.covered);
  if (covered) blank.state = OPEN_MARKS.includes(mark) ? "open" : "hidden";

  if (mark === "flag") return { ...blank, state: "flag" };
  if (mark === "mine") return { ...blank, mine: true };
  if (mark === "label") return { ...blank, label: sampleLabel(scenes) };
  return { ...blank, marks: [mark] };
}

/**
 * A label that the code really wrote, as it may be a letter. Failing that, a ring's number.
 * @param {Scene[]} scenes
 */
function sampleLabel(scenes) {
  let label = "";
  for (const scene of scenes) {
    eachChange(scene, (change) => {
      if (change[0] === "label" && change[2] !== NONE) label ||= scene.texts[change[2]];
    });
  }
  return label || "1";
}
