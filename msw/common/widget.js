/** The browser's half of `Drawing` in `widget.py`: what every widget does with its model. */
import { make } from "./dom.js";
import { shieldKeys } from "./keys.js";

/** @import { Kernel } from "./kernel.js" */

/**
 * The part of an anywidget model that is used here.
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(event: string, listener: (news: any) => void) => void} on
 * @property {(event: string, listener: (news: any) => void) => void} off
 * @property {(message: object) => void} send
 * @property {{kernel?: Kernel | null}} [widget_manager]
 */

/** @typedef {{model: Model, el: HTMLElement}} Widget what anywidget hands to `render` */

/**
 * Draws now and whenever the widget's data changes, with the kernel's errors underneath.
 * @param {Model} model
 * @param {HTMLElement} el
 * @param {() => void} draw
 * @returns {() => void} stops following
 */
export function follow(model, el, draw) {
  const problem = make("div", "msw msw-note");
  problem.role = "alert";

  function showProblem() {
    problem.textContent = model.get("problem");
    problem.hidden = !problem.textContent;
  }

  draw();
  showProblem();
  el.append(problem);

  const stopShielding = shieldKeys();
  model.on("change:data", draw);
  model.on("change:problem", showProblem);
  return () => {
    stopShielding();
    model.off("change:data", draw);
    model.off("change:problem", showProblem);
  };
}

/**
 * A stepper is a widget of its own, which the kernel puts next to this one, often out of sight.
 * @param {HTMLElement} el
 */
export function nextWidget(el) {
  const observer = new MutationObserver(scrollIfDrawn);

  function scrollIfDrawn() {
    const stepper = el.nextElementSibling;
    if (!stepper?.querySelector(".msw-stage")) return;
    observer.disconnect();
    requestAnimationFrame(() => stepper.scrollIntoView({ block: "nearest" }));
  }

  function scrollTo() {
    observer.observe(el.parentElement ?? el, { childList: true, subtree: true });
    scrollIfDrawn();
  }

  return { scrollTo, close: () => observer.disconnect() };
}
