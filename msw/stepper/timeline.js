/** Moves one or more films together, from stop to stop. It draws nothing. */
import { Film } from "./film.js";

/** @import { Scene } from "./scene.js" */

/** @typedef {"cell" | "ring" | "line"} Unit what one press of a key moves by */

export class Timeline {
  /**
   * @param {Scene[]} scenes
   * @param {Unit} wanted the unit to step by, if these scenes have it
   */
  constructor(scenes, wanted) {
    this.films = scenes.map((scene) => new Film(scene).seek(0));
    this.everyStep = scenes.map((scene) => [...scene.steps.keys()]);
    this.units = unitsOf(scenes);
    this.unit = this.units.includes(wanted) ? wanted : this.units[0];
  }

  /**
   * The steps at which a run stops. One that lacks the unit goes straight to its end.
   * @param {number} run
   */
  stopsOf(run) {
    if (this.unit === "line") return this.everyStep[run];
    const film = this.films[run];
    return film.scene.stops[this.unit] ?? [0, film.last];
  }

  /**
   * The first of a run's stops that is not before this step.
   * @param {number} run
   * @param {number} step
   */
  stopFrom(run, step) {
    return this.stopsOf(run).findIndex((stop) => stop >= step);
  }

  /** The stop of the run that has come furthest: with a half, if it stands between two. */
  get position() {
    const positions = this.films.map((film, run) => {
      const next = this.stopFrom(run, film.at);
      const isBetween = this.stopsOf(run)[next] > film.at;
      return isBetween ? next - 0.5 : next;
    });
    return Math.max(0, ...positions);
  }

  get lastStop() {
    return Math.max(0, ...this.films.map((_, run) => this.stopsOf(run).length - 1));
  }

  get ended() {
    return this.films.every((film) => film.ended);
  }

  /** @param {number} stop */
  goTo(stop) {
    this.films = this.films.map((film, run) => {
      const step = this.stopsOf(run)[Math.max(stop, 0)] ?? film.last;
      return film.seek(step);
    });
  }

  /** @param {number} stops how far to go: below 0 is back */
  move(stops) {
    const from = stops > 0 ? Math.floor(this.position) : Math.ceil(this.position);
    this.goTo(from + stops);
  }
}

/** @param {Scene[]} scenes */
function unitsOf(scenes) {
  /** @type {Unit[]} */
  const units = [];
  if (scenes.some((scene) => scene.stops.cell)) units.push("cell");
  if (scenes.some((scene) => scene.stops.ring)) units.push("ring");
  units.push("line");
  return units;
}
