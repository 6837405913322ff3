// How the class is getting on, in a line.

import { matchHeadline } from "../race/headlines.js";
import { t } from "../shell/i18n.js";

/**
 * @import { Standing } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

/** @param {Room} room the host's */
export function statusLine(room) {
  const { phase, paused, mode } = room.latest.phase ?? {};
  const count = room.players.length;
  if (phase === "finished") return matchHeadline(room);
  if (phase === "lobby") return count ? t("classroom.joined", { count }) : t("classroom.nobodyYet");
  if (paused) return t(paused === "host" ? "race.paused" : `race.paused.${paused}`);
  if (phase === "countdown") return mode ? t(`mode.${mode}`) : "";

  const marks = room.players.map((player) => pupilStatus(room, player));
  const facts = [...awaitingHost(room), solvedLine(room)];
  for (const mark of ["stuck", "offline"]) {
    const marked = marks.filter((own) => own === mark).length;
    if (marked) facts.push(t(`classroom.${mark}Count`, { count: marked }));
  }
  const unbroken = facts.filter(Boolean).map((fact) => fact.replaceAll(" ", "\u00a0"));
  return unbroken.join(" · ");
}

/** @param {Room} room */
export function isUnderWay(room) {
  const phase = room.latest.phase?.phase;
  return phase !== "lobby" && phase !== "finished";
}

/**
 * Differs for each phase of each round.
 * @param {Room} room
 */
export function phaseKey(room) {
  const { match, round, phase } = room.latest.phase ?? {};
  return `${match} ${round} ${phase}`;
}

/** @param {Room} room */
export function solvedLine(room) {
  const { tick, room: state } = room.latest;
  const listed = tick?.crowd ? Object.keys(tick.progress) : room.players.map(({ id }) => id);
  const home = listed.filter((id) => progressOf(room, id) === 100).length;
  const solved = home + (tick?.crowd?.pack[10] ?? 0);
  return t("classroom.solvedOf", { solved, total: room.finalists.length || (state?.seated ?? 0) });
}

/**
 * Without names, so that it can go on the wall.
 * @param {Room} room the host's
 */
export function awaitingHost(room) {
  const { appeals = [], waiting = {} } = room.latest.console ?? {};
  const counts = { appeal: appeals.length, newcomer: Object.keys(waiting).length };
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => t(`classroom.${kind}Count`, { count }));
}

/**
 * @param {Room} room
 * @param {string} id
 */
export function progressOf(room, id) {
  const outcome = room.latest.reveal?.outcomes.find((own) => own.id === id);
  return outcome?.progress ?? room.progress[id] ?? 0;
}

/**
 * @param {Room} room the host's
 * @param {Standing} player
 */
export function pupilStatus(room, { id, online, bot }) {
  if (!online && !bot) return "offline";
  if (progressOf(room, id) === 100 && !room.latest.finished) return "solved";
  const playing = room.latest.phase?.phase === "playing";
  return playing && room.latest.console?.stuck.includes(id) ? "stuck" : "";
}
