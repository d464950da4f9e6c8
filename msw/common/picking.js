/** Picking a cell of a grid: by mouse, by touch or by keyboard. */
import { isForLab } from "./keys.js";

/** @import { Grid } from "./grid.js" */
/** @import { Place } from "./shape.js" */

/**
 * `secondary` means a right-click, a shift-click, a long touch or the F key.
 * @typedef {(row: number, col: number, secondary: boolean) => void} OnPick
 */

const LONG_PRESS_MS = 450;
const LONG_PRESS_SLACK_PX = 10;
const PRIMARY_BUTTON = 0;
const TEXT_FIELDS = "textarea, [contenteditable], input:not([type=number], [type=range])";
const PRIMARY_KEYS = ["Enter", " "];
const SECONDARY_KEYS = ["f", "F"];
/** @type {Record<string, {down: number, right: number}>} */
const ARROWS = {
  ArrowUp: { down: -1, right: 0 },
  ArrowDown: { down: 1, right: 0 },
  ArrowLeft: { down: 0, right: -1 },
  ArrowRight: { down: 0, right: 1 },
};

/**
 * @param {HTMLElement} root
 * @param {OnPick} onPick
 */
export function pickByPointer(root, onPick) {
  // One press picks once, though a touch screen follows a long press with a menu and a click.
  let pressIsSpent = false;

  /**
   * @param {Event} event
   * @param {boolean} secondary
   */
  function pick(event, secondary) {
    const cell = cellUnder(event);
    if (!cell) return;
    const { row, col } = placeOfCell(cell);
    onPick(row, col, secondary);
  }

  onLongPress(root, (event) => {
    pressIsSpent = true;
    pick(event, true);
  });
  root.addEventListener("pointerdown", () => {
    pressIsSpent = false;
  });
  root.addEventListener("click", (event) => {
    if (!pressIsSpent) pick(event, event.shiftKey);
    pressIsSpent = false;
  });
  root.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (!pressIsSpent) pick(event, true);
    pressIsSpent = /** @type {PointerEvent} */ (event).pointerType === "touch";
  });
  root.addEventListener("mousedown", (event) => {
    // Or else a shift-click would make JupyterLab select a range of notebook cells.
    if (event.shiftKey) event.stopPropagation();
  });
}

/**
 * Calls `action` with the event that began a press, once that has been held still for a while.
 * A mouse has a right button for this, so its slow click is still a click.
 * @param {HTMLElement} root
 * @param {(event: PointerEvent) => void} action
 */
function onLongPress(root, action) {
  let timer = 0;
  let start = { x: 0, y: 0 };
  const cancel = () => clearTimeout(timer);

  root.addEventListener("pointerdown", (event) => {
    cancel();
    start = { x: event.clientX, y: event.clientY };
    if (event.pointerType === "mouse" || event.button !== PRIMARY_BUTTON) return;
    timer = setTimeout(() => action(event), LONG_PRESS_MS);
  });
  root.addEventListener("pointermove", (event) => {
    const distance = Math.hypot(event.clientX - start.x, event.clientY - start.y);
    if (distance > LONG_PRESS_SLACK_PX) cancel();
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave", "contextmenu"]) {
    root.addEventListener(type, cancel);
  }
}

/**
 * The arrows move over the grid, and stop at its edge. Enter, Space and F pick.
 * @param {Grid} grid
 * @param {OnPick} onPick
 */
export function pickByKeys({ root, cells, shape }, onPick) {
  root.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || isForLab(event)) return;
    const cell = cellUnder(event);
    if (!cell) {
      enterByArrow(event, cells);
      return;
    }

    const { row, col } = placeOfCell(cell);
    if (event.key in ARROWS) {
      const { down, right } = ARROWS[event.key];
      const next = { row: row + down, col: col + right };
      if (shape.contains(next)) cells[shape.indexOf(next)].focus();
    } else if (PRIMARY_KEYS.includes(event.key)) {
      onPick(row, col, false);
    } else if (SECONDARY_KEYS.includes(event.key)) {
      onPick(row, col, true);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  });
}

/**
 * While the grid as a whole has the focus, an arrow leads back to the cell that had it last.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} cells
 */
function enterByArrow(event, cells) {
  if (!(event.key in ARROWS)) return;
  cells.find((cell) => cell.tabIndex === 0)?.focus();
  event.preventDefault();
  event.stopPropagation();
}

/**
 * F picks the cell under the mouse, wherever the focus is. Once the keyboard has moved the focus
 * to another cell, F is for that one, until the mouse moves again.
 * @param {HTMLElement} root
 * @param {OnPick} onPick
 */
export function pickUnderMouse(root, onPick) {
  /** @type {HTMLElement | null} */
  let pointed = null;

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!pointed?.isConnected) return pointAt(null);
    const isTyping = /** @type {Element} */ (event.target).closest(TEXT_FIELDS);
    if (!SECONDARY_KEYS.includes(event.key) || isForLab(event) || isTyping) return;
    event.preventDefault();
    event.stopPropagation();
    const { row, col } = placeOfCell(pointed);
    onPick(row, col, true);
  }

  /** @param {HTMLElement | null} cell */
  function pointAt(cell) {
    pointed = cell;
    if (cell) window.addEventListener("keydown", onKey, { capture: true });
    else window.removeEventListener("keydown", onKey, { capture: true });
  }

  root.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse") pointAt(cellUnder(event));
  });
  root.addEventListener("pointerover", (event) => {
    if (pointed) pointAt(cellUnder(event)); // the page scrolled under a still mouse
  });
  root.addEventListener("pointerleave", () => pointAt(null));
  root.addEventListener("focusin", (event) => {
    if (cellUnder(event) !== pointed) pointAt(null);
  });
}

/**
 * Tab stops at only one cell of a grid: the last that had the focus.
 * @param {Grid} grid
 */
export function keepOneTabStop({ root, cells }) {
  let tabStop = cells[0];
  tabStop.tabIndex = 0;
  root.addEventListener("focusin", (event) => {
    tabStop.tabIndex = -1;
    tabStop = cellUnder(event) ?? tabStop;
    tabStop.tabIndex = 0;
  });
}

/**
 * The cell that an event happened on, or null if that was an axis.
 * @param {Event} event
 */
function cellUnder(event) {
  return /** @type {Element} */ (event.target).closest("button");
}

/**
 * @param {HTMLElement} cell
 * @returns {Place}
 */
function placeOfCell(cell) {
  return { row: Number(cell.dataset.row), col: Number(cell.dataset.col) };
}
