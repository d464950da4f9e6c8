/** A board is drawn before it is put in the page. Some things must wait until it is there. */

/** The cell that Ctrl+Enter ran stays active, and Shift+Enter moves on to the next. */
const CELL_JUST_RUN = ".jp-Cell.jp-mod-active, .jp-Cell:has(+ .jp-mod-active)";

/**
 * @param {HTMLElement} game
 * @param {() => void} action is called once, when the game is in the page and has a size
 * @returns {() => void} calls it off
 */
export function onArrival(game, action) {
  const observer = new ResizeObserver(() => {
    if (game.offsetHeight === 0) return;
    observer.disconnect();
    action();
  });
  observer.observe(game);
  return () => observer.disconnect();
}

/**
 * JupyterLab scrolls to a cell before its output exists, which leaves a new board cut off. This
 * scrolls just enough to show the whole panel, if its cell was just run and is still in sight.
 * @param {HTMLElement} game the board's own element, inside the panel
 */
export function showWhole(game) {
  const panel = game.closest(".msw-panel");
  if (panel?.closest(CELL_JUST_RUN) && beginsInSight(panel)) {
    panel.scrollIntoView({ block: "nearest" });
  }
}

/** @param {Element} element */
function beginsInSight(element) {
  const { top } = element.getBoundingClientRect();
  return top > 0 && top < window.innerHeight;
}
