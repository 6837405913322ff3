// A teacher's own order, built by tapping the tiles: it cannot be mistyped, and suits a phone.

import { template } from "../shell/template.js";

/** @import { Language } from "./types.js" */

const markup = template(`
  <div class="stack decks-builder">
    <small data-t="decks.check.build"></small>
    <p class="decks-tiles" data-part="spare" translate="no"></p>
    <p class="decks-text" role="status" data-part="built" translate="no"></p>
    <div class="row decks-actions">
      <button type="button" class="compact primary" data-part="add" data-t="decks.check.build.add"></button>
      <button type="button" class="compact" data-part="cancel" data-t="decks.check.build.cancel"></button>
    </div>
  </div>`);
const tileMarkup = template(`<button type="button" class="tile"></button>`);

/**
 * The tiles that were not tapped follow in their old order, so most orders take two or three taps.
 * @param {string[]} tiles
 * @param {Pick<Language, "code" | "direction">} language
 * @param {(order: string[] | null) => void} done
 */
export function orderBuilder(tiles, { code, direction }, done) {
  const { root, part } = markup();
  /** @type {number[]} */
  let tapped = [];
  const words = (/** @type {number[]} */ places) => places.map((place) => tiles[place]);
  const rest = () => [...tiles.keys()].filter((place) => !tapped.includes(place));
  const order = () => words([...tapped, ...rest()]);

  const buttons = tiles.map((text, place) => {
    const button = tileMarkup().root;
    button.textContent = text;
    button.onclick = () => {
      tapped = tapped.includes(place) ? tapped.filter((own) => own !== place) : [...tapped, place];
      draw();
    };
    return button;
  });

  function draw() {
    for (const [place, button] of buttons.entries()) {
      button.setAttribute("aria-pressed", String(tapped.includes(place)));
    }
    const start = document.createElement("mark");
    start.textContent = words(tapped).join(" ");
    part("built").replaceChildren(start, ` ${words(rest()).join(" ")}`);
    part("add", HTMLButtonElement).disabled = order().every((word, at) => word === tiles[at]);
  }

  for (const line of [part("spare"), part("built")]) {
    line.lang = code;
    line.dir = direction;
  }
  part("spare").append(...buttons);
  part("add").onclick = () => done(order());
  part("cancel").onclick = () => done(null);
  root.onkeydown = ({ key }) => {
    if (key === "Escape") done(null);
  };
  draw();
  return root;
}
