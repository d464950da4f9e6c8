/** How a widget shares the keyboard with JupyterLab. */

const OUR_ELEMENTS = ".msw, .msw-report";

/**
 * Shift+Enter, Ctrl+S and the like stay JupyterLab's, even inside a widget.
 * @param {KeyboardEvent} event
 */
export function isForLab({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  const runsTheCell = shiftKey && key === "Enter";
  return ctrlKey || metaKey || altKey || runsTheCell || key === "Escape";
}

/**
 * Keeps all other keys from JupyterLab, where `d d` deletes the cell.
 * @returns {() => void} stops doing so
 */
export function shieldKeys() {
  /** @param {KeyboardEvent} event */
  function shield(event) {
    const focused = /** @type {Element} */ (event.target);
    if (!focused.closest(OUR_ELEMENTS)) return;
    // On the focused element itself, as Lab's shortcuts match `:focus` before any ancestor.
    focused.toggleAttribute("data-lm-suppress-shortcuts", !isForLab(event));
  }

  window.addEventListener("keydown", shield, { capture: true });
  return () => window.removeEventListener("keydown", shield, { capture: true });
}
