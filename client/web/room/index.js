// The page of a room: who is coming, and as what.

import { loadMode, loadModesOf } from "../modes/registry.js";
import { toast } from "../shell/announce.js";
import { ApiError } from "../shell/api.js";
import { loadFeature, loadModule, loadStyle } from "../shell/features.js";
import { explain, loadStrings, t } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { door } from "./door.js";
import { dropRefused, joinRequest, keepTicket } from "./joining.js";
import { Room } from "./room.js";
import { asCode, lookUp, ticketFor, tryToken } from "./tickets.js";
import { visit } from "./visit.js";

/**
 * @import { Role } from "#protocol"
 * @import { Status } from "./connection.js"
 * @import { RoomInfo } from "./tickets.js"
 * @import { View } from "./visit.js"
 */

/** @type {Record<string, { role: Role, folder: string, file: string }>} */
const VIEWS = {
  play: { role: "player", folder: "player", file: "index.js" },
  watch: { role: "spectator", folder: "spectator", file: "index.js" },
  console: { role: "host", folder: "classroom", file: "console.js" },
  projector: { role: "spectator", folder: "classroom", file: "projector.js" },
};

/**
 * @param {URLSearchParams} params
 * @param {AbortSignal} signal
 */
export async function page(params, signal) {
  const code = asCode(params.get("room") ?? "");
  takeToken(code, params);
  const asked = params.get("view") ?? "";
  let viewName = Object.hasOwn(VIEWS, asked) ? asked : "play";

  /** @type {RoomInfo} */
  let info;
  try {
    [info] = await Promise.all([lookUp(code), loadView(viewName)]);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code === "unreachable") throw error;
    return trouble(code, VIEWS[viewName].role, { state: "refused", refusal: error });
  }
  const { settings, rules } = info;
  if (viewName === "play" && rules.console && ticketFor(code).host) viewName = "console";
  const { role } = VIEWS[viewName];
  const view = await loadView(viewName);
  const root = document.createElement("div");
  let visiting = new AbortController();
  signal.addEventListener("abort", () => visiting.abort());

  /** @param {boolean} [fromDoor] */
  function enter(fromDoor) {
    if (signal.aborted) return;
    visiting = new AbortController();
    const room = new Room(code, () => joinRequest(info, role), visiting.signal);
    const keptOut = (/** @type {Status} */ status) => trouble(code, role, status, info);
    room.on("status", (status) => mend(status, fromDoor && !room.id), visiting.signal);
    keepTicket(room, visiting.signal);
    prefetchModes(room, visiting.signal);
    root.replaceChildren(visit(room, view, keptOut, visiting.signal));
  }

  /** @param {string} [problem] */
  function knock(problem = "") {
    root.replaceChildren(door(code, settings, problem, () => enter(true)));
  }

  /** @param {string} [problem] */
  function arrive(problem) {
    const { seat, name, trial, left } = ticketFor(code);
    const ready = seat || name || (settings.nicknames && !problem);
    const asks = role === "player" && !rules.alone && trial?.role !== role;
    if (asks && (left || !ready)) return knock(problem);
    if (problem) toast(problem, "bad");
    enter();
  }

  /**
   * @param {Status} status
   * @param {boolean} [justAsked] whether the player has just pressed Join
   */
  function mend(status, justAsked) {
    const dropped = dropRefused(code, role, status);
    if (!dropped) return;
    visiting.abort();
    if (dropped === "trial") arrive(t("room.handover.wrong"));
    else if (dropped === "name") knock(explain(status.refusal));
    else if (justAsked) enter();
    else knock(t("room.seatGone"));
  }

  // Fetched while the player types a name, so that no round has to wait for it.
  if (settings.mode !== "mixed") loadMode(settings.mode).catch(tryLater);
  arrive();
  return root;
}

/**
 * @param {string} name
 * @returns {Promise<View>}
 */
async function loadView(name) {
  const { folder, file } = VIEWS[name];
  const [{ view }] = await Promise.all([
    loadFeature(folder, loadModule(`${folder}/${file}`)),
    loadStyle("race/style.css"),
    name === "play" || loadStyle("race/results.css"), // a player's comes with the results
    loadStrings("race"),
  ]);
  return view;
}

/** @param {Parameters<typeof import("./trouble.js").troubleScreen>} about */
async function trouble(...about) {
  return (await loadModule("room/trouble.js")).troubleScreen(...about);
}

/**
 * A mixed match needs its first mode to begin. The others come during play.
 * @param {Room} room
 * @param {AbortSignal} signal
 */
function prefetchModes(room, signal) {
  const others = () => loadModesOf(room.settings);
  room.on("phase", ({ mode }) => mode && loadMode(mode).catch(tryLater), signal);
  room.on("round", ({ mode }) => loadMode(mode).then(others).catch(tryLater), signal);
}

/** The screen that needs the file asks for it again, and tells of a failure. */
function tryLater() {}

/**
 * Takes a token out of the address and the history. The fragment is never sent to a server.
 * @param {string} code
 * @param {URLSearchParams} params
 */
function takeToken(code, params) {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat") ?? params.get("seat");
  if (!token) return;
  tryToken(code, token, params.get("view") === "console" ? "host" : "player");
  params.delete("seat");
  history.replaceState(null, "", linkTo(Object.fromEntries(params)));
}
