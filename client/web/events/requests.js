import { enterAsHost } from "../room/create.js";
import { toast } from "../shell/announce.js";
import { api } from "../shell/api.js";
import { explainError } from "../shell/i18n.js";

const PATIENCE_MS = 10_000;

/**
 * Draws each answer that differs from the last. Through a restart, the last one stays on screen.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @param {(answer: Answer) => void} draw
 * @param {HTMLElement} problem says why, while no answer comes
 * @param {number} everyMs
 * @param {AbortSignal} signal
 * @returns {() => Promise<void>} asks at once
 */
export function keepAsking(ask, draw, problem, everyMs, signal) {
  let [asked, drawn, timer] = [0, "", 0];

  async function refresh() {
    const own = ++asked;
    askAgainIn(PATIENCE_MS); // a lost node never answers
    try {
      const answer = await ask();
      if (own < asked || signal.aborted) return;
      problem.textContent = "";
      if (drawn !== JSON.stringify(answer)) draw(answer);
      drawn = JSON.stringify(answer);
    } catch (error) {
      if (own < asked || signal.aborted) return;
      problem.textContent = explainError(error);
    }
    askAgainIn(everyMs);
  }

  /** @param {number} ms */
  function askAgainIn(ms) {
    clearTimeout(timer);
    timer = window.setTimeout(() => (document.hidden ? askAgainIn(everyMs) : refresh()), ms);
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  askAgainIn(everyMs);
  return refresh;
}

/**
 * A listener that does its work once at a time, and tells of a refusal.
 * @param {() => Promise<unknown>} work
 */
export function acting(work) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await work().catch((error) => toast(explainError(error), "bad"));
    busy = false;
  };
}

/**
 * @param {string} path a heat's route
 * @returns {Promise<string>}
 */
export async function hostToken(path, renew = false) {
  return (await api(`${path}/link`, { body: { renew } })).host_token;
}

/** @param {string} token a heat's or a final's */
export async function openConsole(token) {
  enterAsHost(await api("api/heat/room", { method: "POST", token }));
}
