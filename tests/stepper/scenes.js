/** Model-written scenes for the player's tests. */
import { Film } from "../../msw/stepper/film.js";

export const TEXTS = ["row", "0", "1", "Start.", "Next.", "(0, 1)", "(1, 0)", "(1, 0) joins."];

/** A text's number. */
export function text(words) {
  return TEXTS.indexOf(words);
}

/** A 2x2 grid. Its cells are numbered row by row, and cell 4 lies off it. */
export function sceneWith({ grid = {}, ...parts }) {
  return {
    title: "f",
    source: [],
    steps: [[-1]],
    stops: {},
    cells: [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
      [0, 2],
    ],
    texts: TEXTS,
    grid: grid && {
      rows: 2,
      cols: 2,
      name: "",
      covered: true,
      faces: ["0", "1", "1", ""],
      solid: [],
      open: [],
      flags: [],
      mines: [3],
      showMines: false,
      ...grid,
    },
    panels: [{ name: "queue", first: "", last: "", longest: "", secret: true, holds: "waiting" }],
    legend: [],
    turns: [],
    rings: [],
    notes: [],
    outcome: "returned",
    prints: false,
    graph: null,
    ...parts,
  };
}

/** A film of one step, which has made these changes. */
export function filmAfter(changes, parts = {}) {
  return new Film(sceneWith({ steps: [[0, ...changes]], ...parts })).seek(0);
}

/** So many steps that change nothing. */
export function idleSteps(count) {
  return Array.from({ length: count }, () => [0]);
}
