/** Keeps count of the open hints. The page folds them by itself, each inside the one before. */
import { fill } from "../common/words.js";

/** @import { Words } from "../common/words.js" */

/**
 * The hints' folds, in order. The page has other folds too.
 * @param {HTMLElement} card
 * @param {number} total
 * @param {Words} words
 */
export function hintFolds(card, total, words) {
  const titles = Array.from({ length: total }, (_, index) =>
    fill(words.hint, { number: index + 1, total }),
  );
  return [...card.querySelectorAll("details")].filter((fold) =>
    titles.includes(fold.querySelector("summary")?.textContent ?? ""),
  );
}

/**
 * @param {HTMLDetailsElement[]} folds
 * @param {number} count how many to open now
 * @param {(count: number) => void} onChange
 */
export function keepHintsOpen(folds, count, onChange) {
  for (const [index, fold] of folds.entries()) {
    fold.open = index < count;
    fold.addEventListener("toggle", () => onChange(hintsInSight(folds)));
  }
}

/**
 * A closed hint hides all those inside it.
 * @param {{open: boolean}[]} folds
 */
export function hintsInSight(folds) {
  const firstClosed = folds.findIndex((fold) => !fold.open);
  return firstClosed === -1 ? folds.length : firstClosed;
}
