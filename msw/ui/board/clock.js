/** The game's clock. The kernel sets it with each view, and in between it runs by itself. */
import { counter } from "../common/dom.js";
import { clockReading } from "./view.js";

/** @import { Words } from "../common/words.js" */
/** @import { View } from "./view.js" */

const TICK_MS = 250;
const NO_READING = "–";

/** @param {Words} words */
export function createClock(words) {
  const { root, value } = counter(words.time);
  value.textContent = NO_READING;
  let timer = 0;

  /** @param {View} view one that has only just arrived, or whose clock stands */
  function set(view) {
    const arrival = performance.now();

    function tick() {
      const text = String(clockReading(view, performance.now() - arrival));
      if (value.textContent !== text) value.textContent = text;
    }

    stop();
    tick();
    if (view.ticking) timer = setInterval(tick, TICK_MS);
  }

  function stop() {
    clearInterval(timer);
  }

  return { root, set, stop };
}
