// Picking a character.

import { drawCharacter, loadCast } from "../../race/characters/index.js";
import { openDialog } from "../../shell/dialogs.js";
import { t } from "../../shell/i18n.js";
import { remember } from "../../shell/storage.js";
import { template } from "../../shell/template.js";

/**
 * @import { PickCharacter } from "#protocol"
 * @import { Room } from "../../room/room.js"
 *
 * @typedef {PickCharacter["character"]} Character
 */

const markup = template(`
  <div class="stack characters-chooser">
    <p class="muted" data-part="taken" data-t="characters.taken"></p>
    <div class="characters-grid" data-part="grid"></div>
  </div>`);
const choiceMarkup = template(`<button type="button"></button>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export async function openChooser(room, signal) {
  await loadCast();
  const racing = () => room.latest.phase?.phase === "playing";
  if (signal.aborted || racing() || document.querySelector(".characters-chooser")) return;
  const cast = castNames();
  if (cast.length === 0) throw new Error("The characters did not load");
  const { root, part } = markup();
  const dialog = openDialog(t("characters.title"), root);
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  signal.addEventListener("abort", () => dialog.close(), { signal: open.signal });
  /** @type {Character | undefined} */
  let asked;

  const choices = cast.map((character) => {
    const button = /** @type {HTMLButtonElement} */ (choiceMarkup().root);
    button.title = t(`characters.${character}`);
    button.setAttribute("aria-label", button.title);
    button.append(drawCharacter(character));
    button.onclick = () => {
      asked = character;
      room.send({ type: "character", character });
    };
    return { character, button };
  });
  part("grid").append(...choices.map(({ button }) => button));

  function draw() {
    const own = room.latest.seat?.standing.character;
    const others = room.players.filter(({ id }) => id !== room.id);
    const taken = new Set(others.map(({ character }) => character));
    const sharing = (room.latest.room?.seated ?? 0) > cast.length;
    for (const { character, button } of choices) {
      button.setAttribute("aria-pressed", String(character === own));
      button.disabled = !sharing && character !== own && taken.has(character);
    }
    part("taken").hidden = !choices.some(({ button }) => button.disabled);
    if (own !== asked) return;
    remember("character", own);
    dialog.close();
  }

  room.on("phase", () => racing() && dialog.close(), open.signal);
  room.watch(["room", "seat"], draw, open.signal);
  choices.find(({ button }) => button.getAttribute("aria-pressed") === "true")?.button.focus();
}

function castNames() {
  const drawings = [...document.querySelectorAll("#cast-players > g")];
  return drawings.map(({ id }) => /** @type {Character} */ (id.replace("cast-", "")));
}
