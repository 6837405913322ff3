// Signing in by the code on a slip.

import { api } from "../shell/api.js";
import { t } from "../shell/i18n.js";
import { claimFor, learners, likelyOwner } from "./device.js";

/** @param {string} typed a code, or the link that holds it */
export async function useSlip(typed) {
  const body = { code: /#slip=(\w+)/.exec(typed)?.[1] ?? typed.slice(0, 100) };
  const { label } = await api("api/slips", { body, token: null }).catch((error) => {
    throw error.code === "unknown_token" ? { message: t("learners.slip.wrong") } : error;
  });
  return claimFor(likelyOwner(label, learners()), (token) => api("api/slips", { body, token }));
}
