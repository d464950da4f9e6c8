/** A report's widget: its page, a button for the stepper, and help one rung at a time. */
import { button, follow, make } from "../common/dom.js";
import { createPuzzle } from "./puzzle.js";

/** @type {Record<string, (rung: any, words: import("../common/dom.js").Words) => Node[]>} in order */
const RUNGS = {
  plan: (/** @type {string[]} */ plan) => [
    make("ol", "", ...plan.map((line) => make("li", "", line))),
  ],
  puzzle: createPuzzle,
  skeleton: (code, words) => [make("p", "", words.skeleton_help), make("pre", "", code)],
  solution({ given, lines }, words) {
    const code = make("pre", "", `${given}${lines[0]}`);
    let shown = 1;
    const next = button(words.next_line, () => {
      code.append(`\n${lines[shown++]}`);
      next.hidden = shown >= lines.length;
    });
    next.hidden = shown >= lines.length;
    return [code, next];
  },
};

/** @param {{model: import("../common/dom.js").Model, el: HTMLElement}} widget */
function render({ model, el }) {
  const { words, page, canWatch, rungs } = model.get("data");
  const card = make("div");
  card.innerHTML = page; // from report.jinja, which escapes all that a student wrote
  const names = Object.keys(RUNGS).filter((name) => name in rungs);
  const ladder = make("div");
  const more = button("", () => {
    const name = String(names.shift());
    ladder.append(make("div", "msw-rung", ...RUNGS[name](rungs[name], words)));
    offer();
  });
  function offer() {
    more.hidden = !names.length;
    more.textContent = words[`rung_${names[0]}`] ?? "";
  }
  offer();
  const watch = canWatch ? [button(words.watch, () => model.send({ do: "watch" }))] : [];
  el.append(card, make("div", "msw msw-help", ladder, make("div", "msw-bar", ...watch, more)));
  return follow(model, el, () => {});
}

export default { render };
