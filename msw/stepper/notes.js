/** What the runs have to say all the time. It draws nothing. */

/** @import { Words } from "../common/words.js" */
/** @import { Scene } from "./scene.js" */

/**
 * How those of the runs end that do not return. It tells neither where nor why.
 * @param {Scene[]} scenes
 * @param {Words} words
 */
export function badEndingOf(scenes, words) {
  const labels = { returned: "", raised: words.raised, stopped: words.stopped };
  const endings = new Set(scenes.map((scene) => labels[scene.outcome]));
  return [...endings].filter(Boolean).join(" / ");
}

/**
 * Each note once. If it is not true of every run, it names those that it is about.
 * @param {Scene[]} scenes
 */
export function notesOf(scenes) {
  const notes = new Set(scenes.flatMap((scene) => scene.notes));
  return [...notes].map((note) => {
    const about = scenes.filter((scene) => scene.notes.includes(note));
    if (about.length === scenes.length) return note;
    return `${about.map((scene) => scene.title).join(", ")}: ${note}`;
  });
}
