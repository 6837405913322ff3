// Shows what the form's settings would play: each line of an own list, or what a deck lacks.

import { api, serverInfo } from "../shell/api.js";
import { loadFeature, loadModule } from "../shell/features.js";
import { explainError, t } from "../shell/i18n.js";
import { recall } from "../shell/storage.js";

/** @import { ContentFields } from "./content-fields.js" */

const TYPING_PAUSE_MS = 400;

/**
 * @param {ContentFields} content
 * @param {() => Record<string, any>} readSettings
 * @param {() => void} [refitted] called when the form has changed itself to suit the lesson
 */
export function itemsPreview(content, readSettings, refitted) {
  /** @type {ReturnType<typeof import("../decks/own-list.js").ownListPreview> | undefined} */
  let preview;
  /** @type {import("../decks/checks.js").Checks | undefined} */
  let checks;
  let latest = 0;
  let timer = 0;
  let sharedFor = "[]"; // the tapped gaps that the preview knows of

  /** @returns {Promise<string>} why no room can be opened, if that is known */
  async function check() {
    clearTimeout(timer);
    const turn = ++latest;
    const settings = readSettings();
    const { mode, language, items, deck, topics } = settings;
    const isBlank = items && !items.join("").trim();
    if (isBlank || !(items || deck || topics) || !language) {
      preview?.draw(null, { mode, language });
      content.fitGamesTo(null);
      content.note.textContent = "";
      return isBlank ? t("setup.items.empty") : "";
    }
    /** @type {[any, typeof import("../decks/own-list.js") | null]} */
    const [found, lists] = await Promise.all([
      api("api/rooms/preview", { body: settings }).catch((error) => {
        throw error.detail === "tags" ? new Error(t("setup.noMatch")) : error;
      }),
      items ? loadFeature("decks", loadModule("decks/own-list.js")) : null,
    ]);
    if (lists) {
      checks ??= lists.listChecks(checked);
      await shareOut(found.own, settings, tappedGaps());
    }
    const isLatest = turn === latest;
    if (isLatest && ((lists && content.fitTo(found.own)) || content.fitGamesTo(found))) {
      refitted?.();
      return check();
    }
    if (!lists) {
      if (isLatest) content.note.textContent = shortage(settings, found);
      return found.rounds ? "" : shortage(settings, found);
    }
    if (isLatest && checks) {
      if (!preview) {
        preview = lists.ownListPreview((choices) => content.choose(choices), checks);
        content.previewHolder.append(preview.element);
      }
      preview.draw(found.own, { mode, language });
      content.note.textContent = "";
    }
    return lists.whyUnplayable(found.own);
  }

  const tappedGaps = () =>
    (checks?.all() ?? []).flatMap(({ language, text, gaps }) =>
      gaps ? [{ language, text, gaps }] : [],
    );

  function checked() {
    const tapped = JSON.stringify(tappedGaps());
    if (tapped !== sharedFor) soon();
    sharedFor = tapped;
  }

  async function glance() {
    // Asking for the password in mid-word would be rude; opening the room asks for it.
    if ((await serverInfo()).password && !recall("password", "")) return;
    await check().catch((error) => {
      content.note.textContent = error.code === "malformed" ? "" : explainError(error);
    });
  }

  function soon() {
    clearTimeout(timer);
    latest += 1;
    timer = setTimeout(glance, TYPING_PAUSE_MS);
  }

  /** What was ticked in an own list's preview, as the room's settings carry it. */
  const ticks = () => (readSettings().items ? { checks: checks?.all() ?? [] } : {});

  return { check, soon, ticks };
}

/**
 * A tapped gap moves its line to the gap race. The rest stays as typed, so that a tap can be undone.
 * @param {import("../decks/types.js").OwnList} list
 * @param {Record<string, any>} settings
 * @param {import("../decks/types.js").Check[]} checks
 */
async function shareOut(list, settings, checks) {
  if (!checks.some(({ text }) => list.entries.some((entry) => entry.text === text))) return;
  const { own } = await api("api/rooms/preview", { body: { ...settings, checks } });
  list.rounds = own.rounds;
  for (const [place, { mode, problem, doubt, detail, to_check }] of own.entries.entries()) {
    const isMarked = Boolean(to_check?.gaps.length);
    Object.assign(list.entries[place], { mode, problem, doubt, detail, isMarked });
  }
}

/**
 * @param {Record<string, any>} settings
 * @param {{ rounds: number, lacking: string[] }} found
 */
function shortage({ mode, rounds, letters }, found) {
  const isNamed = mode === "mixed" && found.rounds > 0; // by its box
  const notes = (isNamed ? [] : found.lacking).map((name) => t(`setup.lacks.${name}`, { letters }));
  if (mode === "word" && found.lacking.length) notes.push(t("setup.lacks.word.alone"));
  if (found.rounds && found.rounds < rounds) notes.push(t("setup.fewer", { count: found.rounds }));
  return notes.join(" ");
}
