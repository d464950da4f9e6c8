/** The one grid of buttons, for the game and the stepper alike. It knows no rules. */
import { fill, icon, isForLab, make } from "./dom.js";

/**
 * How a cell looks. `marks` are CSS classes without their prefix, and `said` is for screen readers.
 * @typedef {object} Look
 * @property {"hidden" | "flag" | "open" | "exploded"} state
 * @property {string} text
 * @property {string} said
 * @property {boolean} [mine]
 * @property {string[]} [marks]
 * @property {string} [ring]
 */

const LONG_PRESS_MS = 450;
const LONG_PRESS_SLACK_PX = 10;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {number} rows
 * @param {number} cols
 * @param {import("./dom.js").Words} words
 * @param {(row: number, col: number, second: boolean) => void} onPick
 *   `second` means a right-click, a shift-click, a long press or the F key
 */
export function createGrid(rows, cols, words, onPick) {
  const root = make("div", "msw-board");
  root.style.cssText = `--rows:${rows};--cols:${cols}`;
  root.role = "group";
  root.ariaLabel = words.grid;
  root.dataset.jpSuppressContextMenu = "";
  const axis = (/** @type {number} */ n) => make("span", "msw-axis", String(n));
  root.append(
    make("div", "msw-line", make("span", "msw-axis"), ...[...Array(cols).keys()].map(axis)),
  );
  /** @type {HTMLButtonElement[]} */
  const cells = [];
  for (let row = 0; row < rows; row++) {
    const line = root.appendChild(make("div", "msw-line", axis(row)));
    for (let col = 0; col < cols; col++) {
      const cell = line.appendChild(document.createElement("button"));
      cell.setAttribute("data-row", String(row));
      cell.setAttribute("data-col", String(col));
      cell.tabIndex = cells.length ? -1 : 0;
      cells.push(cell);
    }
  }
  listen(root, cells, cols, onPick);

  const rowNames = [...Array(rows).keys()].map((n) => fill(words.row, { n }));
  const colNames = [...Array(cols).keys()].map((n) => fill(words.col, { n }));
  /** @type {string[]} */
  const painted = [];
  /**
   * @param {number} index
   * @param {Look} look
   */
  function paint(index, look) {
    const key = `${look.state}|${look.text}|${look.mine}|${look.marks}|${look.ring}`;
    if (painted[index] === key) return;
    painted[index] = key;
    const cell = cells[index];
    dress(cell, look);
    cell.ariaLabel = `${rowNames[Math.floor(index / cols)]}, ${colNames[index % cols]}: ${look.said}`;
  }
  return { root, cells, paint };
}

/**
 * @param {HTMLElement} cell
 * @param {Look} look
 */
function dress(cell, { state, text, mine, marks = [], ring }) {
  const classes = `msw-cell msw-n${text}${marks.map((mark) => ` msw-${mark}`).join("")}`;
  if (cell.className !== classes) cell.className = classes;
  cell.setAttribute("data-state", state);
  cell.toggleAttribute("data-mine", Boolean(mine));
  if (ring) cell.setAttribute("data-ring", ring);
  else cell.removeAttribute("data-ring");
  const icons = state === "flag" ? ["flag"] : mine && !text ? ["mine"] : [];
  if (marks.includes("wrong")) icons.push("cross");
  if (icons.length) cell.replaceChildren(...icons.map(icon));
  else if (text || cell.firstChild) cell.textContent = text;
}

/**
 * A legend: sample cells with their meanings.
 * @param {Look[]} looks
 */
export function legend(looks) {
  const keys = looks.map((look) => {
    const sample = make("span");
    dress(sample, look);
    sample.classList.add(`msw-as-${look.state}`);
    sample.classList.toggle("msw-as-mine", Boolean(look.mine));
    sample.removeAttribute("data-state"); // those two attributes are for real cells only
    sample.removeAttribute("data-mine");
    return make("span", "msw-key", sample, look.said);
  });
  return make("div", "msw-legend", ...keys);
}

/**
 * @param {HTMLElement} root
 * @param {HTMLButtonElement[]} cells
 * @param {number} cols
 * @param {(row: number, col: number, second: boolean) => void} onPick
 */
function listen(root, cells, cols, onPick) {
  let [tabStop] = cells;
  let timer = 0;
  let flagged = false; // by this press already: a touch screen also sends a menu and a click
  let down = { x: 0, y: 0 };

  const target = (/** @type {Event} */ event) =>
    /** @type {Element} */ (event.target).closest("button");
  const place = (/** @type {HTMLElement} */ cell) => [
    Number(cell.dataset.row),
    Number(cell.dataset.col),
  ];
  const pick = (/** @type {HTMLElement | null} */ cell, /** @type {boolean} */ second) => {
    if (cell) onPick(place(cell)[0], place(cell)[1], second);
  };

  root.addEventListener("pointerdown", (event) => {
    const cell = target(event);
    flagged = false;
    down = { x: event.clientX, y: event.clientY };
    clearTimeout(timer);
    if (event.button !== 0) return;
    timer = window.setTimeout(() => {
      flagged = true;
      pick(cell, true);
    }, LONG_PRESS_MS);
  });
  root.addEventListener("pointermove", ({ clientX, clientY }) => {
    if (Math.hypot(clientX - down.x, clientY - down.y) > LONG_PRESS_SLACK_PX) clearTimeout(timer);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    root.addEventListener(type, () => clearTimeout(timer));
  }
  // Or else a shift-click would make JupyterLab select a range of notebook cells.
  root.addEventListener("mousedown", (event) => event.shiftKey && event.stopPropagation());
  root.addEventListener("click", (event) => {
    if (!flagged) pick(target(event), event.shiftKey);
    flagged = false;
  });
  root.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    clearTimeout(timer);
    if (!flagged) pick(target(event), true);
    flagged = /** @type {PointerEvent} */ (event).pointerType === "touch";
  });
  root.addEventListener("focusin", (event) => {
    tabStop.tabIndex = -1;
    tabStop = target(event) ?? tabStop;
    tabStop.tabIndex = 0;
  });
  root.addEventListener("keydown", (event) => {
    const cell = target(event);
    if (!cell || event.defaultPrevented || isForLab(event)) return;
    const [row, col] = place(cell);
    const arrow = ARROWS[event.key];
    if (arrow) {
      if (col + arrow[1] >= 0 && col + arrow[1] < cols) {
        cells[(row + arrow[0]) * cols + col + arrow[1]]?.focus();
      }
    } else if (["Enter", " ", "f", "F"].includes(event.key)) {
      pick(cell, event.key.toLowerCase() === "f");
    } else return;
    event.preventDefault();
    event.stopPropagation();
  });
}
