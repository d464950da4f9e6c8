/** What stands under the cells: a lost game's legend, and news of the student's functions. */
import { button, make } from "../common/dom.js";
import { legend } from "../common/look.js";
import { looksOfLoss } from "./view.js";

/** @import { View } from "./view.js" */

/**
 * @param {View} view
 * @param {(role: string) => void} watch opens one of the student's functions in the stepper
 */
export function notesOf(view, watch) {
  const parts = [];
  if (view.status === "lost") parts.push(legend(looksOfLoss(view)));
  if (view.banner) parts.push(make("div", "msw-banner", view.banner));
  for (const [role, text] of view.notes) {
    const note = make("div", "msw-note", `${text} `);
    if (role) note.append(button(view.watch, () => watch(role)));
    parts.push(note);
  }
  return parts;
}
