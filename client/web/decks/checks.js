// What a teacher has said of each sentence. It is laid over the lesson when that is sent.

import { recall, remember } from "../shell/storage.js";

/** @import { Check, Option } from "./types.js" */
/** @typedef {ReturnType<typeof checkStore>} Checks */

/**
 * A check names its sentence by its text, so it lapses when the sentence is reworded.
 * @param {() => Check[]} all
 * @param {(checks: Check[]) => void} keep
 */
export function checkStore(all, keep) {
  return {
    all,
    keep,
    /** @param {Check[]} changed */
    put(changed) {
      const keys = new Set(changed.map(sentenceKey));
      const others = all().filter((own) => !keys.has(sentenceKey(own)));
      keep([...others, ...changed.filter(saysAnything)]);
    },
  };
}

/**
 * Those that stay in this browser through a reload: the latest so many.
 * @param {string} key
 * @param {number} limit
 * @param {() => void} [changed]
 */
export function rememberedChecks(key, limit, changed) {
  /** @type {Check[]} */
  let held = recall(key, []);
  return checkStore(
    () => held,
    (checks) => {
      held = checks.slice(-limit);
      remember(key, held);
      changed?.();
    },
  );
}

/** @param {Pick<Check, "language" | "text">} sentence */
export const sentenceKey = ({ language, text }) => `${language} ${text}`;

/** @param {string[]} order */
const letters = (order) => order.join("").replaceAll(" ", "").toLowerCase();

/**
 * However their words are joined into tiles.
 * @type {(one: string[], other: string[]) => boolean}
 */
export const isSameOrder = (one, other) => letters(one) === letters(other);

/**
 * @param {Option} option
 * @param {Check} check
 */
export function wins(option, { accepted = [], rejected = [] }) {
  const isIt = (/** @type {string[]} */ order) => isSameOrder(order, option.tiles);
  return accepted.some(isIt) || (winsUnchecked(option) && !rejected.some(isIt));
}

/**
 * Ticking a box back leaves no trace.
 * @param {Check} check
 * @param {Option} option
 * @param {boolean} on
 * @returns {Check}
 */
export function ticked(check, option, on) {
  const isOther = (/** @type {string[]} */ order) => !isSameOrder(order, option.tiles);
  const accepted = (check.accepted ?? []).filter(isOther);
  const rejected = (check.rejected ?? []).filter(isOther);
  if (on !== winsUnchecked(option)) (on ? accepted : rejected).push(option.tiles);
  return { ...check, accepted, rejected };
}

/**
 * All that would be stored of a sentence's orders, for the server to work out its marks.
 * @param {Option[]} options
 * @param {Check} check
 */
export function storedOrders(options, check) {
  const tiles = (/** @type {Option} */ own) => own.tiles;
  return {
    accepted: options.filter((own) => own.kind !== "derived" && wins(own, check)).map(tiles),
    rejected: options.filter((own) => own.kind !== "doubtful" && !wins(own, check)).map(tiles),
  };
}

/** @param {Option} option */
function winsUnchecked({ kind }) {
  return kind === "listed" || kind === "derived";
}

/** @param {Check} check */
function saysAnything({ accepted, rejected, confirmed, note, chunks, gaps, decoys }) {
  const changes = [confirmed, note, chunks, gaps, decoys];
  return accepted?.length || rejected?.length || changes.some((own) => own !== undefined);
}
