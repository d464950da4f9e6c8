/** The end of a game, and advice. Each stands beside the cells, so that it hides and moves none. */
import { make } from "../common/dom.js";
import { legend } from "../common/look.js";
import { looksOfEnding, looksOfHint } from "./view.js";

/** @import { View } from "./view.js" */

const CELL_NAME = /(\(\d+, \d+\))/;

export function createEnding() {
  const root = make("div", "msw-ending");

  /** @param {View} view */
  function draw(view) {
    root.hidden = view.status === "playing";
    if (root.hidden) {
      root.replaceChildren();
    } else {
      root.dataset.status = view.status;
      // CSS shows the word. As text, a screen reader would say it again after the message.
      root.dataset.word = view.words[`${view.message}_word`];
      root.replaceChildren(legend(looksOfEnding(view)));
    }
  }

  return { root, draw };
}

export function createAdvice() {
  const sentence = make("div");
  sentence.role = "status";
  const root = make("div", "msw-advice");

  /** @param {View} view */
  function draw(view) {
    root.hidden = !view.advice;
    root.replaceChildren(sentence, legend(looksOfHint(view)));
    if (sentence.textContent === view.advice) return;
    const pieces = view.advice.split(CELL_NAME);
    sentence.replaceChildren(
      ...pieces.map((text) => (CELL_NAME.test(text) ? make("b", "", text) : text)),
    );
    const wasAskedHere = root.closest(".msw-game")?.querySelector('[data-do="hint"]:focus');
    if (wasAskedHere) root.scrollIntoView({ block: "nearest" });
  }

  return { root, draw };
}
