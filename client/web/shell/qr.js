import { api } from "./api.js";

/**
 * Draws a QR code into an image, which stays hidden if the code cannot be had.
 * @param {HTMLImageElement} image
 * @param {string} link
 */
export async function showQr(image, link) {
  const drawn = await api("api/qr", { body: { link } }).catch(() => null);
  image.hidden = !drawn;
  if (drawn) image.src = drawn.image;
}
