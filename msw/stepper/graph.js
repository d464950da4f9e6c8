/** Draws a search that has no grid: its items as nodes, and its joins as edges. */
import { make } from "../common/dom.js";
import { SVG } from "../common/icons.js";
import { fill } from "../common/words.js";
import { Layout, MARGIN_PX } from "./layout.js";
import { marksOn } from "./squares.js";

/** @import { Words } from "../common/words.js" */
/** @import { Box, Column } from "./layout.js" */
/** @import { Scene, SceneGraph } from "./scene.js" */
/** @import { View } from "./view.js" */

const BULGE_PX = 22;

export class Graph {
  /**
   * @param {Scene} scene
   * @param {SceneGraph} graph
   * @param {Words} words
   * @param {(node: number) => void} onPick
   */
  constructor(scene, graph, words, onPick) {
    this.graph = graph;
    this.words = words;
    this.onPick = onPick;
    this.meanings = new Map(scene.legend.map(({ mark, text }) => [mark, text]));
    this.labels = graph.labels.map((text) => scene.texts[text]);
    /** @type {number[][]} */
    this.columns = [];
    for (const node of this.labels.keys()) {
      const [, column] = scene.cells[node];
      this.columns[column] ??= [];
      this.columns[column].push(node);
    }
    /** @type {Map<number, HTMLElement>} the buttons of the nodes that are in sight */
    this.buttons = new Map();

    this.edges = document.createElementNS(SVG, "svg");
    this.remarks = make("div");
    this.frame = make("div", "msw-graph", this.remarks);
    this.frame.prepend(this.edges);
    this.frame.role = "group";
    this.frame.ariaLabel = words.graph;
    this.leftOut = make("div", "msw-left-out");
    this.root = make("div", "msw-figure", this.frame, this.leftOut);
    this.layout = this.layoutIn({ width: 0, height: 0 });
  }

  /** Follows the size of the frame. A `draw` must come next. */
  fit() {
    this.layout = this.layoutIn({ width: this.frame.clientWidth, height: this.frame.clientHeight });
    this.frame.style.fontSize = `${this.layout.size.font}px`;
  }

  /** @param {{width: number, height: number}} room */
  layoutIn(room) {
    return new Layout(this.columns, this.graph.parents, this.labels, room);
  }

  /** @param {View} view */
  draw(view) {
    const { boxes, columns } = this.layout.around(focusOf(view));
    for (const [node, button] of this.buttons) {
      if (boxes.has(node)) continue;
      button.remove();
      this.buttons.delete(node);
    }
    for (const [node, box] of boxes) this.drawNode(node, box, view);
    this.drawEdges(boxes, view);
    this.remarks.replaceChildren(...columns.flatMap((column) => this.remarksOn(column)));
    const all = this.labels.length;
    const n = all - boxes.size;
    this.leftOut.textContent = n > 0 ? fill(this.words.left_out, { n, all }) : "";
  }

  /**
   * @param {number} node
   * @param {Box} box
   * @param {View} view
   */
  drawNode(node, { x, y, width, height }, view) {
    const button = this.buttons.get(node) ?? this.newButton(node);
    const label = view.film.faces.get(node) ?? this.labels[node];
    const marks = marksOn(node, view);
    button.className = ["node", ...marks].map((name) => `msw-${name}`).join(" ");
    button.textContent = label;
    button.dataset.node = label;
    button.ariaLabel = [label, ...marks.map((mark) => this.meanings.get(mark))].join(", ");
    button.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  }

  /** @param {number} node */
  newButton(node) {
    const button = make("button");
    button.addEventListener("click", () => this.onPick(node));
    this.buttons.set(node, button);
    this.frame.append(button);
    return button;
  }

  /**
   * Only those that have been seen by now.
   * @param {Map<number, Box>} boxes
   * @param {View} view
   */
  drawEdges(boxes, { film, current }) {
    const paths = [];
    for (const [from, to, step] of this.graph.edges) {
      const [start, end] = [boxes.get(from), boxes.get(to)];
      if (step > film.at || !start || !end) continue;
      const path = document.createElementNS(SVG, "path");
      path.setAttribute("d", arrow(start, end));
      path.classList.toggle("msw-fresh", current.has(from));
      paths.push(path);
    }
    this.edges.replaceChildren(...paths);
  }

  /** @param {Column} column */
  remarksOn({ number, x, above, below }) {
    const { words } = this;
    const remark = (/** @type {string} */ text, /** @type {string} */ place) => {
      const element = make("span", "msw-beside", text);
      element.style.cssText = `left: ${x}px; ${place}`;
      return element;
    };
    const remarks = [];
    if (this.graph.ringed) remarks.push(remark(fill(words.column, { n: number }), "top: 0"));
    if (above) remarks.push(remark(fill(words.more, { n: above }), `top: ${MARGIN_PX}px`));
    if (below) remarks.push(remark(fill(words.more, { n: below }), "bottom: 0"));
    return remarks;
  }
}

/**
 * The node that must be in sight: the quiz's answer, or else the one that had the latest turn.
 * @param {View} view
 */
function focusOf({ film, settings }) {
  const { turns } = film.scene;
  if (settings.asking && film.taken < turns.length) return turns[film.taken][1];
  return film.pointers.current >= 0 ? film.pointers.current : turns[Math.max(film.taken - 1, 0)][1];
}

/**
 * From the side of one box to the side of another. Within a column, it bulges to the right.
 * @param {Box} start
 * @param {Box} end
 */
function arrow(start, end) {
  const isForward = end.x > start.x;
  const x1 = end.x < start.x ? start.x : start.x + start.width;
  const x2 = isForward ? end.x : end.x + end.width;
  const y1 = start.y + start.height / 2;
  const y2 = end.y + end.height * (start === end ? 0.2 : 0.5);
  const bend = start.x === end.x ? x1 + BULGE_PX : (x1 + x2) / 2;
  const barb = isForward ? -6 : 6;
  return `M${x1} ${y1} C${bend} ${y1} ${bend} ${y2} ${x2} ${y2} m${barb} -4 l${-barb} 4 l${barb} 4`;
}
