/** What is shown of a film, once the player's settings have had their say. It draws nothing. */
import { NONE } from "./scene.js";

/** @import { Film } from "./film.js" */
/** @import { Unit } from "./timeline.js" */

/**
 * @typedef {object} Settings
 * @property {Unit} unit
 * @property {boolean} mines
 * @property {boolean} rings
 * @property {boolean} asking whether the quiz waits for an answer, which must not show
 * @property {boolean} helping whether it shows the worklist all the same, after some misses
 */

/**
 * @typedef {object} View
 * @property {Film} film
 * @property {Settings} settings
 * @property {string} sentence
 * @property {Set<number>} current the framed cells: one, or a whole ring
 * @property {number} look
 * @property {number} read
 */

/**
 * @param {Film} film
 * @param {Settings} settings
 * @returns {View}
 */
export function viewOf(film, settings) {
  const ring = film.scene.rings.find(({ step }) => step === film.at);
  if (ring && settings.unit === "ring") {
    const current = new Set(ring.cells);
    return { film, settings, sentence: ring.text, current, look: NONE, read: NONE };
  }
  return {
    film,
    settings,
    sentence: film.sentence,
    current: new Set([film.pointers.current]),
    look: settings.asking ? NONE : film.pointers.look,
    read: settings.asking ? NONE : film.pointers.read,
  };
}
