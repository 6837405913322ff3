// The page of a room: who is coming, and as what.

import { loadMode, loadModesOf } from "../modes/registry.js";
import { Room } from "../room/room.js";
import { lookUpRoom, normalizeCode, savedRoom, tryToken } from "../room/saved-rooms.js";
import { toast } from "../shell/announce.js";
import { ApiError } from "../shell/api.js";
import { loadFeature, loadModule, loadStyle } from "../shell/features.js";
import { explainError, loadStrings, t, useLanguageOf } from "../shell/i18n.js";
import { linkTo } from "../shell/router.js";
import { connectedView } from "./connected-view.js";
import { joinForm } from "./form.js";
import { dropRefused, joinRequest, saveTokensOnWelcome } from "./request.js";

/**
 * @import { Role } from "#protocol"
 * @import { Status } from "../room/connection.js"
 * @import { RoomInfo } from "../room/saved-rooms.js"
 * @import { View } from "./connected-view.js"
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
  const code = normalizeCode(params.get("room") ?? "");
  takeToken(code, params);
  const asked = params.get("view") ?? "";
  let viewName = Object.keys(VIEWS).includes(asked) ? asked : "play";

  /** @type {RoomInfo} */
  let info;
  try {
    [info] = await Promise.all([lookUpRoom(code), loadView(viewName)]);
  } catch (error) {
    if (!(error instanceof ApiError) || error.code === "unreachable") throw error;
    return loadRefusalScreen(code, VIEWS[viewName].role, { state: "refused", refusal: error });
  }
  const { settings, rules } = info;
  if (viewName === "play" && rules.console && savedRoom(code).host) viewName = "console";
  const { role } = VIEWS[viewName];
  const view = await loadView(viewName);
  if (rules.alone) await loadFirstRound(info);
  const root = document.createElement("div");
  /** @type {typeof import("../learners/who.js") | undefined} */
  let who;
  if (info.known_by && role === "player")
    who = await loadFeature("learners", loadModule("learners/who.js"));
  const door = { code, root, enter: () => enter(true), typeName };
  let visiting = new AbortController();
  let awaitingHost = false;
  signal.addEventListener("abort", () => visiting.abort());

  /** @param {boolean} [fromForm] */
  function enter(fromForm) {
    if (signal.aborted) return;
    visiting = new AbortController();
    const room = new Room(code, () => joinRequest(info, role), visiting.signal);
    const keptOut = (/** @type {Status} */ status) => loadRefusalScreen(code, role, status, info);
    room.on(
      "status",
      (status) => recoverFromRefusal(status, fromForm && !room.id),
      visiting.signal,
    );
    saveTokensOnWelcome(room, visiting.signal);
    prefetchModes(room, visiting.signal);
    root.replaceChildren(connectedView(room, view, keptOut, visiting.signal));
    who?.nameOnWelcome(room, visiting.signal);
  }

  /** @param {boolean} [fromForm] */
  function proceed(fromForm) {
    if (!who?.askIfSame(door)) enter(fromForm);
  }

  function typeName(problem = "") {
    root.replaceChildren(joinForm(code, settings, problem, () => proceed(true)));
  }

  /** @param {string} [problem] */
  function showForm(problem) {
    if (who && info.known_by === "roster") who.askFromList(door, problem);
    else typeName(problem);
  }

  /** @param {string} [problem] */
  function arrive(problem) {
    const { seat, name, trial, left } = savedRoom(code);
    const named = name || (settings.nicknames && !problem);
    const ready = seat || (named && info.known_by !== "roster");
    const asks = role === "player" && !rules.alone && trial?.role !== role;
    if (asks && (left || !ready)) return showForm(problem);
    if (problem) toast(problem, "bad");
    if (asks && !seat) proceed();
    else enter();
  }

  /**
   * @param {Status} status
   * @param {boolean} [justAsked] whether the player has just pressed Join
   */
  function recoverFromRefusal(status, justAsked) {
    if (status.state === "open") awaitingHost = false;
    else if (status.state === "removed" || status.state === "waiting") awaitingHost = true;
    if (rules.homework) return; // its own page gives a new token
    const dropped = dropRefused(code, role, status);
    if (!dropped) return;
    visiting.abort();
    if (dropped === "trial") arrive(t("join.wrongSeatCode"));
    else if (dropped === "name") refuseName(explainError(status.refusal));
    else if (justAsked) enter();
    else showForm(t("join.seatGone"));
  }

  /**
   * One who waits to be let in must keep asking, which the form does not do.
   * @param {string} problem
   */
  function refuseName(problem) {
    if (!awaitingHost) return showForm(problem);
    toast(problem, "bad");
    enter();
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
  await useLanguageOf(folder);
  const [{ view }] = await Promise.all([
    loadFeature(folder, loadModule(`${folder}/${file}`)),
    loadStyle("race/style.css"),
    loadStyle("race/progress.css"),
    name === "play" || loadStyle("race/results.css"), // a player's comes with the results
    loadStrings("race"),
  ]);
  return view;
}

/** @param {Parameters<typeof import("./refusal-screens.js").refusalScreen>} about */
async function loadRefusalScreen(...about) {
  return (await loadModule("join/refusal-screens.js")).refusalScreen(...about);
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

/**
 * Someone who plays alone has no lobby or countdown to load in: the clock runs from their join.
 * @param {RoomInfo} info
 */
function loadFirstRound({ settings, rules }) {
  return Promise.allSettled([loadModesOf(settings), !rules.endless && loadFeature("ghosts")]);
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
