// How players and teams are shown wherever they appear.

import { t } from "../shell/i18n.js";
import { template } from "../shell/template.js";
import { drawCharacter } from "./characters/index.js";

/**
 * @import { Standing } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

const LONG_WORD = 16; // letters
const GOLDEN_ANGLE = 137.5; // keeps the hues of neighbouring ids far apart
const TEAM_HUES = [20, 205, 130, 48, 275, 330, 175, 85];

const avatarMarkup = template(`<span class="race-avatar" aria-hidden="true"></span>`);
const badgeMarkup = template(`<span class="badge"></span>`);
const tagMarkup = template(`
  <span class="race-player">
    <bdi class="race-name" data-part="name" translate="no"></bdi>
    <span class="badge" data-part="note"></span>
  </span>`);

/**
 * @param {HTMLElement} element
 * @param {{ id: string, team?: number | null }} player
 */
export function setPlayerColour(element, { id, team = null }) {
  const number = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  const hue = team === null ? (number * GOLDEN_ANGLE) % 360 : TEAM_HUES[team];
  element.style.setProperty("--colour", `hsl(${hue} 80% 70%)`);
}

/**
 * A player's character, on their team's colour if they have one.
 * @param {{ id: string, character?: string | null, team?: number | null }} player
 */
export function avatar(player) {
  const { root } = avatarMarkup();
  root.append(drawCharacter(player.character));
  root.classList.toggle("teamed", typeof player.team === "number");
  setPlayerColour(root, player);
  return root;
}

/**
 * Keeps one avatar at the start of an element, and touches nothing while it is right.
 * @param {HTMLElement} element
 * @param {Parameters<typeof avatar>[0]} player
 */
export function showAvatar(element, player) {
  const look = `${player.character} ${player.team}`;
  if (element.dataset.look === look) return;
  element.dataset.look = look;
  element.querySelector(".race-avatar")?.remove();
  element.prepend(avatar(player));
}

/**
 * An avatar and a name, with a note for the viewer, a bot or someone offline.
 * @param {Room} room
 * @param {Standing} player
 */
export function playerTag(room, player) {
  const { root, part } = tagMarkup();
  root.prepend(avatar(player));
  part("name").textContent = player.name;
  part("name").classList.toggle("long", longestWord(player.name) > LONG_WORD);
  if (player.id === room.id) part("note").textContent = t("race.you");
  else if (player.bot) part("note").textContent = t("race.bot");
  else if (!player.online) part("note").textContent = t("race.offline");
  else part("note").remove();
  if (player.handicap) {
    const wait = t("race.handicap", { seconds: player.handicap });
    root.appendChild(badgeMarkup().root).textContent = wait;
  }
  return root;
}

/** @param {number} team */
export function teamName(team) {
  return t(`race.team.${team}`);
}

/**
 * Names a player's team on a badge of its colour, which is hidden where there are no teams.
 * @param {HTMLElement} badge
 * @param {number | null} team
 */
export function showTeam(badge, team) {
  badge.hidden = team === null;
  badge.textContent = team === null ? "" : teamName(team);
  setPlayerColour(badge, { id: "", team });
}

/**
 * Sets a page's heading that may hold a long name.
 * @param {HTMLElement} heading
 * @param {string} text
 */
export function setHeadline(heading, text) {
  heading.textContent = text;
  heading.classList.add("race-headline");
  heading.style.setProperty("--letters", String(longestWord(text)));
}

/** @param {string} text */
function longestWord(text) {
  return Math.max(1, ...text.split(" ").map((word) => word.length));
}
