/** What a move sounds and looks like. Neither ever holds up the next click. */

/** @type {Record<string, number[]>} the notes of each sound, in hertz */
const TUNES = { open: [520], flag: [760], won: [523, 659, 784, 1047], lost: [130, 90, 60] };
const NOTE_SECONDS = 0.11;
const VOLUME = 0.15;
const RING_MS = 45;
const SPREAD_MS = 600;

/** @type {AudioContext | undefined} */
let audio;

/** @param {string} name */
export function playSound(name) {
  audio ??= new AudioContext();
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, {
      frequency,
      type: name === "lost" ? "sawtooth" : "triangle",
    });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(VOLUME, start).linearRampToValueAtTime(0, start + NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
}

/**
 * The newly opened cells, by their distance from where the flood began.
 * @param {Set<number>} opened is used up
 * @param {number} origin
 * @param {number} cols
 */
function ringsOf(opened, origin, cols) {
  const rings = [];
  for (let ring = opened.delete(origin) ? [origin] : []; ring.length; ) {
    rings.push(ring);
    ring = ring.flatMap((index) =>
      [-1, 0, 1]
        .filter((across) => (index % cols) + across >= 0 && (index % cols) + across < cols)
        .flatMap((across) => [index + across - cols, index + across, index + across + cols])
        .filter((other) => opened.delete(other)),
    );
  }
  return rings;
}

/**
 * Shows a flood spreading ring by ring. The cells are open already: only a cover on a canvas
 * above them is wiped away, so its cost does not grow with the number of buttons.
 * @param {HTMLElement} board
 * @param {HTMLElement[]} cells
 * @param {Set<number>} opened
 * @param {number} origin
 * @param {number} cols
 */
export function spread(board, cells, opened, origin, cols) {
  if (opened.size < 2 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const rings = ringsOf(opened, origin, cols).slice(1);
  const cover = document.createElement("canvas");
  cover.className = "msw-cover";
  [cover.width, cover.height] = [cols, cells.length / cols];
  const pen = /** @type {CanvasRenderingContext2D} */ (cover.getContext("2d"));
  pen.fillStyle = getComputedStyle(board).getPropertyValue("--msw-hidden");
  for (const index of rings.flat()) pen.fillRect(index % cols, Math.floor(index / cols), 1, 1);
  board.append(cover);
  const began = performance.now();
  const perRing = Math.min(RING_MS, SPREAD_MS / rings.length);
  let wiped = 0;
  requestAnimationFrame(function wipe() {
    const due = Math.floor((performance.now() - began) / perRing);
    for (const index of rings.slice(wiped, due).flat()) {
      pen.clearRect(index % cols, Math.floor(index / cols), 1, 1);
    }
    wiped = due;
    if (due < rings.length) requestAnimationFrame(wipe);
    else cover.remove();
  });
}
