/** Code in the help. A long line wraps under its own beginning, and is still copied as one line. */
import { make } from "../common/dom.js";

const HANGING = 6; // characters; not four, which would look like one more level of Python

/** @param {string} text */
export function codeLine(text) {
  const line = make("code", "msw-help-line", text);
  const indent = text.length - text.trimStart().length;
  line.style.setProperty("--hang", `${indent + HANGING}ch`);
  return line;
}

/** @param {string} text */
export function codeBlock(text) {
  const lines = text.split("\n").map((line) => codeLine(`${line}\n`));
  return make("pre", "", ...lines);
}
