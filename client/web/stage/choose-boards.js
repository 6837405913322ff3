import { loadGlimpse } from "../modes/registry.js";
import { locale, t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { momentOf, openPicker } from "./picker.js";

/** @import { Room } from "../room/room.js" */

const namesMarkup = template(`
  <label class="check">
    <input type="checkbox" data-part="named"><span data-t="stage.talk.named"></span>
  </label>`);

/**
 * Offers the round's boards. The near misses come first, as they are the ones worth a talk.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export async function chooseBoards(room, signal) {
  const moment = momentOf(room);
  const preview = await previews(room);
  if (signal.aborted || momentOf(room) !== moment) return;
  if (document.querySelector(".stage-picker")) return; // pressed twice as it loaded
  const percent = new Intl.NumberFormat(locale, { style: "percent" });
  const outcomes = (room.latest.reveal?.outcomes ?? [])
    .slice()
    .sort((a, b) => Number(a.place !== null) - Number(b.place !== null) || b.progress - a.progress);
  const names = namesMarkup();
  const dialog = openPicker(room, signal, {
    strings: "stage.talk",
    least: 1,
    candidates: outcomes.map(({ id, place, progress }, index) => ({
      id,
      name: room.nameOf(id),
      note: place ? t("stage.solved") : percent.format(progress / 100),
      preview: place ? undefined : preview(id),
      ticked: index === 0,
    })),
    option: names.root,
    request: (ids) => ({
      type: "show_boards",
      ids,
      named: names.part("named", HTMLInputElement).checked,
    }),
  });

  // A reveal that moves on by itself would be over before the host has chosen.
  if (room.remaining() === null || room.latest.phase?.paused) return;
  room.send({ type: "pause" });
  dialog.addEventListener(
    "close",
    () => momentOf(room) === moment && room.send({ type: "resume" }),
  );
}

/**
 * A board's words, for a host who watched the round.
 * @param {Room} room
 * @returns {Promise<(id: string) => HTMLElement | undefined>}
 */
async function previews(room) {
  const { round, boards } = room.latest;
  if (!round || !boards) return () => undefined;
  const glimpse = await loadGlimpse(round.mode);
  return (id) => {
    const own = glimpse(round, "small");
    if (!own.flows || !(id in boards.boards)) return undefined;
    own.update(boards.boards[id]);
    return own.element;
  };
}
