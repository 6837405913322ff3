const SVG = "http://www.w3.org/2000/svg";

/** @type {Record<string, string>} Strokes on a 24 by 24 grid. */
const PATHS = {
  check: "m5 13 5 5 9-11",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  next: "M5 12h14m-6-6 6 6-6 6",
  play: "M7 5v14l12-7z",
  pause: "M8 5v14M16 5v14",
  sound: "M4 9v6h4l5 4V5L8 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  share: "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
  menu: "M4 7h16M4 12h16M4 17h16",
  eye: "M2 12q10-14 20 0-10 14-20 0M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  again: "M4 4v6h6M4 10a8.3 8.3 0 1 1 1 6",
};

/**
 * A decorative icon; whatever holds it needs a name of its own.
 * @param {string} name
 */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon", `icon-${name}`);
  const path = document.createElementNS(SVG, "path");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
