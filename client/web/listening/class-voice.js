// One of the host's screens, speaking for the class.
//
// Each reading is a turn. Every screen that could speak offers to take it, the best placed first,
// and the server names the first to offer. So exactly one speaks, wherever they are open.

import { isMuted } from "../shell/sounds.js";
import { canSpeak, hush, speak, wasTapped, watchVoices } from "../shell/speech.js";
import { newSecret } from "../shell/storage.js";

/**
 * @import { RoomSettings, Speech } from "#protocol"
 * @import { Room } from "../room/room.js"
 */

const GIVE_WAY_MS = 400; // to each screen that is better placed
const SECONDS_A_LETTER = 0.09;
const SECONDS_FOR_A_NUMBER = 1.5;
const SECONDS_TO_ANSWER = { type: 5, choose: 2.5 };

export class ClassVoice {
  /** Whether this screen took a turn and its browser then did not speak. */
  refused = false;
  #name = newSecret();
  #room;
  #onWall;
  #onChange;
  #spokenTurn = -1;
  #speaking = false;
  #pressed = false;
  #wasPaused = false;
  #offering = 0;
  #movingOn = { timer: 0, after: -1 };

  /**
   * @param {Room} room with the host's socket
   * @param {{ onWall: boolean, onChange: () => void }} screen
   * @param {AbortSignal} signal
   */
  constructor(room, { onWall, onChange }, signal) {
    this.#room = room;
    this.#onWall = onWall;
    this.#onChange = onChange;
    room.watch(["speech", "phase"], () => this.#follow(), signal);
    watchVoices(() => this.#follow(), signal);
    signal.addEventListener("abort", () => this.#stop());
  }

  /** The round's `speech`, while it is being played. */
  get speech() {
    const { speech, phase } = this.#room.latest;
    return phase?.phase === "playing" ? speech : undefined;
  }

  /**
   * Has a line read, by whichever screen speaks.
   * @param {{ line?: number, slow?: boolean, after?: number }} reading the latest line unless given
   */
  read(reading) {
    const { speech } = this;
    if (!speech || (reading.line ?? 0) >= speech.lines.length) return;
    this.#pressed = reading.after === undefined;
    this.#room.send({ type: "read_aloud", round: speech.round, line: speech.line, ...reading });
  }

  #follow() {
    const { speech } = this;
    const paused = Boolean(this.#room.latest.phase?.paused);
    const resumes = this.#wasPaused && !paused;
    const halts = !speech || (paused && !this.#wasPaused);
    this.#wasPaused = paused;
    clearTimeout(this.#offering);
    if (halts) this.#stop();
    if (!speech?.speaker) this.#spokenTurn = -1;
    if (!speech) return;
    if (resumes) this.read({ after: speech.turn });
    else if (speech.speaker) this.#hear(speech, paused);
    else if (!paused || speech.turn > 0) this.#offer(speech);
  }

  /** @param {Speech} speech */
  #offer({ round, turn, language }) {
    const pressed = this.#pressed;
    const speaksUnasked = this.#room.rules.console && !isMuted();
    this.#stop();
    if (!canSpeak(language) || !(speaksUnasked || pressed)) return;
    const doubtful = this.refused || !wasTapped();
    const place = Number(!this.#onWall) + 2 * Number(doubtful || !speaksUnasked);
    const offer = () => this.#room.send({ type: "take_turn", round, turn, speaker: this.#name });
    this.#offering = setTimeout(offer, place * GIVE_WAY_MS);
  }

  /**
   * @param {Speech} speech
   * @param {boolean} paused
   */
  #hear(speech, paused) {
    const { turn, line, lines, language, slow, speaker } = speech;
    this.#pressed = false;
    if (!paused) this.#moveOnLater(speech);
    if (speaker !== this.#name) return this.#fallSilent();
    if (turn === this.#spokenTurn) return;
    this.#spokenTurn = turn;
    this.#speaking = true;
    this.refused = false;
    const onRefused = () => {
      this.refused = true;
      this.#onChange();
    };
    const parts = lines.length > 1 ? [String(line + 1), lines[line]] : lines;
    speak(parts, language, { slow, onRefused });
  }

  /**
   * A dictation goes round until the round ends. Each screen times it, in case the speaker closes.
   * @param {Speech} speech
   */
  #moveOnLater(speech) {
    const { turn: after, line, lines } = speech;
    if (lines.length < 2 || this.#movingOn.after === after) return;
    clearTimeout(this.#movingOn.timer);
    const next = () => {
      this.#movingOn.after = -1; // if it is lost, the picture after the reconnect times it anew
      this.read({ line: (line + 1) % lines.length, after });
    };
    const timer = setTimeout(next, 1000 * secondsFor(speech, this.#room.settings));
    this.#movingOn = { timer, after };
  }

  #stop() {
    clearTimeout(this.#offering);
    clearTimeout(this.#movingOn.timer);
    this.#movingOn.after = -1;
    this.#fallSilent();
  }

  /** Only its own speech, since the page reads the answer aloud at the reveal. */
  #fallSilent() {
    if (this.#speaking) hush();
    this.#speaking = false;
  }
}

/**
 * To say a line and answer it. The time to answer shrinks, so that a round reaches its last line.
 * @param {Speech} speech
 * @param {RoomSettings} settings
 */
function secondsFor({ lines, line, slow }, { seconds, answering = "type" }) {
  const saying = (/** @type {string} */ text) =>
    SECONDS_FOR_A_NUMBER + SECONDS_A_LETTER * text.length;
  const spare = Number(seconds) - lines.reduce((sum, text) => sum + saying(text), 0);
  const toAnswer = Math.min(SECONDS_TO_ANSWER[answering], Math.max(0, spare / (lines.length + 1)));
  return saying(lines[line]) * (slow ? 1.5 : 1) + toAnswer;
}
