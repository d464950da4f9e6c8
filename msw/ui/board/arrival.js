/** JupyterLab scrolls to a cell before its output exists, which leaves a new board cut off. */

/** The cell that Ctrl+Enter ran stays active, and Shift+Enter moves on to the next. */
const CELL_JUST_RUN = ".jp-Cell.jp-mod-active, .jp-Cell:has(+ .jp-mod-active)";

/**
 * Scrolls just enough to show the whole panel, if its cell was just run and is still in sight.
 * @param {HTMLElement} game the board's own element, inside the panel
 * @returns {() => void} calls it off
 */
export function showWholeOnArrival(game) {
  // The widget is drawn before it is put in the page. There it gets a size.
  const observer = new ResizeObserver(() => {
    if (game.offsetHeight === 0) return;
    observer.disconnect();
    const panel = game.closest(".msw-panel");
    if (panel?.closest(CELL_JUST_RUN) && beginsInSight(panel)) {
      panel.scrollIntoView({ block: "nearest" });
    }
  });
  observer.observe(game);
  return () => observer.disconnect();
}

/** @param {Element} element */
function beginsInSight(element) {
  const { top } = element.getBoundingClientRect();
  return top > 0 && top < window.innerHeight;
}
