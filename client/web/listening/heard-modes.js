const WITHOUT_TRANSLATION = ["plural", "word"];

/**
 * The other modes have no translation to replace, and play as ever in a mixed match.
 * @param {string | null | undefined} mode
 */
export function canBeHeard(mode) {
  return !WITHOUT_TRANSLATION.includes(mode ?? "");
}
