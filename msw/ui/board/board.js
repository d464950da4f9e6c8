/** The game's widget. It draws each view that `view.py` sends, and reports clicks. */
import { make } from "../common/dom.js";
import { follow } from "../common/widget.js";
import { createCells } from "./cells.js";
import { createClock } from "./clock.js";
import { notesOf } from "./notes.js";
import { offerTime } from "./records.js";
import { createSpeaker } from "./sound.js";
import { createStatusBar } from "./status.js";

/** @import { Widget } from "../common/widget.js" */
/** @import { View } from "./view.js" */

/** @param {Widget} widget */
function render({ model, el }) {
  /** @type {View} */
  let view = model.get("data");
  const { words } = view;

  const clock = createClock(words);
  const speaker = createSpeaker(words);
  const statusBar = createStatusBar(words, clock.root, speaker.root);
  const message = make("div", "msw-message");
  message.role = "status";
  const cells = createCells(words, (row, col, secondary) => {
    model.send({ do: secondary ? "flag" : "open", row, col });
  });
  const notes = make("div");
  el.append(make("div", "msw msw-game", statusBar.root, message, cells.root, notes));

  /** @param {string} role */
  function watch(role) {
    model.send({ do: "watch", role });
  }

  function draw() {
    const before = view;
    view = model.get("data");
    if (view.status === "won" && view.ranked && view.level) offerTime(view.level, view.seconds);

    clock.set(view);
    cells.draw(before, view);
    notes.replaceChildren(...notesOf(view, watch));
    statusBar.draw(view);
    message.textContent = words[view.message];
    message.dataset.kind = view.message;
    speaker.announce(before, view);
  }

  const stopFollowing = follow(model, el, draw);
  return () => {
    clock.stop();
    stopFollowing();
  };
}

export default { render };
