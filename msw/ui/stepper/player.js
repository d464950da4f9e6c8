/** The player: runs under one set of controls. It has no widget model, so a saved page uses it too. */
import { button, make } from "../common/dom.js";
import { icon } from "../common/icons.js";
import { isForLab } from "../common/keys.js";
import { legend } from "../common/look.js";
import { fill } from "../common/words.js";
import { Film } from "./film.js";
import { createStage } from "./stage.js";

/**
 * @typedef {object} Show
 * @property {import("../common/words.js").Words} words
 * @property {import("./film.js").Scene[]} scenes
 * @property {boolean} live whether a kernel can record the run again
 * @property {string | null} worklist of the built-in flood, which can be switched
 * @property {boolean} teszt
 * @property {string} notice
 */

const SPEEDS = [0.5, 1, 2, 4, 16, 64];
/** @type {Record<string, number>} at speed 1 */
const STEP_MS = { line: 500, cell: 900, ring: 1400 };
const FRAME_MS = 30;
/** @type {Record<string, number>} */
const KEY_STEPS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1, End: 1e9, Home: -1e9 };

/**
 * @param {string} label
 * @param {[string, string][]} options
 * @param {string} chosen
 */
function menu(label, options, chosen) {
  const select = make(
    "select",
    "msw-button",
    ...options.map(([value, text]) => new Option(text, value)),
  );
  select.title = select.ariaLabel = label;
  select.value = chosen;
  return select;
}

/**
 * @param {Show} show
 * @param {(message: object) => void} [send]
 */
export function createPlayer(show, send = () => {}) {
  const { words } = show;
  const on = {
    teszt: show.teszt,
    rings: show.scenes.some((s) => s.showRings),
    quiz: false,
    edit: false,
  };
  /** @type {Film[]} */
  let films = [];
  /** @type {ReturnType<typeof createStage>[]} */
  let stages = [];
  let timer = 0;
  let notice = "";

  const play = button(words.play, () => (timer ? pause() : start()), "play");
  const scrubber = make("input");
  scrubber.type = "range";
  scrubber.ariaLabel = words.position;
  scrubber.addEventListener("input", () => byHand(() => goTo(Number(scrubber.value))));
  const unit = menu(words.unit, [], "");
  unit.addEventListener("change", draw);
  const speed = menu(
    words.speed,
    SPEEDS.map((n) => [String(n), `${n}×`]),
    "1",
  );
  const toggle = (/** @type {keyof typeof on} */ name) =>
    button(words[name], () => {
      on[name] = !on[name];
      if (name === "quiz" || name === "edit") on[name === "quiz" ? "edit" : "quiz"] = false;
      if (on.quiz) unit.value = "cell";
      byHand(() => on.quiz && films[0].at === 0 && step(1));
    });
  const toggles = {
    teszt: toggle("teszt"),
    rings: toggle("rings"),
    quiz: toggle("quiz"),
    edit: toggle("edit"),
  };
  const kinds = ["queue", "stack"].map((kind) =>
    button(words[`use_${kind}`], () => send({ do: "worklist", kind })),
  );
  const moves = [
    button(words.first, () => byHand(() => goTo(0)), "first"),
    button(words.back, () => byHand(() => step(-1)), "back"),
    play,
    button(words.forward, () => byHand(() => step(1)), "forward"),
  ];
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen();
  const keys = make("div");
  const tools = [...Object.values(toggles), ...(show.live && show.worklist ? kinds : [])];
  if (!show.live) tools.splice(3, 1);
  const bars = [
    make(
      "div",
      "msw-bar",
      ...moves,
      scrubber,
      unit,
      speed,
      button(words.full_screen, fullScreen, "full"),
    ),
    make("div", "msw-bar", ...tools, keys),
  ];
  const prompt = make("div", "msw-note");
  prompt.role = "status";
  const theater = make("div", "msw-theater");
  const root = make("div", "msw msw-player", make("div", "msw-scaled", ...bars, prompt, theater));
  root.tabIndex = 0;
  root.addEventListener("keydown", onKey, { capture: true });

  /** The steps at which a film can stop, or null if that is every step. */
  const stopsOf = (/** @type {Film} */ film) =>
    unit.value === "line" ? null : (film.scene.stops[unit.value] ?? [0, film.last]);

  /** How many stops lie before the film's step: with a half if it stands between two. */
  function position(/** @type {Film} */ film) {
    const stops = stopsOf(film);
    const next = stops ? stops.findIndex((stop) => stop >= film.at) : film.at;
    return stops && stops[next] > film.at ? next - 0.5 : next;
  }

  function goTo(/** @type {number} */ index) {
    const stop = Math.max(index, 0);
    films = films.map((film) =>
      film.seek(stopsOf(film) ? (stopsOf(film)?.[stop] ?? film.last) : stop),
    );
  }

  function step(/** @type {number} */ by) {
    const here = Math.max(...films.map(position));
    goTo((by > 0 ? Math.floor(here) : Math.ceil(here)) + by);
  }

  function byHand(/** @type {() => unknown} */ action) {
    notice = "";
    action();
    pause();
  }

  const ended = () => films.every((film) => film.at === film.last);

  function start() {
    if (ended()) goTo(0);
    notice = "";
    (function advance() {
      const wait = STEP_MS[unit.value] / Number(speed.value);
      step(Math.ceil(FRAME_MS / wait));
      timer = ended() ? 0 : window.setTimeout(advance, Math.max(wait, FRAME_MS));
      draw();
    })();
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    draw();
  }

  function onKey(/** @type {KeyboardEvent} */ event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const picking = target.matches(".msw-cell") && (on.quiz || on.edit);
    if (isForLab(event)) return;
    if (picking && !event.key.startsWith("Page")) return; // the arrows then move over the board
    if (event.key === " ") play.click();
    else if (event.key in KEY_STEPS) byHand(() => step(KEY_STEPS[event.key]));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /**
   * @param {number} run
   * @param {number} row
   * @param {number} col
   */
  function onPick(run, row, col) {
    if (!on.quiz) return show.live ? send({ do: on.edit ? "edit" : "start", row, col }) : undefined;
    const [film, cell] = [films[run], `(${row}, ${col})`];
    const next = film.scene.takes?.[film.taken];
    if (!next) return;
    const right = film.name(next[1]) === cell;
    notice = fill(right ? words.right : words.wrong, { cell });
    if (right) {
      unit.value = "cell";
      goTo(film.scene.stops.cell.findIndex((stop) => stop >= next[0]));
    }
    pause();
  }

  function draw() {
    if (!films.length) return;
    for (const [run, stage] of stages.entries())
      stage.draw(films[run], { ...on, teszt: on.teszt || on.edit });
    scrubber.max = String(
      Math.max(...films.map((film) => (stopsOf(film)?.length ?? film.last + 1) - 1)),
    );
    scrubber.value = String(Math.ceil(Math.max(...films.map(position))));
    const label = timer ? "pause" : "play";
    if (play.title !== words[label]) play.replaceChildren(icon(label));
    play.title = play.ariaLabel = words[label];
    for (const [name, control] of Object.entries(toggles)) {
      control.ariaPressed = String(on[/** @type {keyof typeof on} */ (name)]);
    }
    const asking = on.quiz && films.some((film) => film.scene.takes?.[film.taken]);
    prompt.textContent = [notice, asking ? words.ask : on.edit ? words.editing : ""]
      .join(" ")
      .trim();
    prompt.hidden = !prompt.textContent;
  }

  /** Shows other runs, and keeps the settings. */
  function load(/** @type {Show} */ next) {
    show = next;
    const { scenes } = show;
    const focused = /** @type {HTMLElement | null} */ (theater.querySelector(":focus"))?.dataset;
    films = scenes.map((scene) => new Film(scene).seek(0));
    stages = scenes.map((scene, run) =>
      createStage(scene, words, (row, col) => onPick(run, row, col)),
    );
    theater.replaceChildren(...stages.map((stage) => stage.root));
    theater.dataset.runs = String(scenes.length);
    const again = theater.querySelector(`[data-row="${focused?.row}"][data-col="${focused?.col}"]`);
    /** @type {HTMLElement | null} */ (again)?.focus({ preventScroll: true });
    const units = ["cell", "ring", "line"].filter(
      (name) => name === "line" || scenes.some((s) => s.stops[name]),
    );
    const chosen = units.includes(unit.value) ? unit.value : units[0];
    unit.replaceChildren(
      ...units.map((name) => new Option(words[`by_${name}`], name, false, name === chosen)),
    );
    const floods = scenes.some((scene) => scene.takes);
    toggles.quiz.hidden = toggles.rings.hidden = !floods;
    toggles.teszt.hidden = !scenes.some((scene) => scene.mines?.length && !scene.showMines);
    toggles.edit.hidden = !floods && !scenes.some((scene) => scene.showMines);
    kinds[0].ariaPressed = String(show.worklist === "queue");
    kinds[1].ariaPressed = String(show.worklist === "stack");
    const shown = floods ? ["current", "look", "waiting", "opened"] : [];
    keys.replaceChildren(
      legend(
        shown.map((key) => ({
          state: key === "opened" ? "open" : "hidden",
          text: "",
          marks: [key],
          said: words[key],
        })),
      ),
    );
    notice = show.notice;
    pause();
  }

  load(show);
  return { root, load, pause };
}
