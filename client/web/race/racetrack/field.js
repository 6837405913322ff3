// Who is on the track, how far along, and who of them may be recognised.

import { frontOf, isDiscreet, runners } from "../ranking.js";

/**
 * @import { Room } from "../../room/room.js"
 *
 * @typedef {object} Entrant Without an id, it is nobody in particular.
 * @property {number} progress
 * @property {string} [id]
 * @property {string | null} [character]
 * @property {string} [name] only for those who wear it
 * @property {boolean} [bot]
 * @property {boolean} [offline]
 */

const NAMED_IN_A_CROWD = 5;
const CROWD = 12;
const PACK_DRAWN = 30;

/**
 * Everyone, the furthest first.
 * @param {Room} room
 * @param {number} lanes no more are named than have one to themselves
 * @param {Entrant[]} before those who are level stay in this order, so that names do not flicker
 * @returns {Entrant[]}
 */
export function field(room, lanes, before) {
  const places = new Map(before.map(({ id }, index) => [id, index]));
  const place = (/** @type {string} */ id) => places.get(id) ?? before.length;
  const known = runners(room).sort(
    (a, b) => b.progress - a.progress || (a.progress < 100 ? place(a.id) - place(b.id) : 0),
  );
  const pack = drawnPack(room);
  const size = known.length + pack.length;
  const discreet = isDiscreet(room);
  const recognised = discreet ? frontOf(size) : size;
  const named = Math.min(lanes, discreet || size > CROWD ? NAMED_IN_A_CROWD : size);

  const entrants = known.map(({ id, name, character, progress, bot, online }, index) => {
    if (index >= recognised || (discreet && progress === 0)) return { progress };
    const wearsName = index < named && (progress > 0 || size <= named);
    return { id, character, progress, bot, offline: !online, name: wearsName ? name : undefined };
  });
  const last = known[known.length - 1]?.progress ?? 0;
  return [...entrants, ...pack.map((progress) => ({ progress: Math.min(progress, last) }))];
}

/**
 * How many a big room does not list.
 * @param {Room} room
 */
export function packSize(room) {
  return sum(packByTenths(room));
}

/**
 * The average progress of all but these.
 * @param {Room} room
 * @param {{ id: string }[]} shown
 * @returns {number | undefined} nothing if there are no others
 */
export function averageOfOthers(room, shown) {
  const others = runners(room).filter(({ id }) => !shown.some((own) => own.id === id));
  const count = others.length + packSize(room);
  const inPack = packByTenths(room).map((many, tenth) => many * tenth * 10);
  const total = sum(inPack) + sum(others.map(({ progress }) => progress));
  return count ? Math.floor(total / count) : undefined;
}

/**
 * Each team that has anyone in it, with its average. Someone offline holds no team at the start.
 * @param {Room} room
 */
export function teamsInRace(room) {
  const { tick, room: state } = room.latest;
  const listed = packSize(room) ? [] : runners(room);
  const teams = Array.from({ length: room.settings.teams }, (_, team) => {
    const members = listed.filter((member) => member.team === team);
    const racing = members.filter(
      ({ id, online, progress }) => id in room.progress && (online || progress),
    );
    const average = sum(racing.map(({ progress }) => progress)) / (racing.length || 1);
    return { team, members, progress: tick?.crowd?.teams[team] ?? Math.floor(average) };
  });
  return teams.filter(({ team }) => state?.teams.some((own) => own.team === team));
}

/**
 * A few who are spread along the track as the whole pack is.
 * @param {Room} room
 */
function drawnPack(room) {
  const everyone = packByTenths(room).flatMap((many, tenth) => Array(many).fill(tenth * 10));
  const count = Math.min(PACK_DRAWN, everyone.length);
  const share = everyone.length / count;
  return Array.from({ length: count }, (_, n) => everyone[Math.floor((n + 0.5) * share)]).reverse();
}

/**
 * @param {Room} room
 * @returns {number[]} before the first tick, they are all at the start
 */
function packByTenths(room) {
  const { tick, room: state } = room.latest;
  return tick?.crowd?.pack ?? [tick ? 0 : (state?.seated ?? 0) - (state?.players.length ?? 0)];
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
