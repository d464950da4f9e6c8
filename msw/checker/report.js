/** A report's widget: its page, a button for the stepper, and help one rung at a time. */
import { button, make } from "../common/dom.js";
import { Link } from "../common/link.js";
import { follow, nextWidget } from "../common/widget.js";
import { hintFolds, keepHintsOpen } from "./hints.js";
import { createLadder } from "./ladder.js";

/** @import { Widget } from "../common/widget.js" */
/** @import { Words } from "../common/words.js" */
/** @import { Opened, Rungs } from "./ladder.js" */
/** @import { Outcome } from "./puzzle.js" */

/**
 * What the kernel sends. Only the last two change.
 * @typedef {object} ReportData
 * @property {Words} words
 * @property {string} page HTML from `report.jinja`, which escapes all that a student wrote
 * @property {number} hintCount
 * @property {boolean} canWatch whether there is a failing case to open in the stepper
 * @property {Rungs} rungs
 * @property {Opened} opened read once, when the report is drawn
 * @property {Outcome | null} outcome of the puzzle's last run
 */

/** @param {Widget} widget */
function render({ model, el }) {
  /** @type {ReportData} */
  const { words, page, hintCount, canWatch, rungs, opened } = model.get("data");
  const link = new Link({ model, el }, showLink);

  const card = make("div");
  card.innerHTML = page;
  const folds = hintFolds(card, hintCount, words);
  keepHintsOpen(folds, opened.hints, (count) => link.tell({ do: "hints", count }));

  const stepper = nextWidget(el);

  function watch() {
    if (link.send({ do: "watch" })) stepper.scrollTo();
  }

  function showLink() {
    watchButton.ariaDisabled = String(link.state !== "live");
  }

  const ladder = createLadder(rungs, { words, opened, link });
  const watchButton = button(words.watch, watch);
  showLink();
  const buttons = make("div", "msw-bar");
  if (canWatch) buttons.append(watchButton);
  buttons.append(ladder.moreButton);

  el.append(card, make("div", "msw msw-help", ladder.root, link.notice, buttons));
  const showOutcome = () => ladder.showOutcome(model.get("data").outcome);
  showOutcome();
  const stopFollowing = follow(model, el, showOutcome);
  return () => {
    stepper.close();
    ladder.close();
    link.close();
    stopFollowing();
  };
}

export default { render };
