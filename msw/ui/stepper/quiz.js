/** The quiz: which cell has the next turn? It never asks what the screen already tells. */
import { isOnGrid, nameOf } from "./scene.js";

/** @import { Film } from "./film.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Timeline } from "./timeline.js" */

/** @param {Scene} scene */
export function hasQuiz({ grid, turns, stops }) {
  return grid !== null && turns.length > 1 && stops.cell !== undefined;
}

/**
 * The next turn, or null if it is no fair question.
 * @param {Film} film
 * @returns {{step: number, answer: string} | null}
 */
export function questionOf(film) {
  const { grid, turns, cells } = film.scene;
  const isFirstTurn = film.taken === 0; // that is the start, which everyone knows
  if (!grid || isFirstTurn || film.taken === turns.length) return null;

  const [step, cell] = turns[film.taken];
  const answer = nameOf(cells[cell]);
  const isTold = cell === film.pointers.start || film.sentence.includes(answer);
  if (isTold || !isOnGrid(cells[cell], grid)) return null;
  return { step, answer };
}

/** @param {Timeline} timeline */
export function isAsking(timeline) {
  return timeline.films.some((film) => questionOf(film) !== null);
}

/**
 * Goes on, turn by turn, until there is something to ask or the runs have ended.
 * @param {Timeline} timeline
 */
export function goToQuestion(timeline) {
  timeline.unit = "cell";
  timeline.goTo(Math.ceil(timeline.position));
  while (!isAsking(timeline) && !timeline.ended) timeline.move(1);
}
