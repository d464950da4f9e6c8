/** The buttons above and below the cells, and the choice of the next game. */
import { button, make } from "../common/dom.js";
import { isForLab } from "../common/keys.js";

/** @import { View } from "./view.js" */

const CUSTOM = "custom"; // the menu's entry for a size that is no level

/**
 * @param {View} first
 * @param {(message: {do: string}) => void} send
 * @param {() => void} passFocusOn
 */
export function createControls({ words, levels }, send, passFocusOn) {
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();

  /** @param {string} word the key of its label, which is also what the kernel is told */
  function buttonFor(word) {
    const element = button(words[word], () => send({ do: word, ...choice.read() }));
    element.dataset.do = word;
    if (words[`${word}_tip`]) element.title = words[`${word}_tip`];
    buttons.set(word, element);
    return element;
  }

  const choice = createChoice({ words, levels }, (word) => send({ do: word, ...choice.read() }));
  const above = make("div", "msw-bar msw-buttons", ...["teszt", "new"].map(buttonFor));
  above.append(...choice.parts, ...["hint", "odds"].map(buttonFor));
  const others = ["flag_mode", "undo", "again", "quit", "replay", "close"];
  const below = make("div", "msw-bar msw-buttons", ...others.map(buttonFor));

  /** @param {View} view */
  function draw(view) {
    for (const [word, element] of buttons) {
      const isOff = view.disabled.includes(word);
      // A browser would drop the focus, as when Quit is disabled by its own click.
      if (isOff && element === document.activeElement) passFocusOn();
      element.disabled = isOff;
      element.hidden = isOff && word === "close";
      if (word in view.pressed) element.setAttribute("aria-pressed", String(view.pressed[word]));
    }
    choice.draw(view);
  }

  return { above, below, draw };
}

/**
 * The level or the size, and whether to need no guess. It follows each new game.
 * @param {Pick<View, "words" | "levels">} view
 * @param {(word: "choose" | "new") => void} tell
 */
function createChoice({ words, levels }, tell) {
  const options = Object.entries(levels).map(([level, size]) => {
    return new Option(`${words[level]} ${size}`, level);
  });
  const menu = make("select", "msw-button", ...options, new Option(words.custom, CUSTOM));
  menu.ariaLabel = words.level;

  const size = make("span", "msw-bar");
  // They hold text, since a box for numbers would drop or change what it does not like.
  const boxes = ["rows", "cols", "mines"].map((word) => {
    const box = make("input", "msw-button msw-size");
    box.inputMode = "numeric";
    size.append(make("label", "", `${words[word]} `, box));
    return box;
  });
  size.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !isForLab(event)) tell("new");
  });

  const noGuess = make("input");
  noGuess.type = "checkbox";
  const noGuessLabel = make("label", "", noGuess, words.no_guess);
  noGuessLabel.title = words.no_guess_tip;

  noGuess.addEventListener("change", () => tell("choose"));
  menu.addEventListener("change", () => {
    size.hidden = menu.value !== CUSTOM;
    if (size.hidden) tell("choose");
  });

  let shownGame = -1;

  /** @param {View} view */
  function draw(view) {
    if (view.game === shownGame) return;
    shownGame = view.game;
    menu.value = view.level ?? CUSTOM;
    size.hidden = view.level !== null;
    noGuess.checked = view.no_guess;
    for (const [index, number] of [...view.shape, view.mine_count].entries()) {
      boxes[index].value = String(number);
    }
  }

  function read() {
    return { level: menu.value, size: boxes.map((box) => box.value), no_guess: noGuess.checked };
  }

  return { parts: [menu, size, noGuessLabel], draw, read };
}
