/** News of the student's functions. */
import { button, make } from "../common/dom.js";

/** @import { View } from "./view.js" */

const KNOWN_FROM_THE_START = "place_mines";

/**
 * A note on the mines stands above the cells. The others come in the middle of a game, and stand
 * below, where they cannot push the cells away from under the mouse.
 * @param {(role: string) => void} watch opens one of the student's functions in the stepper
 */
export function createNotes(watch) {
  const above = make("div");
  const below = make("div");

  /** @param {View} view */
  function draw(view) {
    above.replaceChildren();
    below.replaceChildren();
    if (view.banner) below.append(make("div", "msw-banner", view.banner));
    for (const [role, text] of view.notes) {
      const note = make("div", "msw-note", `${text} `);
      if (role) note.append(button(view.words.watch, () => watch(role)));
      const place = role === KNOWN_FROM_THE_START ? above : below;
      place.append(note);
    }
  }

  return { above, below, draw };
}
