/** The end of a game, on the board: a plaque beside the cells, so that it hides none of them. */
import { make } from "../common/dom.js";
import { legend } from "../common/look.js";
import { looksOfEnding } from "./view.js";

/** @import { View } from "./view.js" */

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
