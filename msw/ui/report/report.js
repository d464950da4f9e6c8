/** A report's widget: its page, a button for the stepper, and help one rung at a time. */
import { button, make } from "../common/dom.js";
import { follow } from "../common/widget.js";
import { createLadder } from "./ladder.js";

/** @import { Widget } from "../common/widget.js" */
/** @import { Words } from "../common/words.js" */
/** @import { Rungs } from "./ladder.js" */

/**
 * What the kernel sends. It never changes.
 * @typedef {object} ReportData
 * @property {Words} words
 * @property {string} page HTML from `report.jinja`, which escapes all that a student wrote
 * @property {boolean} canWatch whether there is a failing case to open in the stepper
 * @property {Rungs} rungs
 */

/** @param {Widget} widget */
function render({ model, el }) {
  /** @type {ReportData} */
  const { words, page, canWatch, rungs } = model.get("data");

  const card = make("div");
  card.innerHTML = page;

  const ladder = createLadder(rungs, words);
  const buttons = make("div", "msw-bar");
  if (canWatch) buttons.append(button(words.watch, () => model.send({ do: "watch" })));
  buttons.append(ladder.moreButton);

  el.append(card, make("div", "msw msw-help", ladder.root, buttons));
  return follow(model, el, () => {});
}

export default { render };
