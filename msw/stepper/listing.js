/** Draws a run's source, keeps its current line in sight, and adds what it has printed. */
import { make } from "../common/dom.js";

/** @import { Words } from "../common/words.js" */
/** @import { Film } from "./film.js" */
/** @import { Scene, Token } from "./scene.js" */

/** A line may wrap after this, as at a space. Or else a long call would break inside a name. */
const OPEN_CALL = /\w\($/;

/**
 * A line's leading spaces, and its tokens without them.
 * @param {Token[]} tokens
 * @returns {{indent: string, rest: Token[]}}
 */
export function splitIndent(tokens) {
  let indent = "";
  for (const [index, [kind, text]] of tokens.entries()) {
    const word = text.trimStart();
    indent += text.slice(0, text.length - word.length);
    if (word) return { indent, rest: [[kind, word], ...tokens.slice(index + 1)] };
  }
  return { indent, rest: [] };
}

/**
 * Where to scroll to. It stays put while the line is in sight, so that the code seldom moves.
 * @param {{top: number, height: number}} sight
 * @param {{top: number, height: number}} line
 */
export function scrollFor(sight, line) {
  const isInSight = line.top >= sight.top && line.top + line.height <= sight.top + sight.height;
  if (isInSight) return sight.top;
  const spare = Math.max(sight.height - line.height, 0);
  return line.top - spare / 2;
}

export class Listing {
  /**
   * @param {Scene} scene
   * @param {Words} words
   */
  constructor(scene, words) {
    this.lines = scene.source.map(lineOfCode);
    this.source = make("div", "msw-source", ...this.lines);
    this.source.role = "group";
    this.source.ariaLabel = words.source;
    this.source.hidden = this.lines.length === 0;
    this.text = make("span");
    this.printed = make("div", "msw-printed", make("b", "", `${words.printed}: `), this.text);
    this.printed.hidden = !scene.prints;
    this.root = make("div", "msw-listing", this.source, this.printed);
  }

  /** @param {Film} film */
  draw(film) {
    if (this.text.textContent !== film.printed) {
      this.text.textContent = film.printed;
      this.printed.scrollTop = this.printed.scrollHeight;
    }
    this.source.querySelector(".msw-now")?.classList.remove("msw-now");
    const line = this.lines[film.line];
    if (!line) return;

    line.classList.add("msw-now");
    // Not scrollIntoView, which would scroll the notebook too.
    this.source.scrollTop = scrollFor(
      { top: this.source.scrollTop, height: this.source.clientHeight },
      { top: line.offsetTop, height: line.offsetHeight },
    );
  }
}

/**
 * The indent stands apart, so that a long line wraps under its own beginning.
 * @param {Token[]} tokens
 */
function lineOfCode(tokens) {
  const { indent, rest } = splitIndent(tokens);
  const statement = make("span", "msw-statement");
  for (const [kind, text] of rest) {
    statement.append(kind ? make("span", `msw-py-${kind}`, text) : text);
    if (OPEN_CALL.test(statement.textContent)) statement.append(make("wbr"));
  }
  return make("div", "msw-code", make("span", "msw-indent", indent), statement);
}
