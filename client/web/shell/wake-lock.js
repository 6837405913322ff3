// Keeping the screen on. Plain http has no wake lock, and a low battery may refuse one.

/**
 * Gives a function that says whether the screen should stay on. The signal lets it sleep for good.
 * @param {AbortSignal} signal
 */
export function screenKeeper(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  let wanted = false;
  let asking = false;
  const isNeeded = () => wanted && !signal.aborted;

  async function follow() {
    if (asking) return;
    if (isNeeded() && !document.hidden && (!lock || lock.released)) {
      asking = true;
      // eslint-disable-next-line compat/compat, browsers/members -- asked for first
      lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      asking = false;
    }
    if (!isNeeded()) lock?.release();
  }

  // A hidden tab loses its lock, and Safari may grant one only after a tap.
  document.addEventListener("visibilitychange", follow, { signal });
  addEventListener("pointerup", follow, { signal });
  signal.addEventListener("abort", follow);

  return (/** @type {boolean} */ awake) => {
    wanted = awake;
    follow();
  };
}
