/** The quiz: which cell has the next turn? It does not ask for a cell that the screen names. */
import { isOnGrid, NONE, nameOf } from "./scene.js";

/** @import { Words } from "../common/words.js" */
/** @import { Film } from "./film.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Timeline } from "./timeline.js" */

const MISSES_BEFORE_HELP = 2;

/** @param {Scene} scene */
export function hasQuiz({ grid, graph, turns, stops }) {
  const arePlaced = Boolean(grid ?? graph) && turns.every(([, cell]) => cell !== NONE);
  return arePlaced && turns.length > 1 && stops.cell !== undefined;
}

/**
 * The next turn, or null if it is no fair question.
 * @param {Film} film
 * @returns {{step: number, answer: number} | null}
 */
export function questionOf(film) {
  const { grid, turns, cells } = film.scene;
  const isFirstTurn = film.taken === 0; // that is the start, which everyone knows
  if (isFirstTurn || film.taken === turns.length) return null;

  const [step, answer] = turns[film.taken];
  if (answer === NONE) return null;
  if (film.scene.graph) return { step, answer };
  const isTold = answer === film.pointers.start || film.sentence.includes(nameOf(cells[answer]));
  return grid && isOnGrid(cells[answer], grid) && !isTold ? { step, answer } : null;
}

/**
 * Why a cell is not the answer, as far as the record tells.
 * @param {Film} film
 * @param {number} cell
 * @param {Words} words
 */
export function reasonAgainst(film, cell, words) {
  const { turns, panels } = film.scene;
  const [, answer] = turns[film.taken];
  // In a recursion nothing waits: that layer holds the calls under way.
  const isRecursion = panels.some((panel) => panel.holds === "calls");
  const waiting = isRecursion ? new Set() : film.layers.waiting;

  if (waiting.has(cell)) return words.wrong_later;
  if (turns.slice(0, film.taken).some(([, taken]) => taken === cell)) return words.wrong_had_turn;
  return waiting.has(answer) ? words.wrong_not_waiting : words.wrong;
}

/**
 * Whether the worklist is to be shown, after so many wrong answers to one question.
 * @param {Film} film
 * @param {number} misses
 */
export function needsHelp(film, misses) {
  const worklists = film.lists.filter((_, index) => film.scene.panels[index].holds === "waiting");
  const canHelp = worklists.some(({ texts }) => texts.length > 0);
  return canHelp && misses >= MISSES_BEFORE_HELP;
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
