/** The line above the cells: what to do or how the game ended, and why something did not happen. */
import { make } from "../common/dom.js";
import { bestTime } from "./records.js";

/** @import { View } from "./view.js" */

export function createMessage() {
  const root = make("div", "msw-message");
  root.role = "status";

  /** @param {View} view */
  function draw(view) {
    const remark = remarkOf(view);
    root.dataset.kind = view.message;
    root.replaceChildren();
    if (view.status !== "playing" || !remark) root.append(view.words[view.message]);
    if (remark) root.append(" ", make("span", "msw-remark", remark));
  }

  return { root, draw };
}

/**
 * Only the browser can tell that it failed to keep a time.
 * @param {View} view
 */
function remarkOf({ remark, status, ranked, level, words }) {
  if (remark) return remark;
  const earnedTime = status === "won" && ranked;
  return earnedTime && level && bestTime(level) === null ? words.no_best_storage : "";
}
