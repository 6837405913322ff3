// The page of a room: who is coming, and as what.

import { loadMode, loadModesOf } from "../modes/registry.js";
import { ApiError, api } from "../shell/api.js";
import { loadFeature, loadModule, loadStyle } from "../shell/features.js";
import { loadStrings } from "../shell/i18n.js";
import { failureNotice } from "../shell/notice.js";
import { linkTo } from "../shell/router.js";
import { newSecret, recall } from "../shell/storage.js";
import { door } from "./door.js";
import { Room } from "./room.js";
import { asCode, ticketFor, updateTicket } from "./tickets.js";
import { refusedScreen } from "./trouble.js";
import { visit } from "./visit.js";

/**
 * @import { Request, Role, RoomSettings } from "./protocol.js"
 * @import { View } from "./visit.js"
 */

/** @type {Record<string, { role: Role, load: () => Promise<{ view: View }> }>} */
const VIEWS = {
  play: { role: "player", load: () => loadFeature("player") },
  watch: {
    role: "spectator",
    load: () => loadFeature("spectator"),
  },
  console: {
    role: "host",
    load: () => loadFeature("classroom", loadModule("classroom/console.js")),
  },
  projector: {
    role: "spectator",
    load: () => loadFeature("classroom", loadModule("classroom/projector.js")),
  },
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

  /** @type {RoomSettings} */
  let settings;
  try {
    [{ settings }] = await Promise.all([
      api(`api/rooms/${encodeURIComponent(code)}`, { token: null }),
      VIEWS[viewName].load(),
      loadStyle("race/style.css"),
      loadStyle("race/results.css"),
      loadStrings("race"),
    ]);
  } catch (error) {
    if (error instanceof ApiError) return refusedScreen(code, error);
    throw error;
  }
  if (viewName === "play" && settings.kind === "class" && ticketFor(code).host)
    viewName = "console";
  const { role, load } = VIEWS[viewName];
  const { view } = await load();

  const root = document.createElement("div");
  const fetchMode = (/** @type {string} */ name) =>
    loadMode(name).catch((error) => root.replaceWith(failureNotice(error)));
  // Fetched while the player types a name, so that no round has to wait for it.
  if (settings.mode !== "mixed") fetchMode(settings.mode);
  const enter = () => {
    const room = new Room(code, () => joinRequest(code, role), signal);
    // A mixed match needs its first mode to begin. The others come during play.
    room.on("phase", ({ mode }) => mode && fetchMode(mode), signal);
    room.on("round", ({ mode }) => fetchMode(mode).then(() => prefetchModes(settings)), signal);
    root.replaceChildren(visit(room, view, role === "player" ? knock : null, signal));
  };
  const knock = (problem = "") => root.replaceChildren(door(code, settings, problem, enter));

  const { seat, name } = ticketFor(code);
  const needsName = !(seat || name || settings.nicknames || settings.kind === "practice");
  if (role === "player" && needsName) knock();
  else enter();
  return root;
}

/** @param {RoomSettings} settings */
function prefetchModes(settings) {
  loadModesOf(settings).catch(() => {}); // told when that mode's turn comes
}

/**
 * Keeps a token that came in the address, and takes it out of sight and out of the history.
 * @param {string} code
 * @param {URLSearchParams} params
 */
function takeToken(code, params) {
  const token = params.get("seat");
  if (!token) return;
  const isHost = params.get("view") === "console";
  updateTicket(code, isHost ? { host: token } : { seat: token, offered: undefined });
  params.delete("seat");
  history.replaceState(null, "", linkTo(Object.fromEntries(params)));
}

/**
 * @param {string} code
 * @param {Role} role
 * @returns {Request}
 */
function joinRequest(code, role) {
  const { host, seat, name, offered = newSecret() } = ticketFor(code);
  if (role === "spectator") return { type: "join", role };
  if (role === "host") return { type: "join", role, token: host };
  updateTicket(code, { offered });
  return {
    type: "join",
    role,
    name: name ?? recall("name", null),
    hint: recall("hint", null),
    board: innerHeight > innerWidth ? "tall" : "wide",
    token: seat ?? host,
    new_token: offered,
  };
}
