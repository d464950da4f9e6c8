/** The game's clock. The kernel sets it with each view, and in between it runs by itself. */
import { counter } from "../common/dom.js";
import { clockReading } from "./view.js";

/** @import { Words } from "../common/words.js" */
/** @import { View } from "./view.js" */

const TICK_MS = 250;

/** @type {WeakMap<View, number>} when each view arrived, so that a board shown twice agrees */
const arrivals = new WeakMap();

/** @param {Words} words */
export function createClock(words) {
  const { root, value } = counter(words.time);
  let timer = 0;

  /** @param {View} view */
  function set(view) {
    const arrival = arrivals.get(view) ?? performance.now();
    arrivals.set(view, arrival);

    function tick() {
      const text = String(clockReading(view, performance.now() - arrival));
      if (value.textContent !== text) value.textContent = text;
    }

    stop();
    tick();
    timer = setInterval(tick, TICK_MS);
  }

  function stop() {
    clearInterval(timer);
  }

  return { root, set, stop };
}
