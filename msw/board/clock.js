/** The game's clock. The kernel sets it with each view, and in between it runs by itself. */
import { counter } from "../common/dom.js";
import { clockReading } from "./view.js";

/** @import { Words } from "../common/words.js" */
/** @import { View } from "./view.js" */

const TICK_MS = 250;
const NO_READING = "–";

/**
 * @param {Words} words
 * @param {() => void} askForView makes the kernel send a fresh view
 */
export function createClock(words, askForView) {
  const { root, value } = counter(words.time);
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

  /** Shows no number until the kernel has told the right one. */
  function askForTime() {
    value.textContent = NO_READING;
    askForView();
  }

  function stop() {
    clearInterval(timer);
  }

  return { root, set, askForTime, stop };
}
