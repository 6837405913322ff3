import { template } from "../shell/template.js";
import { setPlayerColour } from "./players.js";

const PIECES = 36;

const markup = template(`<div class="race-confetti" aria-hidden="true"></div>`);

/** A shower of little tiles, which falls once. */
export function confetti() {
  const { root } = markup();
  for (let index = 0; index < PIECES; index++) {
    const piece = document.createElement("span");
    piece.style.setProperty("--across", String(index / PIECES));
    piece.style.setProperty("--chance", String(Math.random()));
    setPlayerColour(piece, { id: String(index) });
    root.append(piece);
  }
  return root;
}
