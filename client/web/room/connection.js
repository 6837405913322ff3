// One socket to a room, kept alive: it notices silence, and comes back by itself.

import { lookUpRoom } from "./saved-rooms.js";

/**
 * @import { ClientMessage, Join, Refusal } from "#protocol"
 *
 * @typedef {object} Status
 * @property {"connecting" | "open" | "reconnecting" | "blocked" | "removed" | "waiting"
 *   | "refused"} state
 *   `blocked`: the server answers requests, but sockets do not reach it. Only `refused` is final.
 * @property {Refusal} [refusal]
 */

// A dead server closes no socket, so noticing one takes the sum of these two.
const HEARTBEAT_MS = 3000;
const LOBBY_HEARTBEAT_MS = 10_000; // a server may hold thousands who only wait
const PATIENCE_MS = 5000; // for any answer at all, on poor Wi-Fi
// A move is answered by the next tick, or else by a ping's pong.
const MOVE_PATIENCE_MS = 700;
const DOUBT_MS = 1000; // after that ping, the page says that it is offline
const WAKING_PATIENCE_MS = 1000; // a phone that slept has probably lost its socket
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 5000;
const READMISSION_RETRY_MS = 3000;
const FAILURES_UNTIL_BLOCKED = 3;

/** Close codes after which coming back would not help, and their errors. */
const FINAL_CLOSES = new Map([
  [1008, "not_allowed"],
  [1009, "too_large"],
  [4401, "unknown_token"],
  [4404, "unknown_room"],
  [4408, "put_aside"],
  [4409, "replaced"],
  [4410, "room_closed"],
  [4422, "rude_name"],
  [4423, "room_locked"],
  [4429, "room_full"],
]);
/** @type {Map<number, Status["state"]>} Those after which the host may yet let the player in. */
const AWAITING_HOST_CLOSES = new Map([
  [4403, "removed"],
  [4425, "waiting"],
]);

export class Connection {
  /** @type {Status} */
  status = { state: "connecting" };
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Refusal | undefined} The last frame, if it was an error: it explains a close. */
  #lastError;
  #timer = 0; // the next heartbeat, time-out or retry; there is only ever one
  #retries = 0;
  #inLobby = false;
  #welcomed = false; // on this socket
  #expecting = false; // an answer to something that was sent
  #unopened = 0; // sockets in a row that failed while the server answered requests
  #stopped = false;
  #code;
  #owner;

  /**
   * @param {string} code
   * @param {object} owner
   * @param {() => Join} owner.join makes the first frame of each socket
   * @param {(event: any) => void} owner.onEvent
   * @param {(status: Status) => void} owner.onStatus
   * @param {AbortSignal} signal
   */
  constructor(code, owner, signal) {
    this.#code = code;
    this.#owner = owner;
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    signal.addEventListener("abort", () => this.#stop());
    // A visitor who left while the page loaded must not be seated by a socket that nothing closes.
    if (!signal.aborted) this.#connect();
  }

  /**
   * Nothing is queued while the socket is down, since a reconnect brings the server's own state.
   * @param {ClientMessage} request
   * @returns {boolean} whether it was sent
   */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(request));
    if (this.#welcomed && !this.#expecting && request.type !== "ping") {
      this.#expecting = true;
      this.#after(MOVE_PATIENCE_MS, () => this.#doubt());
    }
    return true;
  }

  #connect() {
    this.#drop();
    const join = this.#owner.join();
    const url = new URL(`ws/${encodeURIComponent(this.#code)}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    // Any node may serve a spectator, but only the room's own knows the host's token.
    if (join.role === "spectator" && !join.token) url.search = "role=spectator";

    const socket = new WebSocket(url);
    let opened = false;
    socket.onopen = () => {
      opened = true;
      this.#unopened = 0;
      this.send(join);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#closed(code, opened);
    this.#socket = socket;
    this.#after(PATIENCE_MS, () => this.#closed(0, opened));
  }

  /** @param {any} event */
  #receive(event) {
    if (event.type === "phase") this.#inLobby = event.phase === "lobby";
    this.#after(this.#inLobby ? LOBBY_HEARTBEAT_MS : HEARTBEAT_MS, () => this.#ping(PATIENCE_MS));
    this.#expecting = false;
    this.#lastError = event.type === "error" ? event : undefined;
    if (event.type === "welcome") {
      this.#welcomed = true;
      this.#owner.onEvent(event);
      this.#retries = 0;
      this.#report({ state: "open" });
    } else if (this.#welcomed) {
      // News that overtakes the welcome is about a room that the views know nothing of yet.
      this.#report({ state: "open" });
      this.#owner.onEvent(event);
    }
  }

  /** @param {number} patience in milliseconds */
  #ping(patience) {
    this.send({ type: "ping" });
    this.#after(patience, () => {
      this.#report({ state: "reconnecting" });
      this.#connect();
    });
  }

  /** Says so early, but keeps the socket a while longer: it may only be slow. */
  #doubt() {
    this.send({ type: "ping" });
    this.#after(DOUBT_MS, () => {
      this.#report({ state: "reconnecting" });
      this.#after(PATIENCE_MS - DOUBT_MS, () => this.#connect());
    });
  }

  #wake() {
    if (document.hidden || this.#stopped) return;
    if (this.status.state === "open") this.#ping(WAKING_PATIENCE_MS);
    else this.#connect();
  }

  /**
   * @param {number} closeCode
   * @param {boolean} opened
   */
  #closed(closeCode, opened) {
    const refusal = this.#lastError;
    this.#drop();
    const finalError = FINAL_CLOSES.get(closeCode);
    const awaitingHost = AWAITING_HOST_CLOSES.get(closeCode);
    if (finalError) {
      this.#refuse(refusal ?? { code: finalError, message: "", detail: "" });
    } else if (awaitingHost) {
      this.#report({ state: awaitingHost });
      this.#after(READMISSION_RETRY_MS, () => this.#connect());
    } else {
      if (this.status.state === "open" || refusal) this.#report({ state: "reconnecting", refusal });
      if (!opened) this.#diagnose();
      // Jitter keeps a class that dropped together from coming back together.
      const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#retries++);
      this.#after(longest * (0.5 + Math.random() / 2), () => this.#connect());
    }
  }

  /** A browser never says why a socket failed to open, but a plain request can tell. */
  async #diagnose() {
    const failure = await lookUpRoom(this.#code).then(
      () => null,
      (error) => error,
    );
    if (this.#stopped || this.status.state === "open") return;
    if (failure?.code === "unknown_room") {
      this.#refuse(failure);
    } else if (failure) {
      this.#unopened = 0;
      this.#report({ state: "reconnecting" });
    } else if (++this.#unopened >= FAILURES_UNTIL_BLOCKED) {
      this.#report({ state: "blocked" });
    }
  }

  /** @param {Refusal} refusal */
  #refuse(refusal) {
    this.#stop();
    this.#report({ state: "refused", refusal });
  }

  /** @param {Status} status */
  #report(status) {
    if (status.state === this.status.state) return;
    this.status = status;
    this.#owner.onStatus(status);
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action
   */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }

  #stop() {
    this.#stopped = true;
    this.#drop();
  }

  /** Lets go of the socket without waiting for its close, which a dead one never sends. */
  #drop() {
    clearTimeout(this.#timer);
    this.#lastError = undefined;
    this.#welcomed = false;
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
