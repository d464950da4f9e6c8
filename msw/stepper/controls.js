/** The player's buttons and menus. They tell the player what was pressed, and decide nothing. */
import { button, make } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { badEndingOf } from "./notes.js";
import { hasQuiz } from "./quiz.js";

/** @import { Words } from "../common/words.js" */
/** @import { Scene, Show } from "./scene.js" */
/** @import { Timeline, Unit } from "./timeline.js" */

/** @typedef {"teszt" | "rings" | "quiz" | "edit"} Toggle */

/**
 * @typedef {object} Actions
 * @property {() => void} playOrPause
 * @property {(stops: number) => void} move
 * @property {(stop: number) => void} goTo
 * @property {(unit: Unit) => void} stepBy
 * @property {(name: Toggle) => void} toggle
 * @property {(kind: string) => void} useWorklist
 * @property {() => void} toggleFullScreen
 */

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** @type {Toggle[]} */
const TOGGLES = ["teszt", "rings", "quiz", "edit"];

export class Controls {
  /**
   * @param {Words} words
   * @param {Actions} actions
   */
  constructor(words, actions) {
    this.words = words;
    this.play = button(words.play, () => actions.playOrPause(), "play");

    this.scrubber = make("input");
    this.scrubber.type = "range";
    this.scrubber.ariaLabel = words.position;
    this.scrubber.addEventListener("input", () => actions.goTo(this.scrubber.valueAsNumber));
    this.ending = make("span", "msw-bad-ending");

    this.units = menu(words.unit);
    this.units.addEventListener("change", () => {
      actions.stepBy(/** @type {Unit} */ (this.units.value));
    });
    this.speeds = menu(words.speed);
    this.speeds.append(...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed))));
    this.speeds.value = "1";

    this.toggles = {
      teszt: button(words.teszt, () => actions.toggle("teszt")),
      rings: button(words.rings, () => actions.toggle("rings")),
      quiz: button(words.quiz, () => actions.toggle("quiz")),
      edit: button(words.edit, () => actions.toggle("edit")),
    };
    this.worklists = {
      queue: button(words.use_queue, () => actions.useWorklist("queue")),
      stack: button(words.use_stack, () => actions.useWorklist("stack")),
    };

    const moving = make(
      "div",
      "msw-bar msw-moving",
      button(words.first, () => actions.goTo(0), "first"),
      button(words.back, () => actions.move(-1), "back"),
      this.play,
      button(words.forward, () => actions.move(1), "forward"),
      this.scrubber,
      this.ending,
      this.units,
      this.speeds,
      button(words.full_screen, () => actions.toggleFullScreen(), "full"),
    );
    this.tools = make("div", "msw-bar");
    this.root = make("div", "msw-controls", moving, this.tools);
  }

  get speed() {
    return Number(this.speeds.value);
  }

  /**
   * Offers only what makes sense for these runs.
   * @param {Show} show
   * @param {Unit[]} units
   */
  offer(show, units) {
    const { words } = this;
    const names = { cell: words.by_cell, ring: words.by_ring, line: words.by_line };
    this.units.replaceChildren(...units.map((unit) => new Option(names[unit], unit)));
    this.ending.textContent = badEndingOf(show.scenes, words);

    const tools = togglesFor(show).map((name) => this.toggles[name]);
    if (show.live && show.worklist) tools.push(this.worklists.queue, this.worklists.stack);
    this.worklists.queue.ariaPressed = String(show.worklist === "queue");
    this.worklists.stack.ariaPressed = String(show.worklist === "stack");
    this.tools.replaceChildren(...tools);
    this.tools.hidden = tools.length === 0;
  }

  /**
   * Not by `disabled`, which would drop the keyboard's focus.
   * @param {boolean} enabled
   */
  enableKernelTools(enabled) {
    for (const tool of [this.toggles.edit, this.worklists.queue, this.worklists.stack]) {
      tool.ariaDisabled = String(!enabled);
    }
  }

  /**
   * @param {Timeline} timeline
   * @param {Record<Toggle, boolean>} on
   * @param {boolean} playing
   */
  draw(timeline, on, playing) {
    this.scrubber.max = String(timeline.lastStop);
    this.scrubber.value = String(Math.ceil(timeline.position));
    this.units.value = timeline.unit;
    this.units.disabled = on.quiz; // the quiz goes by cell
    for (const name of TOGGLES) this.toggles[name].ariaPressed = String(on[name]);

    const label = playing ? this.words.pause : this.words.play;
    if (this.play.title === label) return; // a new icon under the mouse would lose its click
    this.play.title = label;
    this.play.ariaLabel = label;
    this.play.replaceChildren(icon(playing ? "pause" : "play"));
  }
}

/**
 * The toggles that would do something to these runs.
 * @param {Show} show
 */
export function togglesFor({ scenes, live }) {
  const isUseful = {
    teszt: scenes.some(({ grid }) => grid?.mines?.length && !grid.showMines),
    rings: scenes.some(({ grid, stops }) => grid && stops.ring),
    quiz: scenes.some(hasQuiz),
    edit: live && scenes.some(dependsOnMines),
  };
  return TOGGLES.filter((name) => isUseful[name]);
}

/**
 * A search does, even on an empty board. Code that places mines of its own does not.
 * @param {Scene} scene
 */
function dependsOnMines({ grid, turns }) {
  if (!grid?.mines) return false;
  return grid.mines.length > 0 || grid.showMines || turns.length > 0;
}

/** @param {string} label */
function menu(label) {
  const select = make("select", "msw-button");
  select.title = label;
  select.ariaLabel = label;
  return select;
}
