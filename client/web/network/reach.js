// Whether an address works from home, as far as its name tells.

/** Loopback, private, link-local and carriers' shared addresses. */
const LOCAL_IPV4 =
  /^(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$/;
const LOCAL_IPV6 = /^\[(::1?\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/;
const LOCAL_NAME =
  /^[^.:]+$|\.(local|localhost|localdomain|lan|home|internal|intranet|corp|home\.arpa|fritz\.box)$/;

/** @param {string} hostname as a `URL` gives it */
export function isLocalOnly(hostname) {
  const name = hostname.replace(/\.$/, "");
  return [LOCAL_IPV4, LOCAL_IPV6, LOCAL_NAME].some((local) => local.test(name));
}
