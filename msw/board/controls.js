/**
 * What the board adds to the stock controls that `panel.py` puts around it. They are other widgets,
 * which may be drawn before or after this one, so their events are caught on the window.
 */
import { isForLab } from "../common/keys.js";

/** @import { Link } from "../common/link.js" */

const STOCK_CONTROLS = ".jupyter-button, .widget-dropdown, .widget-text";
const SIZE_BOXES = ".widget-text input";
const BUTTON_WORD = /\bmsw-do-(\w+)/;
const INPUT_EVENTS = ["mousedown", "click", "keydown", "beforeinput"];

/**
 * @param {HTMLElement} game the board's own element, inside the panel
 * @param {Link} link
 * @param {() => void} takeFocus
 * @returns {() => void} leaves the controls alone again
 */
export function tendControls(game, link, takeFocus) {
  const stopping = new AbortController();
  const panel = () => game.closest(".msw-panel");

  /**
   * @param {string} type
   * @param {(control: Element, event: Event) => void} listener
   */
  function onControl(type, listener) {
    /** @param {Event} event */
    function ifOurs(event) {
      if (!(event.target instanceof Element)) return;
      const control = event.target.closest(STOCK_CONTROLS);
      if (control && panel()?.contains(control)) listener(control, event);
    }
    window.addEventListener(type, ifOurs, { capture: true, signal: stopping.signal });
  }

  /** The size goes along as typed, since a box's own update may still be waiting for its turn. */
  function newGame() {
    const boxes = /** @type {HTMLInputElement[]} */ ([
      ...(panel()?.querySelectorAll(SIZE_BOXES) ?? []),
    ]);
    link.send({ do: "new", size: boxes.map((box) => box.value) });
  }

  for (const type of INPUT_EVENTS) {
    onControl(type, (_, event) => {
      if (link.state !== "live" && !leavesTheControl(event)) swallow(event);
    });
  }
  // A button's own message would overtake the clicks that the link holds back, and a toggle would
  // light up before the kernel has agreed. So each press goes through the link instead.
  onControl("click", (control, event) => {
    const word = control.className.match(BUTTON_WORD)?.[1];
    if (!word) return;
    swallow(event);
    if (word === "new") newGame();
    else link.send({ do: word });
  });
  // The menu's own message gets no answer, so one that does is sent after it.
  onControl("change", () => setTimeout(() => link.ping()));
  onControl("keydown", (control, event) => {
    const press = /** @type {KeyboardEvent} */ (event);
    if (control.matches(".widget-text") && press.key === "Enter" && !isForLab(press)) newGame();
  });

  const keeper = focusKeeper(takeFocus);
  onControl("focusin", keeper.watch);

  return () => {
    stopping.abort();
    keeper.stop();
  };
}

/**
 * A browser drops the focus of a button that is disabled or removed, as Quit is by its own click.
 * @param {() => void} takeFocus
 */
function focusKeeper(takeFocus) {
  /** @type {MutationObserver | undefined} */
  let observer;
  const stop = () => observer?.disconnect();

  /** @param {Element} control the one that has just got the focus */
  function watch(control) {
    stop();
    observer = new MutationObserver(() => {
      if (control.isConnected && !control.matches(":disabled")) return;
      stop();
      const focused = document.activeElement;
      if (focused === control || focused === document.body) takeFocus();
    });
    observer.observe(control, { attributeFilter: ["disabled"] });
    if (control.parentElement) observer.observe(control.parentElement, { childList: true });
  }

  return { watch, stop };
}

/** @param {Event} event */
function leavesTheControl(event) {
  return event instanceof KeyboardEvent && (event.key === "Tab" || isForLab(event));
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}
