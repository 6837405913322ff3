// What this viewer knows about a room, and the way to speak to it.

import { browserLanguages } from "../shell/i18n.js";
import { recall, remember } from "../shell/storage.js";
import { Connection } from "./connection.js";
import { savedRoom, updateSavedRoom } from "./saved-rooms.js";

/**
 * @import { ClientMessage, Join, RoomSettings, Rules, ServerEvents } from "#protocol"
 * @import { Status } from "./connection.js"
 *
 * @typedef {ServerEvents & { status: Status }} Events
 */

/** @type {(keyof Events)[]} */
const ROUND_EVENTS = [
  "round",
  "hint",
  "speech",
  "tick",
  "boards",
  "winner",
  "done",
  "reveal",
  "comparison",
  "stage",
  "finished",
];

/**
 * How much of the present each command names, so that one that comes twice or late is refused.
 * @type {Record<string, ("match" | "round" | "phase")[]>}
 */
const MEANT_FOR = {
  start: ["match", "phase"],
  rematch: ["match", "phase"],
  next: ["match", "round", "phase"],
  skip: ["match", "round", "phase"],
  add_time: ["match", "round", "phase"],
  pause: ["match"],
  resume: ["match"],
  end: ["match"],
  start_final: ["match", "phase"],
  leave_final: ["match"],
  show_boards: ["match", "round", "phase"],
  hide_boards: ["match", "round", "phase"],
};

export class Room {
  /** @type {Partial<Events>} The latest event of each type. A round's go when it is over. */
  latest = {};
  /** @type {Record<string, number>} Each bar, from 0 to 100, by player id. */
  progress = {};
  /** @type {Set<string>} Ids, in the order in which this viewer saw their bars fill. */
  finishers = new Set();
  /** @type {string[]} Error codes that the play area shows itself. */
  handledErrors = [];
  #events = new EventTarget();
  #phaseBegan = 0;
  #waitBegan = 0;
  #catchingUp = false;
  #connection;
  /** @type {string | null} */
  #hintPicked = null;

  /**
   * @param {string} code
   * @param {() => Join} join makes the `join` frame, anew for each reconnect
   * @param {AbortSignal} signal
   */
  constructor(code, join, signal) {
    this.code = code;
    this.#connection = new Connection(
      code,
      {
        join,
        onEvent: (event) => this.#take(event.type, event),
        onStatus: (status) => this.#take("status", status),
      },
      signal,
    );
  }

  /** The viewer's own player id; empty for those who do not play. */
  get id() {
    return this.latest.welcome?.id ?? "";
  }

  /** Views are built only once the settings have arrived. */
  get settings() {
    return /** @type {RoomSettings} */ (this.latest.room?.settings);
  }

  /** What this kind of room allows. Ask these, and never `settings.kind`. */
  get rules() {
    return /** @type {Rules} */ (this.latest.room?.rules);
  }

  /** Whether place and time earn nothing, so that no screen may make much of them. */
  get byAccuracy() {
    return this.settings.scoring === "accuracy";
  }

  /** The current round's number. */
  get round() {
    return this.latest.phase?.round ?? 0;
  }

  /** Best first. In big rooms only the leaders, and the viewer. */
  get players() {
    const players = this.latest.room?.players ?? [];
    const own = this.latest.seat?.standing;
    return own && !players.some(({ id }) => id === own.id) ? [...players, own] : players;
  }

  get hasGhosts() {
    return this.players.some(({ ghost }) => ghost);
  }

  get hosts() {
    return this.latest.welcome?.role === "host" || this.latest.seat?.hosts === true;
  }

  /** Their ids, if this match is a final. */
  get finalists() {
    return this.latest.phase?.finalists ?? [];
  }

  /** @param {string} id a player's, who may only be watching a final */
  plays(id) {
    return this.finalists.length === 0 || this.finalists.includes(id);
  }

  get watchesFinal() {
    return !this.plays(this.id);
  }

  /** Whether the host has boards on the stage, to talk them through. */
  get showsBoards() {
    return this.latest.phase?.phase === "reveal" && Boolean(this.latest.stage?.boards.length);
  }

  get online() {
    return this.#connection.status.state === "open";
  }

  /** @param {string} id */
  nameOf(id) {
    const player = this.players.find((candidate) => candidate.id === id);
    return player?.name ?? this.latest.tick?.names?.[id] ?? "";
  }

  /** Seconds left in this phase, by a monotonic clock; null when it waits for the host. */
  remaining() {
    const phase = this.latest.phase;
    if (!phase || phase.remaining === null) return null;
    const passed = phase.paused ? 0 : (performance.now() - this.#phaseBegan) / 1000;
    return Math.max(0, phase.remaining - passed);
  }

  /** Seconds for which the round still waits for those who dropped out. */
  waitLeft() {
    const passed = this.latest.phase?.paused ? 0 : (performance.now() - this.#waitBegan) / 1000;
    return Math.max(0, (this.latest.waiting?.seconds ?? 0) - passed);
  }

  /** The viewer's hint language: empty for no hint, and null for the room's. */
  get hintChoice() {
    if (this.id) return this.latest.seat?.hint ?? null;
    return this.rules.console
      ? this.#hintPicked
      : (this.#hintPicked ?? recall("hint", browserLanguages[0]));
  }

  /** @param {string} language */
  pickHint(language) {
    remember("hint", language);
    this.#hintPicked = language;
    if (this.id) this.send({ type: "hint", language });
    else if (this.latest.hint) this.#take("hint", this.latest.hint);
  }

  /**
   * @param {ClientMessage} request
   * @returns {boolean} false while the socket is down
   */
  send(request) {
    const fields = "item" in request && request.item ? [] : (MEANT_FOR[request.type] ?? []);
    const present = Object.fromEntries(fields.map((field) => [field, this.latest.phase?.[field]]));
    return this.#connection.send({ ...present, ...request });
  }

  /** A seat that has played keeps its score, so its token is kept too. */
  leave() {
    this.send({ type: "leave" });
    updateSavedRoom(this.code, { left: true });
  }

  /** @returns {Record<string, string>} the page that a player came from */
  get wayBack() {
    const { homework, dare } = savedRoom(this.code);
    if (dare) return { page: "beat", run: dare };
    if (this.rules.daily) return { page: "today", after: this.code };
    return homework ? { homework } : {};
  }

  /**
   * Listens for each later event of a type.
   * @template {keyof Events} Type
   * @param {Type} type
   * @param {(event: Events[Type]) => void} listener
   * @param {AbortSignal} signal
   */
  on(type, listener, signal) {
    const relay = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#events.addEventListener(type, relay, { signal });
  }

  /**
   * Draws now, and again after each event of these types.
   * @param {(keyof Events)[]} types
   * @param {() => void} draw
   * @param {AbortSignal} signal
   */
  watch(types, draw, signal) {
    for (const type of types) this.on(type, draw, signal);
    draw();
  }

  /**
   * @param {keyof Events} type
   * @param {any} event
   */
  #take(type, event) {
    if (type === "welcome") this.#welcome();
    if (type === "reopened") delete this.latest.done;
    if (type === "welcome") delete this.latest.stage; // told again if it still holds
    // An onlooker's `round` comes again when the words on the boards are hidden or shown.
    if (type === "welcome" || (type === "round" && !this.id)) delete this.latest.boards;
    if (type === "round" && this.#catchingUp) this.#forgetOutcome();
    if (type === "phase") this.#enter(event);
    if (type === "tick") this.#advance(event);
    if (type === "waiting") this.#waitBegan = performance.now();
    if (type === "leader") this.latest.winner = event.id ? event : undefined;
    if (type === "hint" && !this.id) this.#chooseHint(event);
    this.latest[type] = event;
    this.#events.dispatchEvent(new CustomEvent(type, { detail: event }));
  }

  /** @param {Events["hint"]} hint holds every language, for an onlooker */
  #chooseHint(hint) {
    if (hint.state === "listen") return;
    const language = this.hintChoice;
    const text = language && hint.others[language];
    if (text) Object.assign(hint, { state: "ready", hint: text, language });
    else if (language === "") hint.state = "off";
  }

  /** The picture that follows has no `appeals` if the player's part in them is over. */
  #welcome() {
    this.#catchingUp = true;
    const none = { type: "appeals", unknown: null, offers: [], asked: [], ballots: [] };
    if (this.latest.appeals) this.#take("appeals", none);
  }

  /** A round of the same number may be a rematch's. If it is not, its outcome is told again. */
  #forgetOutcome() {
    this.#catchingUp = false;
    delete this.latest.done;
    delete this.latest.winner;
    delete this.latest.waiting;
  }

  /** @param {Events["tick"]} tick */
  #advance({ progress }) {
    this.progress = progress;
    for (const [id, percent] of Object.entries(progress)) {
      if (percent === 100) this.finishers.add(id);
      else this.finishers.delete(id);
    }
  }

  /** @param {Events["phase"]} next */
  #enter(next) {
    this.#phaseBegan = performance.now();
    const last = this.latest.phase;
    if (next.phase !== "playing") delete this.latest.waiting;
    const begins = next.phase === "lobby" || next.phase === "countdown";
    const replays = next.phase === "playing" && last?.phase !== "playing";
    if (last && (begins || replays || (next.round !== last.round && next.phase !== "finished"))) {
      for (const type of ROUND_EVENTS) delete this.latest[type];
      this.progress = {};
      this.finishers.clear();
    }
  }
}
