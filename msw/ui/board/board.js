/** The game's widget. It draws what `view.py` sends, and reports clicks. */
import { button, counter, follow, icon, make } from "../common/dom.js";
import { playSound, spread } from "./effects.js";
import { createGrid, legend } from "../common/grid.js";
import { bestTime, offerTime } from "./records.js";

/**
 * @typedef {object} View
 * @property {import("../common/dom.js").Words} words
 * @property {[number, number]} shape
 * @property {string} faces one word a cell: "#" hidden, "F" flag, "X" exploded, or else a number
 * @property {number[]} mines those that are shown
 * @property {[number, number] | null} origin of the last flood
 * @property {string} status
 * @property {string} message
 * @property {number} guess
 * @property {number} unknown
 * @property {number} flags
 * @property {number} seconds
 * @property {boolean} ticking
 * @property {string | null} level
 * @property {boolean} ranked
 * @property {string} banner
 * @property {[string | null, string][]} notes each with the function to watch, if any
 * @property {string} watch
 */

const CLOCK_MS = 250;
/** @type {WeakMap<View, number>} when each view arrived, so that a board shown twice agrees */
const arrivals = new WeakMap();

/**
 * @param {string} face
 * @param {boolean} mine
 * @param {boolean} lost
 * @param {import("../common/dom.js").Words} words
 * @returns {import("../common/grid.js").Look}
 */
function lookOf(face, mine, lost, words) {
  if (face === "#")
    return { state: "hidden", text: "", mine, said: mine ? words.mine : words.hidden };
  if (face === "X") return { state: "exploded", text: "", mine, said: words.exploded };
  if (face !== "F") return { state: "open", text: face === "0" ? "" : face, said: face };
  if (lost && !mine) return { state: "flag", text: "", marks: ["wrong"], said: words.wrong_flag };
  return {
    state: "flag",
    text: "",
    mine,
    said: mine ? `${words.flag}, ${words.mine}` : words.flag,
  };
}

/** @param {HTMLElement} root */
function switchTheme(root) {
  const dark = getComputedStyle(root).colorScheme === "dark";
  const panel = /** @type {HTMLElement} */ (root.closest(".msw-panel") ?? root);
  panel.dataset.mswTheme = dark ? "light" : "dark";
}

/** @param {{model: import("../common/dom.js").Model, el: HTMLElement}} widget */
function render({ model, el }) {
  /** @type {View} */
  let view = model.get("data");
  const { words } = view;
  /** @type {ReturnType<typeof createGrid> | undefined} */
  let grid;
  let muted = true;

  const [guess, unknown, flags, time, best] = ["guess", "unknown", "flags", "time", "best"].map(
    (word) => counter(words[word]),
  );
  const sound = button(words.sound, switchSound, "muted");
  sound.ariaPressed = "false";
  const theme = button(words.theme, () => switchTheme(root), "theme");
  const counters = [guess, unknown, flags, time, best].map((item) => item.root);
  const status = make("div", "msw-status", ...counters, sound, theme);
  const message = make("div", "msw-message");
  message.role = "status";
  const frame = make("div", "msw-frame");
  const below = make("div");
  const root = el.appendChild(make("div", "msw msw-game", status, message, frame, below));

  function switchSound() {
    muted = !muted;
    sound.ariaPressed = String(!muted);
    sound.replaceChildren(icon(muted ? "muted" : "sound"));
  }

  function tick() {
    const since = view.ticking ? (performance.now() - (arrivals.get(view) ?? 0)) / 1000 : 0;
    const text = String(Math.floor(view.seconds + since));
    if (time.value.textContent !== text) time.value.textContent = text;
  }

  /** @param {View} before */
  function drawCells(before) {
    const [rows, cols] = view.shape;
    const same = grid && String(before.shape) === String(view.shape);
    if (!grid || !same) {
      grid = createGrid(rows, cols, words, (row, col, second) =>
        model.send({ do: second ? "flag" : "open", row, col }),
      );
      frame.replaceChildren(grid.root);
    }
    const mines = new Set(view.mines);
    const opened = new Set();
    const earlier = before.faces.split(" ");
    for (const [index, face] of view.faces.split(" ").entries()) {
      const look = lookOf(face, mines.has(index), view.status === "lost", words);
      grid.paint(index, look);
      if (same && look.state === "open" && earlier[index] === "#") opened.add(index);
    }
    if (view.origin)
      spread(grid.root, grid.cells, opened, view.origin[0] * cols + view.origin[1], cols);
  }

  function drawNotes() {
    const notes = view.notes.map(([role, text]) => {
      const watch = role ? [button(view.watch, () => model.send({ do: "watch", role }))] : [];
      return make("div", "msw-note", `${text} `, ...watch);
    });
    const keys = [
      lookOf("#", true, true, words),
      lookOf("X", true, true, words),
      lookOf("F", false, true, words),
    ];
    below.replaceChildren(
      ...(view.status === "lost" ? [legend(keys)] : []),
      ...(view.banner ? [make("div", "msw-banner", view.banner)] : []),
      ...notes,
    );
  }

  function draw() {
    const before = view;
    view = model.get("data");
    if (!arrivals.has(view)) arrivals.set(view, performance.now());
    drawCells(before);
    drawNotes();
    if (view.level && view.ranked && view.status === "won") offerTime(view.level, view.seconds);
    const record = view.level ? bestTime(view.level) : null;
    best.root.hidden = record === null;
    best.value.textContent = String(record ?? "");
    guess.value.textContent = String(view.guess);
    unknown.value.textContent = String(view.unknown);
    flags.value.textContent = String(view.flags);
    message.textContent = words[view.message];
    message.dataset.kind = view.message;
    tick();
    if (muted) return;
    if (view.status !== before.status && view.status !== "playing") playSound(view.status);
    else if (view.guess > before.guess) playSound("open");
    else if (view.flags < before.flags) playSound("flag");
  }

  const clock = setInterval(tick, CLOCK_MS);
  const stop = follow(model, el, draw);
  return () => {
    clearInterval(clock);
    stop();
  };
}

export default { render };
