/** The icons. They are drawn as SVG, because school computers lack emoji fonts. */

export const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} paths in a 24 by 24 box */
const ICONS = {
  mine: "M12 5.5a6.5 6.5 0 1 1 0 13a6.5 6.5 0 1 1 0-13M11 2h2v20h-2zM2 11h20v2H2zM4.2 5.6l1.4-1.4 14.2 14.2-1.4 1.4zM18.4 4.2l1.4 1.4L5.6 19.8l-1.4-1.4z",
  flag: "M7 3h2l10 5-10 5v6h3v2H4v-2h3z",
  cross: "M2 4l2-2 18 18-2 2zM20 2l2 2L4 22l-2-2z",
  play: "M7 4l13 8-13 8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  back: "M14 4l2.5 2.5L11 12l5.5 5.5L14 20l-8-8z",
  forward: "M10 4l8 8-8 8-2.5-2.5L13 12 7.5 6.5z",
  first: "M5 5h3v14H5zM19 5v14L9 12z",
  up: "M12 6l8 10H4z",
  down: "M12 18L4 8h16z",
  full: "M3 3h7v3H6v4H3zM14 3h7v7h-3V6h-4zM3 14h3v4h4v3H3zM18 14h3v7h-7v-3h4z",
  sound: "M2 9h4l6-5v16l-6-5H2zM14 8a5 5 0 0 1 0 8zM16 3a10 10 0 0 1 0 18v-2.5a7.8 7.8 0 0 0 0-13z",
  muted: "M2 9h4l6-5v16l-6-5H2zM14 9.5l1.5-1.5 6.5 6.5-1.5 1.5zM20.5 8L22 9.5 15.5 16 14 14.5z",
  theme: "M12 2a10 10 0 1 0 0 20a10 10 0 1 0 0-20M12 4a8 8 0 0 1 0 16z",
};

/** @param {string} name */
export function icon(name) {
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", ICONS[name]);
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", `msw-icon msw-icon-${name}`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(path);
  return svg;
}
