import { publicAddress } from "../race/public-address.js";
import { linkTo } from "../shell/router.js";

export const FRAGMENT = "#key="; // a browser sends no fragment to any server

/**
 * Opens the desk under this teacher key, in any browser.
 * @param {string} key
 */
export async function keyLink(key) {
  return new URL(linkTo({ page: "desk" }) + FRAGMENT + key, await publicAddress()).href;
}
