// What the class got wrong at its first attempts.

import { teachNext } from "../../reports/teach-next.js";
import { template } from "../../shell/template.js";

/**
 * @import { Item } from "../../reports/types.js"
 * @import { Report } from "../types.js"
 */

const noteMarkup = template(`<small class="muted" data-t="assignment.firstAttempts"></small>`);

/** @param {() => Promise<Item[]>} look reads every answer, so it is called only when one is new */
export function hardestSection(look) {
  const root = document.createElement("div");
  root.hidden = true;
  let shownFor = "";

  /** @param {Report} report */
  async function follow({ pupils, appeals, language }) {
    const firsts = pupils.map(({ attempts: [first] }) => first && [first.right, first.asked]);
    const state = JSON.stringify([firsts, appeals]);
    if (state === shownFor) return;
    const items = await look();
    shownFor = state;
    const section = items.length ? teachNext(items, language) : undefined;
    section?.append(noteMarkup().root);
    root.replaceChildren(section ?? "");
    root.hidden = !section;
  }

  return { root, follow };
}
