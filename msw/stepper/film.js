/** The state of a recorded run at any step. It draws nothing. */
import { NONE } from "./scene.js";

/** @import { Change, Layer, Pointer, Scene } from "./scene.js" */

/**
 * @typedef {object} List
 * @property {boolean} exists whether its variable holds a container just now
 * @property {number[]} texts
 * @property {boolean[]} passed whether the code has read each, and gone on without removing it
 * @property {number} waiting how many it has not
 * @property {number} longest the most that have been waiting
 */

export class Film {
  /**
   * A film that stands before its first step.
   * @param {Scene} scene
   */
  constructor(scene) {
    this.scene = scene;
    this.last = scene.steps.length - 1;
    this.at = -1;
    this.sentence = "";
    /** @type {Record<Pointer, number>} */
    this.pointers = { current: NONE, look: NONE, read: NONE, start: NONE, crash: NONE };
    /** @type {Record<Layer, Set<number>>} */
    this.layers = {
      waiting: new Set(),
      seen: new Set(),
      result: new Set(),
      wrapped: new Set(),
      mine: new Set(),
    };
    /** @type {Map<number, string>} the faces that the run has written, by cell */
    this.faces = new Map();
    /** @type {Map<number, string>} */
    this.labels = new Map();
    /** @type {Map<number, number>} */
    this.rings = new Map();
    /** @type {List[]} what is in each panel */
    this.lists = scene.panels.map(() => ({
      texts: [],
      passed: [],
      waiting: 0,
      longest: 0,
      exists: false,
    }));
    this.printed = "";
    /** @type {Map<number, number>[]} the texts of the variables: outside any call, then in each */
    this.calls = [new Map()];
  }

  /**
   * The film at a step. Going back plays from the start, which takes milliseconds even on 50x50.
   * @param {number} step
   * @returns {Film}
   */
  seek(step) {
    if (step < this.at) return new Film(this.scene).seek(step);
    while (this.at < Math.min(step, this.last)) this.playOneStep();
    return this;
  }

  playOneStep() {
    this.at += 1;
    this.pointers.read = NONE; // a read lasts for its own step only
    const step = this.scene.steps[this.at];
    for (let index = 1; index < step.length; index++) {
      this.apply(/** @type {Change} */ (step[index]));
    }
  }

  /** @param {Change} change */
  apply(change) {
    switch (change[0]) {
      case "set":
        return this.setVariable(change[1], change[2]);
      case "call":
        return this.calls.push(new Map());
      case "back":
        return this.calls.pop();
      case "say":
        return this.say(change[1]);
      case "at":
        return this.point(change[1], change[2]);
      case "mark":
        return this.mark(change[1], change[2], change[3]);
      case "face":
        return this.faces.set(change[1], this.text(change[2]));
      case "label":
        return this.labels.set(change[1], this.text(change[2]));
      case "ring":
        return this.setRing(change[1], change[2]);
      case "print":
        return this.print(change[1]);
      case "end":
        return this.end(change[1]);
      case "pass":
        return this.pass(change[1], change[2]);
      case "list": {
        const [, panel, at, gone, ...texts] = change;
        return this.splice(panel, at, gone, texts);
      }
    }
  }

  /**
   * @param {number} cell
   * @param {number} ring
   */
  setRing(cell, ring) {
    if (ring === NONE) this.rings.delete(cell);
    else this.rings.set(cell, ring);
  }

  /**
   * @param {number} name
   * @param {number} value
   */
  setVariable(name, value) {
    const variables = this.calls.at(-1);
    if (value === NONE) variables?.delete(name);
    else variables?.set(name, value);
  }

  /** @param {number} text */
  say(text) {
    this.sentence = this.text(text);
  }

  /**
   * @param {Pointer} pointer
   * @param {number} cell
   */
  point(pointer, cell) {
    this.pointers[pointer] = cell;
  }

  /**
   * @param {Layer} layer
   * @param {number} cell
   * @param {0 | 1} on
   */
  mark(layer, cell, on) {
    if (on) this.layers[layer].add(cell);
    else this.layers[layer].delete(cell);
  }

  /**
   * @param {number} panel
   * @param {number} at
   * @param {number} gone
   * @param {number[]} texts
   */
  splice(panel, at, gone, texts) {
    const list = this.lists[panel];
    list.exists = true;
    list.texts.splice(at, gone, ...texts);
    const removed = list.passed.splice(at, gone, ...texts.map(() => false));
    list.waiting += texts.length - removed.filter((isPassed) => !isPassed).length;
    list.longest = Math.max(list.longest, list.waiting);
  }

  /**
   * @param {number} panel
   * @param {number} at
   */
  pass(panel, at) {
    this.lists[panel].passed[at] = true;
    this.lists[panel].waiting -= 1;
  }

  /** @param {number} panel */
  end(panel) {
    this.lists[panel].exists = false;
  }

  /** @param {number} text */
  print(text) {
    this.printed += this.text(text);
  }

  /** @param {number} text */
  text(text) {
    return text === NONE ? "" : this.scene.texts[text];
  }

  /** The line of the source that has just run. */
  get line() {
    return this.scene.steps[this.at][0];
  }

  get ended() {
    return this.at === this.last;
  }

  /** Those of the innermost call. */
  get variables() {
    const texts = [...(this.calls.at(-1) ?? [])];
    return texts.map(([name, value]) => ({ name: this.text(name), value: this.text(value) }));
  }

  /** How many turns have begun. */
  get taken() {
    const { turns } = this.scene;
    const next = turns.findIndex(([step]) => step > this.at);
    return next < 0 ? turns.length : next;
  }
}
