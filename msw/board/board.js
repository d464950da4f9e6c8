/** The game's widget. It draws each view that `view.py` sends, and reports clicks. */
import { make } from "../common/dom.js";
import { Link } from "../common/link.js";
import { follow, nextWidget } from "../common/widget.js";
import { onArrival, showWhole } from "./arrival.js";
import { createCells } from "./cells.js";
import { createClock } from "./clock.js";
import { createControls } from "./controls.js";
import { createMessage } from "./message.js";
import { createNotes } from "./notes.js";
import { offerTime } from "./records.js";
import { createSpeaker } from "./sound.js";
import { createStatusBar } from "./status.js";

/** @import { Widget } from "../common/widget.js" */
/** @import { View } from "./view.js" */

/** @param {Widget} widget */
function render(widget) {
  const { model, el } = widget;
  /** @type {View} */
  let view = model.get("data");
  const { words } = view;
  const link = new Link(widget, drawLink);

  const clock = createClock(words, () => link.tell({ do: "tell_time" }));
  const speaker = createSpeaker(words);
  const statusBar = createStatusBar(words, clock.root, speaker.root);
  const message = createMessage();
  const notes = createNotes((role) => send({ do: "watch", role }));
  const cells = createCells(words, (row, col, secondary) => {
    link.send({ do: secondary ? "flag" : "open", row, col });
  });
  const controls = createControls(view, send, cells.focus);
  const headline = make("div", "msw-headline", message.root, link.notice);
  const game = make("div", "msw msw-game", controls.above, statusBar.root, notes.above, headline);
  game.append(cells.root, notes.below, controls.below);
  el.append(game);
  const stepper = nextWidget(el);

  /** @param {{do: string, role?: string}} request */
  function send(request) {
    if (link.send(request) && ["replay", "watch"].includes(request.do)) stepper.scrollTo();
  }

  function draw() {
    const before = view;
    view = model.get("data");
    if (view.status === "won" && view.ranked && view.level) offerTime(view.level, view.seconds);

    // The first view may have waited in the kernel for minutes, as after a reload.
    if (view === before && view.ticking) clock.askForTime();
    else clock.set(view);
    cells.draw(before, view);
    controls.draw(view);
    notes.draw(view);
    statusBar.draw(view);
    message.draw(view);
    speaker.announce(before, view);
  }

  function drawLink() {
    const wasGone = game.dataset.link === "gone";
    game.dataset.link = link.state;
    if (link.state === "gone") clock.stop();
    else if (wasGone && view.ticking) clock.askForTime();
  }

  const stopFollowing = follow(model, el, draw);
  drawLink();
  const stopArriving = onArrival(game, () => {
    drawLink();
    showWhole(game);
  });
  return () => {
    clock.stop();
    link.close();
    stopFollowing();
    stepper.close();
    stopArriving();
  };
}

export default { render };
