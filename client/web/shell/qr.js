import { api } from "./api.js";

/**
 * Draws a QR code into an image, which stays hidden if the code cannot be had.
 * @param {HTMLImageElement} image
 * @param {string} text
 */
export async function showQr(image, text) {
  const drawn = await api("api/qr", { body: { text } }).catch(() => null);
  image.hidden = !drawn;
  if (drawn) image.src = drawn.image;
}
