import { hintChooser } from "../race/hint.js";
import { hostNotice } from "../race/host-notice.js";
import { phaseScreens } from "../race/phase-screens.js";
import { EMOTES, floatingReactions } from "../race/reactions.js";
import { muteButton, readAnswersAloud } from "../race/sound.js";
import { t } from "../shell/i18n.js";
import { masthead } from "../shell/masthead.js";
import { markPage } from "../shell/measure.js";
import { linkTo } from "../shell/router.js";
import { template } from "../shell/template.js";
import { staged } from "../stage/screens.js";
import { raceScreen } from "./race.js";
import {
  countdownScreen,
  finishScreen,
  lobbyScreen,
  revealScreen,
  takesPlayers,
} from "./screens.js";

/**
 * @import { Emote } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

const REACTION_GAP_MS = 600; // an eager thumb stays within the server's rate limit

const markup = template(`
  <div class="spectator">
    <aside class="spectator-reactions" data-part="reactions" data-t-label="spectator.react"></aside>
  </div>`);
const joinMarkup = template(`<a class="button compact" data-t="spectator.join"></a>`);
const buttonMarkup = template(`<button type="button" class="square"></button>`);

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
export function view(room, signal) {
  const { root, part } = markup();
  const screens = phaseScreens(
    room,
    signal,
    staged({
      lobby: lobbyScreen,
      countdown: countdownScreen,
      playing: raceScreen,
      reveal: revealScreen,
      finished: finishScreen,
    }),
  );
  const bar = masthead(joinLink(room, signal), hintChooser(room, signal), muteButton());
  root.prepend(bar, hostNotice(room, signal), screens, floatingReactions(room, signal));
  part("reactions").append(...reactionButtons(room));
  room.watch(
    ["room"],
    () => part("reactions").toggleAttribute("hidden", !room.settings.reactions),
    signal,
  );
  readAnswersAloud(room, signal);
  markPage("spectating", signal);
  return root;
}

/**
 * @param {Room} room
 * @param {AbortSignal} signal
 */
function joinLink(room, signal) {
  const link = /** @type {HTMLAnchorElement} */ (joinMarkup().root);
  link.href = linkTo({ room: room.code });
  room.watch(["room"], () => link.toggleAttribute("hidden", !takesPlayers(room)), signal);
  return link;
}

/** @param {Room} room */
function reactionButtons(room) {
  let lastSent = Number.NEGATIVE_INFINITY;
  return Object.entries(EMOTES).map(([emote, emoji]) => {
    const { root } = buttonMarkup();
    root.textContent = emoji;
    root.setAttribute("aria-label", t(`spectator.${emote}`));
    root.onclick = () => {
      if (performance.now() - lastSent < REACTION_GAP_MS) return;
      lastSent = performance.now();
      room.send({ type: "react", emote: /** @type {Emote} */ (emote) });
    };
    return root;
  });
}
