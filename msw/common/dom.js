/** Small helpers for building elements. Text always goes in as text, never as HTML. */
import { icon } from "./icons.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * A button that shows its label, or else an icon with the label as its name.
 * @param {string} label
 * @param {() => void} action
 * @param {string} [iconName]
 */
export function button(label, action, iconName) {
  const element = make("button", "msw-button", iconName ? icon(iconName) : label);
  element.type = "button";
  if (iconName) {
    element.ariaLabel = label;
    element.title = label;
  }
  element.addEventListener("click", action);
  return element;
}

/**
 * A label with a value that changes.
 * @param {string} label
 */
export function counter(label) {
  const value = make("b");
  const root = make("span", "msw-counter", `${label} `, value);
  return { root, value };
}
