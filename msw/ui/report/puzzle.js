/** The solution's lines, shuffled, to put in order by mouse or keyboard. */
import { button, fill, make } from "../common/dom.js";

/**
 * @param {{lines: string[], order: number[]}} puzzle the first line stays where it is
 * @param {import("../common/dom.js").Words} words
 */
export function createPuzzle({ lines, order }, words) {
  const list = make("ol", "msw-puzzle");
  const verdict = make("p");
  verdict.role = "status";
  /** @type {Element | null} */
  let dragged = null;

  function judge() {
    const texts = [...list.querySelectorAll("code")].map((code) => code.textContent);
    const wrong = texts.findIndex((text, index) => text !== lines[index + 1]);
    const progress = fill(words.puzzle_progress, { right: wrong, total: texts.length });
    verdict.textContent = wrong < 0 ? words.puzzle_done : progress;
    for (const [index, item] of [...list.children].entries()) {
      item.classList.toggle("msw-placed", wrong < 0 || index < wrong);
    }
  }

  for (const index of order) {
    // The neighbor moves, and not the item itself, which would lose the keyboard's focus.
    const up = () => item.previousElementSibling && item.after(item.previousElementSibling);
    const down = () => item.nextElementSibling && item.before(item.nextElementSibling);
    const arrows = [button(words.up, up, "up"), button(words.down, down, "down")];
    /** @type {HTMLLIElement} */
    const item = list.appendChild(make("li", "", ...arrows, make("code", "", lines[index])));
    for (const arrow of arrows) arrow.tabIndex = -1;
    item.tabIndex = 0;
    item.draggable = true;
    item.addEventListener("keydown", (event) => {
      const move = { ArrowUp: up, ArrowDown: down }[event.key];
      if (!move) return;
      event.preventDefault();
      move();
    });
    item.addEventListener("dragstart", () => {
      dragged = item;
    });
    item.addEventListener("dragover", (event) => event.preventDefault());
    item.addEventListener("drop", (event) => {
      event.preventDefault();
      if (!dragged || dragged === item) return;
      const items = [...list.children];
      item[items.indexOf(dragged) < items.indexOf(item) ? "after" : "before"](dragged);
    });
  }
  for (const type of ["click", "keydown", "drop"]) list.addEventListener(type, judge);
  judge();
  return [make("p", "", words.puzzle_help), make("code", "msw-heading", lines[0]), list, verdict];
}
