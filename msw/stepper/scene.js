/**
 * What Python sends the player. The player only draws it, and knows nothing of any search.
 *
 * Each cell and each text is sent once, and from then on by its place in `cells` or `texts`.
 * A cell may lie off the grid, and is then not drawn. In a graph, the cells are the nodes.
 */

/** In place of a cell, a text, a line or a ring. */
export const NONE = -1;

/**
 * @typedef {object} Show
 * @property {import("../common/words.js").Words} words
 * @property {Scene[]} scenes they play side by side
 * @property {boolean} live whether a kernel can record the run again
 * @property {"queue" | "stack" | null} worklist of the built-in flood, which can be switched
 * @property {boolean} teszt
 * @property {string} notice
 */

/**
 * One recorded run.
 * @typedef {object} Scene
 * @property {string} title
 * @property {Token[][]} source
 * @property {Step[]} steps the last one is the ending
 * @property {{cell?: number[], ring?: number[]}} stops sorted steps, from the first to the last
 * @property {[row: number, col: number][]} cells
 * @property {string[]} texts
 * @property {SceneGrid | null} grid
 * @property {SceneGraph | null} graph
 * @property {Panel[]} panels
 * @property {Record<number, number>} cellsOfChips by their texts, where they have rings
 * @property {{mark: string, text: string}[]} legend
 * @property {[step: number, cell: number][]} turns when each turn begins
 * @property {{step: number, text: string, cells: number[]}[]} rings shown when stepping by ring
 * @property {string[]} notes shown all the time
 * @property {"returned" | "raised" | "stopped"} outcome
 * @property {boolean} onlyReads whether items have their turns without being taken
 * @property {boolean} prints whether it ever does
 */

/** @typedef {[kind: string, text: string]} Token */

/** @typedef {[line: number, ...changes: Change[]]} Step what a line of the source changed */

/**
 * @typedef {["set", name: number, value: number]
 *   | ["call"]
 *   | ["back"]
 *   | ["say", text: number]
 *   | ["at", pointer: Pointer, cell: number]
 *   | ["mark", layer: Layer, cell: number, on: 0 | 1]
 *   | ["face", cell: number, text: number]
 *   | ["label", cell: number, text: number]
 *   | ["ring", cell: number, ring: number]
 *   | ["print", text: number]
 *   | ["end", panel: number]
 *   | ["pass", panel: number, at: number]
 *   | ["list", panel: number, at: number, gone: number, ...texts: number[]]} Change
 */

/** @typedef {"current" | "look" | "read" | "start" | "crash"} Pointer it is on one cell at most */

/** @typedef {"waiting" | "seen" | "result" | "wrapped" | "mine"} Layer a set of cells */

/**
 * @typedef {object} SceneGrid
 * @property {number} rows
 * @property {number} cols
 * @property {string} name
 * @property {boolean} covered a Minesweeper board, whose cells are shut until they are seen
 * @property {string[]} faces row by row, before the run
 * @property {string[]} solid the faces that are drawn as walls
 * @property {number[]} open the cells that were open before the run
 * @property {number[]} flags
 * @property {number[] | null} mines
 * @property {boolean} showMines
 */

/**
 * Its nodes are the first cells of the scene, column by column, each as [place, column].
 * @typedef {object} SceneGraph
 * @property {number[]} labels
 * @property {number[]} parents by which each was first reached
 * @property {[from: number, to: number, step: number][]} edges
 * @property {boolean} ringed whether its columns are rings
 */

/**
 * A row of chips, such as the worklist or the seen cells.
 * @typedef {object} Panel
 * @property {string} name
 * @property {string} first the word at its first end
 * @property {string} last the word at its last end
 * @property {string} longest the label of a counter for its greatest length, if it has one
 * @property {boolean} secret whether its chips would give away the quiz's answer
 * @property {"waiting" | "calls" | "other"} holds what its chips are
 * @property {string} kind stands before a name that does not tell a queue from a stack
 * @property {boolean} ringed whether its chips are cells that have rings
 */

/**
 * @param {BlobPart} packed gzipped JSON
 * @returns {Promise<Show>}
 */
export function unpack(packed) {
  const json = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(json).json();
}

/**
 * A cell as the sentences write it.
 * @param {[row: number, col: number]} place
 */
export function nameOf([row, col]) {
  return `(${row}, ${col})`;
}

/**
 * @param {[row: number, col: number]} place
 * @param {SceneGrid} grid
 */
export function isOnGrid([row, col], { rows, cols }) {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

/**
 * Hands every change of a run to `visit`, in order.
 * @param {Scene} scene
 * @param {(change: Change) => void} visit
 */
export function eachChange(scene, visit) {
  for (const [, ...changes] of scene.steps) changes.forEach(visit);
}
