/** What a move sounds like. A board starts muted: there may be thirty in one room. */
import { button } from "../common/dom.js";
import { icon } from "../common/icons.js";

/** @import { Words } from "../common/words.js" */
/** @import { View } from "./view.js" */
/** @typedef {{wave: OscillatorType, hertz: number[]}} Tune */

/** @satisfies {Record<string, Tune>} */
export const TUNES = {
  open: { wave: "triangle", hertz: [520] },
  flag: { wave: "triangle", hertz: [760] },
  won: { wave: "triangle", hertz: [523, 659, 784, 1047] },
  lost: { wave: "sawtooth", hertz: [130, 90, 60] },
};
const TONE_SECONDS = 0.11;
const VOLUME = 0.15;

/** @type {AudioContext | undefined} made for the first sound, as a browser wants a click first */
let audio;

/**
 * The switch for the sound, and `announce`, which plays a move's tune while that is on.
 * @param {Words} words
 */
export function createSpeaker(words) {
  let isOn = false;
  const root = button(words.sound, toggle, "muted");
  root.ariaPressed = "false";

  function toggle() {
    isOn = !isOn;
    root.ariaPressed = String(isOn);
    root.replaceChildren(icon(isOn ? "sound" : "muted"));
  }

  /**
   * @param {View} before
   * @param {View} view
   */
  function announce(before, view) {
    const tune = tuneFor(before, view);
    if (isOn && tune) playTune(tune);
  }

  return { root, announce };
}

/**
 * @param {View} before
 * @param {View} view
 * @returns {Tune | null}
 */
export function tuneFor(before, view) {
  if (view.status !== before.status && view.status !== "playing") return TUNES[view.status];
  if (view.guess > before.guess) return TUNES.open;
  if (view.flags < before.flags) return TUNES.flag;
  return null;
}

/** @param {Tune} tune */
function playTune({ wave, hertz }) {
  audio ??= new AudioContext();
  for (const [index, frequency] of hertz.entries()) {
    const start = audio.currentTime + index * TONE_SECONDS;
    const end = start + TONE_SECONDS;

    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start);
    fade.gain.linearRampToValueAtTime(0, end);

    const tone = new OscillatorNode(audio, { frequency, type: wave });
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
