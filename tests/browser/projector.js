/** Looks at the player as the back row would. Each function lists the faults that it finds. */

const SMALLEST_PX = 14;
const LEAST_CONTRAST = 4.5;
const MARKS = "current look read waiting seen result wrapped start crash solid open odd".split(" ");

export function faultsOf(player) {
  const checks = [outOfSight, tooSmall, tooFaint, overlapping, unexplained, unfilled];
  return [...new Set(checks.flatMap((check) => check(player)))];
}

/** Where the parts stand. No step may change it. */
export function layoutOf(player) {
  const parts = ".msw-sentence, .msw-board, .msw-listing, .msw-list, .msw-legend";
  const origin = player.getBoundingClientRect();
  return shown(player, parts).map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return [x - origin.x, y - origin.y, width, height].map(Math.round).join();
  });
}

function shown(root, selector) {
  return [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());
}

function isWithin(element, outer) {
  const [a, b] = [element.getBoundingClientRect(), outer.getBoundingClientRect()];
  const overhangs = [b.top - a.top, b.left - a.left, a.bottom - b.bottom, a.right - b.right];
  return overhangs.every((pixels) => pixels < 1.5);
}

function outOfSight(player) {
  const faults = [];
  const parts = ".msw-sentence, .msw-board, .msw-now, .msw-list > *, .msw-key, .msw-button";
  const cutters = ".msw-source, .msw-frame, .msw-list, .msw-stage, .msw-player";
  for (const part of shown(player, parts)) {
    const fits = isWithin(part, part.closest(cutters)) && isWithin(part, player);
    if (!fits) faults.push(`cut off: ${part.className}`);
  }
  for (const part of shown(player, ".msw-sentence, .msw-notes")) {
    if (part.scrollHeight > part.clientHeight + 1) faults.push(`must scroll: ${part.textContent}`);
  }
  const notebook = document.fullscreenElement ? null : player.closest(".jp-WindowedPanel-outer");
  if (player.offsetHeight > (notebook?.clientHeight ?? innerHeight)) faults.push("too tall");
  return faults;
}

function tooSmall(player) {
  return shown(player, ".msw-sentence, .msw-code, .msw-variables, .msw-list, .msw-key")
    .filter((part) => Number.parseFloat(getComputedStyle(part).fontSize) < SMALLEST_PX)
    .map((part) => `too small: ${part.className}`);
}

function tooFaint(player) {
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeValue?.trim());
  const faults = [];
  for (const element of shown(player, "span, div, b, button").filter(hasText)) {
    const lights = [getComputedStyle(element).color, groundOf(element)].map(luminance);
    const contrast = (Math.max(...lights) + 0.05) / (Math.min(...lights) + 0.05);
    if (contrast < LEAST_CONTRAST) faults.push(`too faint: ${element.parentElement.className}`);
  }
  return faults;
}

/** The color behind an element's text. On a cell with a disc, that is the disc's. */
function groundOf(element) {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  const disc = backgroundImage.match(/^radial-gradient\([^(]*(rgb\([^)]*\))/);
  if (disc) return disc[1];
  return backgroundColor.startsWith("rgb(") ? backgroundColor : groundOf(element.parentElement);
}

/** As WCAG defines it. */
function luminance(color) {
  const [red, green, blue] = color.match(/\d+/g).map((byte) => {
    const share = byte / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function overlapping(player) {
  const top = (element) => element.getBoundingClientRect().top;
  const bottom = (element) => element.getBoundingClientRect().bottom;
  return shown(player, ".msw-label ~ .msw-face")
    .filter((face) => top(face) < bottom(face.parentElement.firstChild) - 0.1)
    .map((face) => `covered: ${face.textContent}`);
}

function unexplained(player) {
  const selectors = Object.fromEntries(MARKS.map((mark) => [mark, `.msw-${mark}`]));
  Object.assign(selectors, { label: "[data-ring]", mine: "[data-mine]", flag: ".msw-as-flag" });
  return Object.keys(selectors)
    .filter((mark) => player.querySelector(`.msw-board ${selectors[mark]}`))
    .filter((mark) => !player.querySelector(`.msw-legend [data-mark="${mark}"]`))
    .map((mark) => `no legend: ${mark}`);
}

function unfilled(player) {
  const named = [...player.querySelectorAll("[aria-label], [title]")];
  const worded = shown(player, ".msw-sentence, .msw-note, .msw-key, .msw-button, .msw-counter");
  const texts = [
    ...named.map((element) => `${element.ariaLabel} ${element.title}`),
    ...worded.map((element) => element.textContent),
  ];
  return texts.filter((text) => /\{[a-z_]+\}|undefined/.test(text)).map((text) => `gap: ${text}`);
}
