/** What the runs have to say all the time, under the stages. It draws nothing. */

/**
 * Each note once. If it is not true of every run, it names those that it is about.
 * @param {import("./scene.js").Scene[]} scenes
 */
export function notesOf(scenes) {
  const notes = new Set(scenes.flatMap((scene) => scene.notes));
  return [...notes].map((note) => {
    const about = scenes.filter((scene) => scene.notes.includes(note));
    if (about.length === scenes.length) return note;
    return `${about.map((scene) => scene.title).join(", ")}: ${note}`;
  });
}
