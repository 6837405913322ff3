// The characters that players race as. Their drawings arrive once, and every avatar points at them.

import { template } from "../../shell/template.js";

const TEAM_MASCOTS = ["fox", "whale", "frog", "bee", "owl", "flamingo", "turtle", "parrot"];
const INCOGNITO = "egg";

const markup = template(`
  <svg class="race-character" viewBox="0 0 64 64" aria-hidden="true"><use data-part="use"/></svg>`);

/** @type {Promise<void> | undefined} */
let loading;

/** Whatever points at a drawing shows it when it comes. After a failure, the next call tries again. */
export function loadCast() {
  loading ??= fetch("race/characters/cast.svg")
    .then((response) => (response.ok ? response.text() : Promise.reject()))
    .then((text) => {
      const cast = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      cast.setAttribute("hidden", "");
      document.body.append(cast);
    })
    .catch(() => {
      loading = undefined;
    });
  return loading;
}

/** @param {string | null} [character] nobody in particular unless given */
export function drawCharacter(character) {
  const { root, part } = markup();
  root.dataset.character = character ?? INCOGNITO;
  part("use", SVGUseElement).setAttribute("href", `#cast-${character ?? INCOGNITO}`);
  loadCast();
  return root;
}

/** @param {number} team */
export function mascot(team) {
  return TEAM_MASCOTS[team];
}
