/** The line at the top of the game: the counters, and the switches for sound and theme. */
import { button, counter, make } from "../common/dom.js";
import { bestTime } from "./records.js";

/** @import { Words } from "../common/words.js" */
/** @import { View } from "./view.js" */

/**
 * @param {Words} words
 * @param {HTMLElement} clock
 * @param {HTMLElement} soundSwitch
 */
export function createStatusBar(words, clock, soundSwitch) {
  const guess = counter(words.guess);
  const unknown = counter(words.unknown);
  const flags = counter(words.flags);
  const best = counter(words.best);
  const counters = [guess.root, unknown.root, flags.root, clock, best.root];
  const themeSwitch = button(words.theme, () => switchTheme(root), "theme");
  const root = make("div", "msw-status", ...counters, soundSwitch, themeSwitch);

  /** @param {View} view */
  function draw(view) {
    guess.value.textContent = String(view.guess);
    unknown.value.textContent = String(view.unknown);
    flags.value.textContent = String(view.flags);

    const record = view.level ? bestTime(view.level) : null;
    best.root.hidden = record === null;
    best.value.textContent = String(record ?? "");
  }

  return { root, draw };
}

/**
 * Turns the whole panel around an element from light to dark, or back.
 * @param {HTMLElement} element
 */
function switchTheme(element) {
  const isDark = getComputedStyle(element).colorScheme === "dark";
  element.closest(".msw-panel")?.setAttribute("data-msw-theme", isDark ? "light" : "dark");
}
