/** Draws one run at one step: the sentence, the board, the queue, the source and the variables. */
import { counter, make } from "../common/dom.js";
import { Grid } from "../common/grid.js";

const SHOWN_AT_EACH_END = 5;
/** @type {Record<string, [string, string]>} the words for the two ends of the row */
const ENDS = { queue: ["front", "rear"], stack: ["bottom", "top"], recursion: ["bottom", "top"] };

/**
 * @param {import("./film.js").Scene} scene
 * @param {import("../common/words.js").Words} words
 * @param {(row: number, col: number) => void} onPick
 */
export function createStage(scene, words, onPick) {
  const grid = scene.rows ? new Grid(scene.rows, scene.cols, words, onPick) : null;
  const numbers = new Map(scene.cells.map(([row, col], cell) => [`${row},${col}`, cell]));
  const counts = new Map(scene.faces);
  const rings = new Map(scene.rings);
  const mines = new Set(scene.mines);
  const kind = scene.row?.kind ?? "";

  const sentence = make("div", "msw-sentence");
  sentence.role = "status";
  const lines = scene.source.map((text) => make("div", "msw-code", text || " "));
  const source = make("div", "msw-source", ...lines);
  source.style.setProperty("--letters", String(Math.max(...scene.source.map((t) => t.length), 1)));
  const variables = make("div", "msw-variables");
  const queue = make("div", "msw-queue");
  const taken = counter(words.taken);
  const longest = counter(ENDS[kind]?.[1] === "top" ? words.tallest : words.longest);
  const counters = make("div", "msw-counters", taken.root, longest.root);
  queue.hidden = longest.root.hidden = !scene.row;
  counters.hidden = !scene.takes;
  const frame = make("div", "msw-frame", ...(grid ? [grid.root] : []));
  frame.hidden = !grid;
  const code = make("div", "msw-listing", source, variables);
  const root = make("div", "msw-stage", sentence, frame, code, queue, counters);
  root.dataset.title = scene.title;

  /**
   * @param {import("./film.js").Film} film
   * @param {{teszt: boolean, rings: boolean}} show
   */
  function drawBoard(film, show) {
    const waiting = new Set(kind === "result" ? [] : film.row);
    const unstarted = film.taken === 0;
    for (let index = 0; grid && index < grid.cells.length; index++) {
      const cell = numbers.get(`${Math.floor(index / scene.cols)},${index % scene.cols}`) ?? -2;
      const marks = Object.keys(film.pointers).filter((layer) => film.pointers[layer] === cell);
      if (waiting.has(cell)) marks.push("waiting");
      if (film.layers.wrapped?.has(cell)) marks.push("wrapped");
      if (cell === scene.start && unstarted) marks.push("start");
      const open = Boolean(film.layers.opened?.has(cell));
      const known = open || marks.includes("current") || waiting.has(cell);
      const mine =
        film.layers.mine?.has(cell) || (mines.has(cell) && (show.teszt || scene.showMines || open));
      const count = known ? String(counts.get(cell) ?? "") : "";
      const ring = show.rings && known ? rings.get(cell) : undefined;
      if (Number(ring) % 2) marks.push("odd");
      const text = mine
        ? ""
        : (film.faces.get(cell) ?? (count === "0" && !marks.includes("current") ? "" : count));
      const states = [mine ? "mine" : open ? "opened" : "hidden", ...marks].map(
        (key) => words[key],
      );
      const said = [count, ...states].filter(Boolean).join(", ");
      grid.paint(index, { state: open ? "open" : "hidden", text, mine, marks, ring, said });
    }
  }

  /** @param {import("./film.js").Film} film */
  function drawQueue(film) {
    const chip = (/** @type {number} */ cell) => make("span", "msw-chip", film.name(cell));
    const end = (/** @type {string} */ word) => make("span", "msw-end", words[word] ?? "");
    const spare = film.row.length - 2 * SHOWN_AT_EACH_END;
    const chips =
      spare > 2
        ? [
            ...film.row.slice(0, SHOWN_AT_EACH_END).map(chip),
            make("span", "msw-end", `… ${spare} …`),
            ...film.row.slice(-SHOWN_AT_EACH_END).map(chip),
          ]
        : film.row.map(chip);
    const [first, last] = ENDS[kind] ?? ["", ""];
    const row = chips.length ? [end(first), ...chips, end(last)] : [end("empty")];
    queue.replaceChildren(make("span", "msw-name", scene.row?.name ?? ""), ...row);
  }

  /** @param {import("./film.js").Film} film */
  function drawCode(film) {
    source.querySelector(".msw-now")?.classList.remove("msw-now");
    const line = lines[scene.steps[film.at][0]];
    line?.classList.add("msw-now");
    const top = line ? line.offsetTop - source.scrollTop : 0;
    if (top < 0 || top > source.clientHeight - (line?.offsetHeight ?? 0)) {
      source.scrollTop += top - source.clientHeight / 2;
    }
    const known = [...(film.calls.at(-1) ?? [])];
    variables.replaceChildren(
      ...known.map(([name, value]) => make("span", "", `${name} = `, make("b", "", value))),
    );
  }

  /**
   * @param {import("./film.js").Film} film
   * @param {{teszt: boolean, rings: boolean}} show
   */
  function draw(film, show) {
    sentence.textContent = film.sentence;
    taken.value.textContent = String(film.taken);
    longest.value.textContent = String(film.longest);
    drawBoard(film, show);
    drawQueue(film);
    drawCode(film);
  }
  return { root, draw };
}
