// Where other devices find this page: a host on localhost must hand out the network's address.

import { api } from "../shell/api.js";
import { recall } from "../shell/storage.js";

/** @import { Info } from "../shell/api.js" */

export const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

export async function publicAddress() {
  return (await whereabouts()).base;
}

/** Asks anew each time, since a laptop changes networks. Throws nothing. */
export async function whereabouts() {
  const own = new URL("./", location.href);
  /** @type {Info | null} */
  const info = LOOPBACK.test(own.hostname)
    ? await api("api/info", { token: null }).catch(() => null)
    : null;
  const networks = info?.networks ?? [];
  const chosen = networks.find(({ address }) => address === recall("network", ""));
  const address = chosen?.address ?? info?.address;
  return { base: address ? new URL(address) : own, networks, info };
}
