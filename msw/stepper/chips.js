/** Draws one panel, such as the worklist: as many of its chips as fit, from both ends. */
import { make } from "../common/dom.js";

/** @import { Words } from "../common/words.js" */
/** @import { Film } from "./film.js" */
/** @import { Panel } from "./scene.js" */
/** @import { View } from "./view.js" */

/** How many chips to try, until they fit. */
const CHIP_COUNTS = [48, 36, 28, 22, 18, 16, 14, 12, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0];

/**
 * At most `most` items from the two ends of a list, and how many lie between them.
 * @template Item
 * @param {Item[]} items
 * @param {number} most
 */
export function endsOf(items, most) {
  if (items.length <= most) return { head: items, skipped: 0, tail: [] };
  const inHead = Math.floor(most / 2);
  const skipped = items.length - most;
  return { head: items.slice(0, inHead), skipped, tail: items.slice(inHead + skipped) };
}

export class Chips {
  /**
   * @param {Panel} panel
   * @param {number} index its place among the panels: the first is the worklist
   * @param {Words} words
   */
  constructor(panel, index, words) {
    this.panel = panel;
    this.index = index;
    this.words = words;
    const isFirst = index === 0;
    this.chipClass = isFirst || panel.holds === "waiting" ? "msw-chip" : "msw-item";

    const name = make("span", isFirst ? "msw-name" : "msw-list-name", panel.name);
    this.length = make("span", "msw-length");
    this.heading = make("span", "msw-list-head", name, this.length);
    if (panel.kind) this.heading.prepend(make("span", "msw-kind", panel.kind));
    this.root = make("div", isFirst ? "msw-list msw-queue" : "msw-list");
    this.root.dataset.panel = panel.name;
  }

  /** @param {View} view */
  draw({ film, settings }) {
    const { texts, passed, exists } = film.lists[this.index];
    this.length.textContent = exists ? String(texts.length) : "";
    if (!exists) return this.show([]);
    if (texts.length === 0) return this.show([aside(this.words.empty)]);
    const isHelp = settings.helping && this.panel.holds === "waiting";
    const isHidden = settings.asking && this.panel.secret && !isHelp;
    if (isHidden) return this.show([aside(this.words.secret)]);

    const hasRings = settings.rings && this.panel.ringed;
    const chip = (/** @type {number} */ at) => this.chip(film, at, hasRings);
    const firstWaiting = passed.includes(false) ? passed.indexOf(false) : texts.length;
    const counts = new Set(CHIP_COUNTS.map((most) => Math.min(most, texts.length)));
    for (const count of counts) {
      const from = Math.min(firstWaiting, texts.length - count); // those that are passed go first
      const { head, skipped, tail } = endsOf([...texts.keys()].slice(from), count);
      this.show(
        this.withEnds([...gap(from), ...head.map(chip), ...gap(skipped), ...tail.map(chip)]),
      );
      if (this.root.scrollHeight <= this.root.clientHeight) return;
    }
  }

  /**
   * @param {Film} film
   * @param {number} at
   * @param {boolean} hasRings
   */
  chip(film, at, hasRings) {
    const { texts, passed } = film.lists[this.index];
    const text = film.text(texts[at]);
    const chip = make("span", passed[at] ? "msw-item msw-passed" : this.chipClass, text);
    chip.dataset.item = text;
    const ring = hasRings ? film.rings.get(film.scene.cellsOfChips[texts[at]]) : undefined;
    if (ring === undefined) return chip;
    chip.prepend(make("span", "msw-chip-ring", String(ring)));
    chip.classList.toggle("msw-odd-chip", ring % 2 === 1);
    return chip;
  }

  /** @param {HTMLElement[]} chips */
  withEnds(chips) {
    const { first, last } = this.panel;
    const before = first ? [aside(first)] : [];
    const after = last ? [aside(last)] : [];
    return [...before, ...chips, ...after];
  }

  /** @param {HTMLElement[]} contents */
  show(contents) {
    this.root.replaceChildren(this.heading, ...contents);
  }
}

/** @param {number} skipped */
function gap(skipped) {
  return skipped ? [aside(`…${skipped}…`)] : [];
}

/** @param {string} text */
function aside(text) {
  return make("span", "msw-end", text);
}
