// The socket's messages as types. The server's `protocol` package defines and explains them.

/**
 * @typedef {"player" | "spectator" | "host"} Role
 * @typedef {"wide" | "tall"} BoardShape
 * @typedef {"clap" | "fire" | "wow" | "laugh" | "heart"} Emote
 * @typedef {"lobby" | "countdown" | "playing" | "reveal" | "finished"} PhaseName
 *
 * @typedef {{
 *   kind: "friends" | "class" | "practice", mode: string, language: string,
 *   rounds: number | null, seconds: number, countdown_seconds: number, reveal_seconds: number,
 *   deck: string | null,
 *   difficulty: "easy" | "medium" | "hard" | null, school_filter: boolean | null,
 *   punctuation: boolean,
 *   answering: "type" | "choose", nouns: number, pattern: string | null, loose_spelling: boolean,
 *   letters: number, tries: number, hard_mode: boolean,
 *   hint: string | null, paced: boolean, locked: boolean, exam: boolean, nicknames: boolean,
 *   name_filter: boolean, reactions: boolean, open_boards: boolean, leaders_only: boolean,
 *   teams: number, choose_teams: boolean, approve_newcomers: boolean, name_language: string,
 * }} RoomSettings
 *
 * @typedef {{
 *   id: string, name: string, rank: number, score: number, built: number,
 *   team: number | null, online: boolean, bot: boolean,
 * }} Standing
 * @typedef {{ team: number, size: number, score: number }} TeamStanding
 * @typedef {{
 *   id: string, place: number | null, seconds: number | null, progress: number, points: number,
 *   excused: "away" | "late" | null,
 * }} Outcome
 * @typedef {{ item: string, text: string }} Claim
 * @typedef {{ item: string, text: string, count: number }} CountedClaim
 */

/**
 * @typedef {{ id: string, name: string, token: string, role: Role }} Welcome
 * @typedef {{ code: string, message: string, detail: string }} Refusal
 * @typedef {{
 *   code: string, settings: RoomSettings, players: Standing[], seated: number,
 *   teams: TeamStanding[], hint_languages: string[], stand_in: string | null, previewed: boolean,
 * }} RoomState
 * @typedef {{
 *   phase: PhaseName, round: number, rounds: number | null, mode: string | null,
 *   remaining: number | null, duration: number | null, paused: "host" | "storage" | "empty" | null,
 *   match: string, overtime: number | null,
 * }} Phase
 * @typedef {{
 *   standing: Standing, hosts: boolean, hint: string | null,
 *   accuracy: Record<string, { right: number, asked: number }>,
 *   claims: Claim[], appeal: "pending" | "accepted" | "declined" | null,
 *   place: number | null, may_rename: boolean,
 * }} Seat
 * @typedef {{
 *   round: number, state: "ready" | "pending" | "missing" | "off",
 *   hint: string | null, language: string | null, credit: string, others: Record<string, string>,
 * }} Hint
 * @typedef {{ round: number, mode: string, language: string, hint: string | null }} Round
 * @typedef {{
 *   tick: number, names?: Record<string, string>, progress: Record<string, number>,
 * }} Tick
 * @typedef {{
 *   round: number, mode: string, language: string, answer: string, solution: any,
 *   outcomes: Outcome[], standings: Standing[], teams: TeamStanding[], mistakes: CountedClaim[],
 * }} Reveal
 * @typedef {{
 *   standings: Standing[], teams: TeamStanding[], match: string, missed: number, report: boolean,
 * }} Finished
 * @typedef {{
 *   removed: Record<string, string>, extra_time: Record<string, number>,
 *   stuck: string[], appeals: CountedClaim[], rulings: (CountedClaim & { accepted: boolean })[],
 *   waiting: Record<string, string>, protected: string[],
 * }} Console
 */

/**
 * What the server sends, by type. `graded` and `marks` are typed by their modes.
 * @typedef {{
 *   welcome: Welcome, error: Refusal, pong: object, room: RoomState, phase: Phase, seat: Seat,
 *   hint: Hint, round: Round, tick: Tick, reveal: Reveal, finished: Finished, console: Console,
 *   boards: { round: number, boards: Record<string, any> },
 *   winner: { round: number, id: string, name: string },
 *   leader: { round: number, id: string, name: string },
 *   waiting: { round: number, names: Record<string, string>, seconds: number },
 *   done: { round: number, outcome: Outcome, sealed: boolean },
 *   reactions: { counts: Partial<Record<Emote, number>> },
 *   upcoming: { items: string[] },
 *   handover: { id: string, token: string, seconds: number },
 *   moved_seat: { id: string },
 *   granted: { id: string, seconds: number, next_round: boolean },
 *   graded: any, marks: any,
 * }} ServerEvents
 *
 * @typedef {{ type: string, [field: string]: unknown }} Request
 */

export {};
