/** The player: runs under one set of controls. It has no widget model, so a saved page uses it too. */
import { make } from "../common/dom.js";
import { isForLab } from "../common/keys.js";
import { fill } from "../common/words.js";
import { Controls, togglesFor } from "./controls.js";
import { keysOf, legendOf } from "./legend.js";
import { notesOf } from "./notes.js";
import { goToQuestion, isAsking, needsHelp, questionOf, reasonAgainst } from "./quiz.js";
import { nameOf } from "./scene.js";
import { Stage } from "./stage.js";
import { Timeline } from "./timeline.js";
import { viewOf } from "./view.js";

/** @import { Toggle } from "./controls.js" */
/** @import { Show } from "./scene.js" */
/** @import { Unit } from "./timeline.js" */
/** @import { Settings } from "./view.js" */

/** At speed 1. */
const STEP_MS = { line: 500, cell: 900, ring: 1400 };
/** Faster than this, a frame moves by several stops. */
const FRAME_MS = 30;
/** @type {Record<string, number>} */
const KEY_MOVES = {
  ArrowRight: 1,
  PageDown: 1,
  ArrowLeft: -1,
  PageUp: -1,
  End: Infinity,
  Home: -Infinity,
};

export class Player {
  /**
   * @param {Show} show
   * @param {(message: object) => void} [send] asks the kernel for another run
   */
  constructor(show, send = () => {}) {
    this.show = show;
    this.send = send;
    this.kernelAnswers = true;
    this.on = { teszt: show.teszt, rings: false, quiz: false, edit: false };
    this.timeline = new Timeline(show.scenes, "cell");
    /** @type {Stage[]} */
    this.stages = [];
    this.timer = 0;
    this.notice = "";
    this.misses = 0; // the wrong answers to the quiz's present question

    this.controls = new Controls(show.words, this);
    this.prompt = make("div", "msw-note msw-prompt");
    this.prompt.role = "status";
    this.theater = make("div", "msw-theater");
    this.legend = make("div", "msw-legend");
    this.notes = make("div", "msw-note msw-notes");
    const parts = [this.controls.root, this.prompt, this.theater, this.legend, this.notes];
    this.root = make("div", "msw msw-player", make("div", "msw-scaled", ...parts));
    this.root.tabIndex = 0;
    this.root.addEventListener("keydown", (event) => this.onKey(event), { capture: true });

    this.resizing = new ResizeObserver(() => this.fit());
    this.load(show);
  }

  /**
   * Shows other runs, and keeps the settings.
   * @param {Show} show
   */
  load(show) {
    this.show = show;
    this.notice = show.notice;
    this.misses = 0;
    this.timeline = new Timeline(show.scenes, this.timeline.unit);

    const offered = togglesFor(show);
    this.on.quiz &&= offered.includes("quiz");
    this.on.edit &&= offered.includes("edit");
    if (this.on.quiz) goToQuestion(this.timeline);

    this.keepingFocus(() => {
      this.controls.offer(show, this.timeline.units);
      this.buildStages();
    });
    this.notes.textContent = notesOf(show.scenes).join(" ");
    this.notes.hidden = !this.notes.textContent;
    this.drawLegend();
    this.pause();
  }

  /**
   * Without the kernel, the runs still play, but no other can be asked for.
   * @param {boolean} answers
   */
  setKernelAnswers(answers) {
    this.kernelAnswers = answers;
    this.on.edit &&= answers;
    this.controls.enableKernelTools(answers);
    this.drawLegend();
    this.draw();
  }

  /** Ends all that would go on after the player has left the page. */
  close() {
    clearTimeout(this.timer);
    this.resizing.disconnect();
  }

  buildStages() {
    const { scenes, words } = this.show;
    this.stages = scenes.map(
      (scene, run) => new Stage(scene, words, (place) => this.onPick(run, place)),
    );
    this.theater.replaceChildren(...this.stages.map((stage) => stage.root));
    this.theater.dataset.runs = String(scenes.length);

    // An observer also reports once when it starts, which is when new stages get their size.
    this.resizing.disconnect();
    this.resizing.observe(this.theater);
  }

  /**
   * Rebuilds the page, and gives the focus back, or the keys would go to JupyterLab.
   * @param {() => void} rebuild
   */
  keepingFocus(rebuild) {
    const focused = /** @type {HTMLElement | null} */ (this.root.querySelector(":focus"));
    rebuild();
    if (!focused) return;
    const { row, col } = focused.dataset;
    const sameCell = this.theater.querySelector(`[data-row="${row}"][data-col="${col}"]`);
    const next = focused.isConnected ? focused : (sameCell ?? this.root);
    /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
  }

  // What the controls and the keys do.

  /** @param {number} stop */
  goTo(stop) {
    this.timeline.goTo(stop);
    this.pauseByHand();
  }

  /** @param {number} stops */
  move(stops) {
    this.timeline.move(stops);
    this.pauseByHand();
  }

  /** @param {Unit} unit */
  stepBy(unit) {
    this.timeline.unit = unit;
    this.draw();
  }

  /** @param {Toggle} name */
  toggle(name) {
    if (name === "edit" && !this.canRecord) return;
    this.on[name] = !this.on[name];
    // A click on the board either answers or edits.
    if (name === "quiz") this.on.edit = false;
    if (name === "edit") this.on.quiz = false;
    if (name === "quiz" && this.on.quiz) this.startQuiz();
    this.drawLegend();
    this.pauseByHand();
  }

  /** @param {string} kind */
  useWorklist(kind) {
    if (this.canRecord) this.send({ do: "worklist", kind });
  }

  toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else this.root.requestFullscreen();
  }

  playOrPause() {
    if (this.timer) return this.pause();
    if (this.timeline.ended) this.timeline.goTo(0);
    this.notice = "";
    this.playOn();
  }

  playOn() {
    const wait = STEP_MS[this.timeline.unit] / this.controls.speed;
    this.timeline.move(Math.ceil(FRAME_MS / wait));
    this.misses = 0;
    if (this.timeline.ended) return this.pause();
    this.timer = window.setTimeout(() => this.playOn(), Math.max(wait, FRAME_MS));
    this.draw();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.draw();
  }

  /** The user has moved on, so the last notice is out of date. */
  pauseByHand() {
    this.notice = "";
    this.misses = 0;
    this.pause();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const isPicking = target.matches(".msw-cell") && (this.on.quiz || this.on.edit);
    if (isForLab(event)) return;
    if (isPicking && !event.key.startsWith("Page")) return; // the arrows then move over the board

    if (event.key === " ") this.playOrPause();
    else if (event.key in KEY_MOVES) this.move(KEY_MOVES[event.key]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * @param {number} run
   * @param {[row: number, col: number]} place
   */
  onPick(run, place) {
    const [row, col] = place;
    if (this.on.quiz) this.answer(run, place);
    else if (this.canRecord) this.send({ do: this.on.edit ? "edit" : "start", row, col });
  }

  // The quiz.

  startQuiz() {
    goToQuestion(this.timeline);
    if (!this.timeline.ended) return;
    this.timeline.goTo(0);
    goToQuestion(this.timeline);
  }

  /**
   * @param {number} run
   * @param {[row: number, col: number]} place
   */
  answer(run, place) {
    const { timeline } = this;
    const { words } = this.show;
    const question = questionOf(timeline.films[run]);
    if (!question) return;

    const { scene } = timeline.films[run];
    const picked = scene.cells.findIndex((other) => nameOf(other) === nameOf(place));
    const cell = scene.graph ? scene.texts[scene.graph.labels[picked]] : nameOf(place);
    if (picked === question.answer) {
      this.notice = fill(words.right, { cell });
      this.misses = 0;
      timeline.goTo(timeline.stopFrom(run, question.step));
      goToQuestion(timeline);
    } else {
      this.notice = fill(reasonAgainst(timeline.films[run], picked, words), { cell });
      this.misses += 1;
    }
    this.pause();
  }

  // Drawing.

  get canRecord() {
    return this.show.live && this.kernelAnswers;
  }

  get showsMines() {
    return this.on.teszt || this.on.edit;
  }

  fit() {
    for (const stage of this.stages) stage.figure?.fit();
    this.draw();
  }

  draw() {
    const { timeline, on } = this;
    const asking = on.quiz && isAsking(timeline);
    const helping = timeline.films.some((film) => needsHelp(film, this.misses));
    const { unit } = timeline;
    const settings = { unit, mines: this.showsMines, rings: on.rings, asking, helping };

    this.controls.draw(timeline, on, this.timer !== 0);
    this.prompt.textContent = `${this.notice} ${this.instruction(settings)}`.trim();
    this.prompt.hidden = !this.prompt.textContent;
    this.theater.classList.toggle("msw-clickable", asking || this.canRecord);
    for (const [run, stage] of this.stages.entries()) {
      stage.draw(viewOf(timeline.films[run], settings));
    }
  }

  /** @param {Settings} settings */
  instruction({ asking, helping }) {
    const { words } = this.show;
    if (asking) return helping ? words.revealed : words.ask;
    if (this.on.quiz) return words.no_question;
    return this.on.edit ? words.editing : "";
  }

  drawLegend() {
    const { scenes, words } = this.show;
    const keys = keysOf(scenes, { mines: this.showsMines, rings: this.on.rings }, words);
    this.legend.replaceChildren(...legendOf(keys, scenes));
  }
}
