/** Draws one run at one step: its sentence, board or graph, source, variables and panels. */
import { counter, make } from "../common/dom.js";
import { Board } from "./board.js";
import { Chips } from "./chips.js";
import { Graph } from "./graph.js";
import { Listing } from "./listing.js";
import { badEndingOf } from "./notes.js";
import { eachChange } from "./scene.js";

/** @import { Words } from "../common/words.js" */
/** @import { Scene } from "./scene.js" */
/** @import { View } from "./view.js" */

/** A longer sentence is set in smaller letters. */
const SHORT_SENTENCE = 90;
/** A board with more columns gets a larger share of the width. */
const FEW_COLUMNS = 10;

export class Stage {
  /**
   * @param {Scene} scene
   * @param {Words} words
   * @param {(place: [row: number, col: number]) => void} onPick
   */
  constructor(scene, words, onPick) {
    this.words = words;
    this.sentence = make("div", "msw-sentence");
    this.sentence.role = "status";
    const { grid, graph } = scene;
    const board = grid && new Board(scene, grid, words, (row, col) => onPick([row, col]));
    this.figure =
      board ?? (graph && new Graph(scene, graph, words, (node) => onPick(scene.cells[node])));
    this.listing = new Listing(scene, words);
    this.variables = make("div", "msw-variables");
    this.variables.role = "group";
    this.variables.ariaLabel = words.variables;
    this.panels = scene.panels.map((panel, index) => new Chips(panel, index, words));

    this.taken = counter(scene.onlyReads ? words.turns : words.taken);
    this.longest = scene.panels.map((panel) => counter(panel.longest));
    const counters = this.longest.filter((_, index) => scene.panels[index].longest);
    if (scene.turns.length > 0) counters.unshift(this.taken);

    const ending = make("span", "msw-bad-ending", badEndingOf([scene], words));
    this.root = make(
      "div",
      "msw-stage",
      make("div", "msw-title", scene.title, ending),
      make("div", "msw-speech", this.sentence, ...roomForSentences(scene)),
      this.figure?.root ?? "",
      this.listing.root,
      this.variables,
      make("div", "msw-lists", ...this.panels.map((panel) => panel.root)),
      make("div", "msw-counters", ...counters.map(({ root }) => root)),
    );
    describeLayout(this.root, scene);
  }

  /** @param {View} view */
  draw(view) {
    const { film } = view;
    setSentence(this.sentence, view.sentence);
    this.taken.value.textContent = String(film.taken);
    for (const [index, { value }] of this.longest.entries()) {
      value.textContent = String(film.lists[index].longest);
    }
    this.drawVariables(view);
    for (const panel of this.panels) panel.draw(view);
    this.listing.draw(film);
    this.figure?.draw(view); // last, as the parts above measure the page
  }

  /** @param {View} view */
  drawVariables({ film, settings }) {
    if (settings.asking) return this.variables.replaceChildren();
    const shown = film.variables.map(({ name, value }) =>
      make("span", "", `${name} = `, make("b", "", value)),
    );
    this.variables.replaceChildren(...shown);
  }
}

/**
 * Tells the style sheet what there is to lay out.
 * @param {HTMLElement} root
 * @param {Scene} scene
 */
function describeLayout(root, { title, grid, graph, source }) {
  root.dataset.title = title;
  root.classList.toggle("msw-no-source", source.length === 0);
  root.classList.toggle("msw-no-grid", !grid && !graph);
  root.classList.toggle("msw-with-graph", Boolean(graph));
  if (!grid) return;
  root.classList.toggle("msw-wide-grid", grid.cols > FEW_COLUMNS);
  root.style.setProperty("--rows", String(grid.rows));
  root.style.setProperty("--cols", String(grid.cols));
}

/**
 * @param {HTMLElement} element
 * @param {string} sentence
 */
function setSentence(element, sentence) {
  if (element.textContent !== sentence) element.textContent = sentence;
  element.classList.toggle("msw-long", sentence.length > SHORT_SENTENCE);
}

/**
 * Unseen copies of the longest sentence in each size. They keep the rest of the stage still.
 * @param {Scene} scene
 */
function roomForSentences(scene) {
  const sentences = new Set(scene.rings.map((ring) => ring.text));
  eachChange(scene, (change) => {
    if (change[0] === "say") sentences.add(scene.texts[change[1]] ?? "");
  });
  const longestFirst = [...sentences].sort((a, b) => b.length - a.length);
  const longestShort = longestFirst.find((sentence) => sentence.length <= SHORT_SENTENCE);

  return [longestFirst[0], longestShort].map((sentence = "") => {
    const room = make("div", "msw-room");
    room.dataset.sentence = sentence;
    room.classList.toggle("msw-long", sentence.length > SHORT_SENTENCE);
    return room;
  });
}
