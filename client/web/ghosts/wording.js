// What ghosts are called, and what is said of a race against them.

import { isolated, locale, t } from "../shell/i18n.js";

/**
 * @import { Rival } from "#protocol"
 * @typedef {Rival & { label: string }} Labelled
 */

/**
 * Classmates without a name and pace-setters are numbered among their kind.
 * @param {Rival[]} rivals
 * @returns {Labelled[]}
 */
export function labelled(rivals) {
  return rivals.map((rival) => {
    const alike = rivals.filter(({ kind, name }) => kind === rival.kind && !name);
    const kind = t(`ghosts.${rival.kind}`);
    const number = alike.indexOf(rival) + 1;
    const unnamed = ["classmate", "pace"].includes(rival.kind)
      ? t("ghosts.numbered", { kind, number })
      : kind;
    return { ...rival, label: rival.name || unnamed };
  });
}

/**
 * Whom the player beat in the round, or in the whole match. It never counts their defeats.
 * @param {Labelled[]} rivals
 * @param {boolean} isOver
 * @returns {{ key: string, names: string[] }}
 */
export function verdict(rivals, isOver) {
  const lead = (/** @type {Rival} */ own) => (isOver ? own.won - own.lost : (own.outcome ?? 0));
  const beaten = rivals.filter((own) => lead(own) > 0);
  const others = beaten.filter(({ kind }) => kind !== "best");
  if (rivals.length > 1 && beaten.length === rivals.length) return { key: "beatAll", names: [] };
  if (others.length) return { key: "beat", names: others.map(({ label }) => label) };
  if (beaten.length) return { key: "beatBest", names: [] };
  if (rivals.every((own) => lead(own) === 0)) return { key: "level", names: [] };
  return { key: isOver ? "nextTime" : "nextRound", names: [] };
}

/** @param {ReturnType<typeof verdict>} said */
export function verdictLine({ key, names }) {
  return t(`ghosts.${key}`, { names: new Intl.ListFormat(locale).format(names.map(isolated)) });
}
