/** Shows a spare copy while the widget in the next output draws nothing. See `showing.py`. */

const LOADING_MS = 5000; // a widget that is only slow should not flash its picture

/**
 * @param {Element | null} script in the spare's output
 * @param {string} html from `spare.jinja`, which escapes all that a student wrote
 * @param {string} waitingHtml is added while the widget may yet come
 */
export function standBy(script, html, waitingHtml) {
  const row = script?.closest(".jp-OutputArea-child");
  if (!script || !(row instanceof HTMLElement) || !row.parentElement) return;
  const spare = document.createElement("div");
  script.replaceWith(spare);
  let isOverdue = false;
  let shown = "";

  const update = () => {
    const next = row.nextElementSibling;
    const output = next?.querySelector(".jp-OutputArea-output");
    if (!(next instanceof HTMLElement) || !output) return;
    const isBlank = !output.querySelector(":not(script)");
    // JupyterLab adds this class when it gives up. In an exported page it is there from the start.
    const isGivenUp = output.matches(".jupyter-widgets");
    let wanted = "";
    if (isBlank && isGivenUp) wanted = html;
    else if (isBlank && isOverdue) wanted = waitingHtml + html;
    if (wanted === shown) return;
    shown = wanted;
    spare.innerHTML = shown;
    row.style.display = shown ? "" : "none";
    next.style.display = shown ? "none" : "";
  };

  const outputs = row.parentElement;
  const observer = new MutationObserver(() => {
    if (row.parentElement === outputs) update();
    else observer.disconnect();
  });
  observer.observe(outputs, { childList: true, subtree: true });
  row.style.display = "none";
  update();
  setTimeout(() => {
    isOverdue = true;
    update();
  }, LOADING_MS);
}
