// Made by `npm run protocol` from docs/protocol.schema.json. Do not edit.

export type Message = ClientMessage | ServerMessage;
export type ClientMessage =
  | Join
  | Ping
  | Drag
  | Answer
  | Guess
  | PickHint
  | PickPrompt
  | PickBoard
  | PickTeam
  | PickCharacter
  | Handicap
  | GiveUp
  | AskForHelp
  | Appeal
  | Vote
  | SetName
  | Leave
  | React
  | Follow
  | GrantTranslation
  | ReadAloud
  | TakeTurn
  | SetChallenge
  | ListChallenges
  | Start
  | Next
  | Pause
  | Resume
  | AddTime
  | Skip
  | End
  | Rematch
  | StartFinal
  | LeaveFinal
  | ShowBoards
  | HideBoards
  | Rename
  | Remove
  | Readmit
  | MoveSeat
  | GrantTime
  | GrantHelp
  | DrawTeams
  | AssignTeam
  | AddBots
  | Configure
  | Preview
  | Rule
  | UndoRuling;
export type ServerMessage =
  | Welcome
  | Error
  | Pong
  | RoomState
  | Phase
  | SeatState
  | Hint
  | Speech
  | Tick
  | Boards
  | Help
  | Following
  | Stream
  | Hand
  | Stage
  | Winner
  | Leader
  | Waiting
  | Done
  | Reopened
  | Appeals
  | Reveal
  | Comparison
  | Finished
  | Ghosts
  | Reactions
  | Console
  | Challenges
  | Upcoming
  | Handover
  | MovedSeat
  | Granted
  | GapRound
  | GapGraded
  | PluralRound
  | Graded
  | SentenceRound
  | VocabularyRound
  | VocabularyGraded
  | WordRound
  | Marks;
/**
 * A tile reaching a spot, so many seconds into the round.
 *
 * @minItems 4
 */
export type Step = [number, number, number, number];

export interface Join {
  type: "join";
  role: "host" | "player" | "spectator";
  name?: string | null;
  hint?: string | null;
  board?: "tall" | "wide";
  token?: string | null;
  new_token?: string | null;
  character?: string | null;
  learner?: string | null;
}
export interface Ping {
  type: "ping";
}
export interface Drag {
  type: "drag";
  round: number;
  tile: number;
  /**
   * @minItems 1
   * @maxItems 256
   */
  path: [number, number][];
  held: boolean;
  /**
   * @maxItems 32
   */
  shifted?: Shift[];
}
export interface Shift {
  tile: number;
  x: number;
  y: number;
}
export interface Answer {
  type: "answer";
  round: number;
  text: string;
  item?: number | null;
}
export interface Guess {
  type: "guess";
  round: number;
  word: string;
}
export interface PickHint {
  type: "hint";
  language: string;
}
/**
 * Where rounds are heard: for a player who cannot listen. Not in a class.
 */
export interface PickPrompt {
  type: "prompt";
  prompt: "listen" | "translate";
}
/**
 * Answered with a new `round` that holds the player's work on the other board.
 */
export interface PickBoard {
  type: "board";
  board: "tall" | "wide";
}
export interface PickTeam {
  type: "team";
  team: number;
}
export interface PickCharacter {
  type: "character";
  character:
    | "alien"
    | "axolotl"
    | "bat"
    | "bee"
    | "cactus"
    | "cat"
    | "cloud"
    | "crab"
    | "deer"
    | "dinosaur"
    | "dog"
    | "dragon"
    | "elephant"
    | "flame"
    | "flamingo"
    | "fox"
    | "frog"
    | "ghost"
    | "giraffe"
    | "hedgehog"
    | "icecream"
    | "lion"
    | "mouse"
    | "mushroom"
    | "octopus"
    | "owl"
    | "panda"
    | "parrot"
    | "penguin"
    | "pineapple"
    | "pizza"
    | "rabbit"
    | "robot"
    | "rocket"
    | "shark"
    | "snail"
    | "star"
    | "turtle"
    | "unicorn"
    | "whale";
}
export interface Handicap {
  type: "handicap";
  seconds: number;
}
export interface GiveUp {
  type: "give_up";
  round: number;
}
/**
 * Answered with `help`.
 */
export interface AskForHelp {
  type: "help";
  round: number;
}
/**
 * The player's "mine is right too", naming one of the `offers` in their `appeals`.
 */
export interface Appeal {
  type: "appeal";
  round: number;
  item: string;
  text: string;
}
/**
 * On one of the `ballots` in the player's `appeals`. A later vote replaces it.
 */
export interface Vote {
  type: "vote";
  item: string;
  text: string;
  accept: boolean | null;
}
export interface SetName {
  type: "set_name";
  name: string;
}
export interface Leave {
  type: "leave";
}
export interface React {
  type: "react";
  emote: "clap" | "fire" | "heart" | "laugh" | "wow";
}
/**
 * Asks for `hand` of these players and no others. Answered with `following`.
 */
export interface Follow {
  type: "follow";
  id: string;
  /**
   * @maxItems 3
   */
  also?: string[];
}
/**
 * Where rounds are heard, this pupil reads the translation instead.
 */
export interface GrantTranslation {
  type: "grant_translation";
  id: string;
  granted?: boolean;
}
/**
 * Opens a turn for one of the host's screens to take. They are told by `speech`.
 */
export interface ReadAloud {
  type: "read_aloud";
  round: number;
  line?: number;
  slow?: boolean;
  after?: number | null;
}
/**
 * A screen offers to speak. The first to offer is named in `speech`.
 */
export interface TakeTurn {
  type: "take_turn";
  round: number;
  turn: number;
  speaker: string;
}
/**
 * From the next round on, and unseen by others. With none, they play as the class does.
 */
export interface SetChallenge {
  type: "set_challenge";
  id: string;
  challenge?: ("stretch" | "support") | null;
}
export interface ListChallenges {
  type: "list_challenges";
}
export interface Start {
  type: "start";
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
/**
 * Ends the running round with what everyone has, or moves on from its reveal.
 */
export interface Next {
  type: "next";
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
export interface Pause {
  type: "pause";
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
export interface Resume {
  type: "resume";
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
export interface AddTime {
  type: "add_time";
  seconds?: number;
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
/**
 * Drops the running round unscored or, with `item`, one that the preview listed.
 */
export interface Skip {
  type: "skip";
  item?: string | null;
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
export interface End {
  type: "end";
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
export interface Rematch {
  type: "rematch";
  review?: boolean;
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
/**
 * From the podium: a short match for these players, which the others watch.
 */
export interface StartFinal {
  type: "start_final";
  /**
   * @minItems 2
   * @maxItems 4
   */
  ids: string[];
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
/**
 * At any moment of a final, goes back to the podium from which it started.
 */
export interface LeaveFinal {
  type: "leave_final";
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
/**
 * At a reveal, puts these players' boards on every screen, and holds the reveal.
 */
export interface ShowBoards {
  type: "show_boards";
  /**
   * @minItems 1
   * @maxItems 4
   */
  ids: string[];
  named?: boolean;
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
export interface HideBoards {
  type: "hide_boards";
  match?: string | null;
  round?: number | null;
  phase?: ("countdown" | "finished" | "lobby" | "playing" | "reveal") | null;
}
export interface Rename {
  type: "rename";
  id: string;
  name?: string | null;
}
export interface Remove {
  type: "remove";
  id: string;
}
export interface Readmit {
  type: "readmit";
  id: string;
}
/**
 * Answered with `handover`. The old token works until the new device has joined.
 */
export interface MoveSeat {
  type: "move_seat";
  id: string;
}
/**
 * Extra seconds in every round for one player. Answered with `granted`.
 */
export interface GrantTime {
  type: "grant_time";
  id: string;
  seconds: number;
}
/**
 * Help that costs one pupil nothing, even where the others have none.
 */
export interface GrantHelp {
  type: "grant_help";
  id: string;
  free?: boolean;
}
export interface DrawTeams {
  type: "draw_teams";
}
export interface AssignTeam {
  type: "assign_team";
  id: string;
  team: number;
}
export interface AddBots {
  type: "add_bots";
  count?: number;
  strength?: "easy" | "hard" | "medium";
}
/**
 * Changes the room settings that are given.
 */
export interface Configure {
  type: "configure";
  hint?: string | null;
  paced?: boolean | null;
  untimed?: boolean | null;
  help?: boolean | null;
  locked?: boolean | null;
  approve_newcomers?: boolean | null;
  exam?: boolean | null;
  nicknames?: boolean | null;
  name_filter?: boolean | null;
  reactions?: boolean | null;
  open_boards?: boolean | null;
  leaders_only?: boolean | null;
  teams?: number | null;
  choose_teams?: boolean | null;
}
export interface Preview {
  type: "preview";
}
/**
 * The host's answer to an appeal.
 */
export interface Rule {
  type: "rule";
  item: string;
  text: string;
  accept: boolean;
}
export interface UndoRuling {
  type: "undo_ruling";
  item: string;
  text: string;
}
/**
 * The answer to `join`. The events that make up the viewer's whole picture follow.
 */
export interface Welcome {
  type: "welcome";
  id: string;
  name: string;
  token: string;
  role: "host" | "player" | "spectator";
}
export interface Error {
  type: "error";
  code:
    | "already_guessed"
    | "assignment_closed"
    | "assignment_full"
    | "busy"
    | "event_closed"
    | "hard_mode"
    | "heat_over"
    | "heats_left"
    | "join_first"
    | "malformed"
    | "moved"
    | "name_reset"
    | "name_taken"
    | "no_attempts_left"
    | "not_a_word"
    | "not_allowed"
    | "not_found"
    | "nothing_fresh"
    | "nothing_to_play"
    | "out_of_turn"
    | "paused"
    | "put_aside"
    | "removed"
    | "replaced"
    | "room_closed"
    | "room_full"
    | "room_locked"
    | "rude_name"
    | "stale"
    | "storage"
    | "too_fast"
    | "too_large"
    | "too_many_appeals"
    | "too_slow"
    | "unknown_assignment"
    | "unknown_deck"
    | "unknown_item"
    | "unknown_room"
    | "unknown_token"
    | "unplayable"
    | "wait"
    | "waiting"
    | "wrong_length"
    | "wrong_move"
    | "wrong_origin"
    | "wrong_password";
  message: string;
  detail: string;
}
export interface Pong {
  type: "pong";
}
export interface RoomState {
  type: "room";
  code: string;
  settings: RoomSettings;
  rules: Rules;
  players: Standing[];
  seated: number;
  teams: TeamStanding[];
  hint_languages: string[];
  stand_in: string | null;
  previewed: boolean;
  hostless: boolean;
}
export interface RoomSettings {
  kind: "class" | "daily" | "dare" | "friends" | "homework" | "practice";
  meeting: ("final" | "heat") | null;
  mode: string;
  /**
   * @maxItems 10
   */
  activities: string[];
  language: string;
  rounds: number | null;
  seconds: number;
  countdown_seconds: number;
  reveal_seconds: number;
  scoring: "accuracy" | "race";
  prompt: "listen" | "translate";
  deck: string | null;
  difficulty: ("easy" | "hard" | "medium") | null;
  level: ("A1" | "A2" | "B1" | "B2" | "C1" | "C2") | null;
  /**
   * @maxItems 30
   */
  topics: string[];
  /**
   * @maxItems 30
   */
  grammar: string[];
  school_filter: boolean | null;
  name_language: string;
  punctuation: boolean;
  marks: "always" | "auto" | "never";
  decoys: number | null;
  answering: "choose" | "type";
  nouns: number;
  pattern: ("e" | "en" | "er" | "none" | "s") | null;
  loose_spelling: boolean;
  questions: number;
  loose_accents: boolean;
  direction: "both" | "from" | "into";
  articles: "ignored" | "optional" | "required";
  gaps: "adjectives" | "articles" | "auto" | "nouns" | "prepositions" | "verbs";
  letters: number;
  tries: number;
  hard_mode: boolean;
  hint: string | null;
  paced: boolean;
  untimed: boolean;
  help: boolean;
  locked: boolean;
  approve_newcomers: boolean;
  exam: boolean;
  nicknames: boolean;
  name_filter: boolean;
  reactions: boolean;
  open_boards: boolean;
  leaders_only: boolean | null;
  teams: number;
  choose_teams: boolean;
}
export interface Rules {
  alone: boolean;
  endless: boolean;
  console: boolean;
  host_competes: boolean;
  stand_in: boolean;
  players_invite: boolean;
  own_names: boolean;
  handicaps: boolean;
  appeals: boolean;
  judge: "friends" | "host" | "learner";
  secret_boards: boolean;
  guarded: boolean;
  place_bonus: boolean;
  fixed: boolean;
  homework: boolean;
  daily: boolean;
  dares: boolean;
}
export interface Standing {
  id: string;
  name: string;
  rank: number;
  score: number;
  built: number;
  team: number | null;
  online: boolean;
  bot: boolean;
  character:
    | (
        | "alien"
        | "axolotl"
        | "bat"
        | "bee"
        | "cactus"
        | "cat"
        | "cloud"
        | "crab"
        | "deer"
        | "dinosaur"
        | "dog"
        | "dragon"
        | "elephant"
        | "flame"
        | "flamingo"
        | "fox"
        | "frog"
        | "ghost"
        | "giraffe"
        | "hedgehog"
        | "icecream"
        | "lion"
        | "mouse"
        | "mushroom"
        | "octopus"
        | "owl"
        | "panda"
        | "parrot"
        | "penguin"
        | "pineapple"
        | "pizza"
        | "rabbit"
        | "robot"
        | "rocket"
        | "shark"
        | "snail"
        | "star"
        | "turtle"
        | "unicorn"
        | "whale"
      )
    | null;
  handicap: number;
  ghost: boolean;
}
export interface TeamStanding {
  team: number;
  size: number;
  score: number;
}
export interface Phase {
  type: "phase";
  phase: "countdown" | "finished" | "lobby" | "playing" | "reveal";
  round: number;
  rounds: number | null;
  mode: string | null;
  remaining: number | null;
  duration: number | null;
  paused: ("empty" | "host" | "storage") | null;
  match: string;
  overtime: number | null;
  finalists: string[];
}
/**
 * A player's own facts.
 */
export interface SeatState {
  type: "seat";
  standing: Standing;
  hosts: boolean;
  hint: string | null;
  accuracy: {
    [k: string]: Accuracy;
  };
  claims: Claim[];
  appeal: ("accepted" | "declined" | "pending") | null;
  place: number | null;
  may_rename: boolean;
  help_cost: number | null;
  reads: boolean;
  returns: boolean;
  fair_handicap: number | null;
}
export interface Accuracy {
  right: number;
  asked: number;
}
/**
 * Something a player had that was not accepted.
 */
export interface Claim {
  item: string;
  text: string;
}
/**
 * Precedes each `round` of a mode with hints, and comes again when the hint changes.
 */
export interface Hint {
  type: "hint";
  round: number;
  state: "listen" | "missing" | "off" | "pending" | "ready" | "withheld";
  hint: string | null;
  language: string | null;
  credit: string;
  others: {
    [k: string]: string;
  };
}
/**
 * Precedes a `round` that is heard, for whoever is to speak it: never a pupil or a spectator.
 *
 * The host's screens get it again whenever a turn is opened or taken.
 */
export interface Speech {
  type: "speech";
  round: number;
  language: string;
  lines: string[];
  turn: number;
  line: number;
  slow: boolean;
  speaker: string;
}
export interface Tick {
  type: "tick";
  tick: number;
  names?: {
    [k: string]: string;
  };
  characters?: {
    [k: string]:
      | "alien"
      | "axolotl"
      | "bat"
      | "bee"
      | "cactus"
      | "cat"
      | "cloud"
      | "crab"
      | "deer"
      | "dinosaur"
      | "dog"
      | "dragon"
      | "elephant"
      | "flame"
      | "flamingo"
      | "fox"
      | "frog"
      | "ghost"
      | "giraffe"
      | "hedgehog"
      | "icecream"
      | "lion"
      | "mouse"
      | "mushroom"
      | "octopus"
      | "owl"
      | "panda"
      | "parrot"
      | "penguin"
      | "pineapple"
      | "pizza"
      | "rabbit"
      | "robot"
      | "rocket"
      | "shark"
      | "snail"
      | "star"
      | "turtle"
      | "unicorn"
      | "whale"
      | null;
  };
  crowd?: Crowd | null;
  progress: {
    [k: string]: number;
  };
}
/**
 * All of a big room's bars, summed up.
 */
export interface Crowd {
  pack: number[];
  teams: {
    [k: string]: number;
  };
}
/**
 * Every board as onlookers may see it; in big rooms the leaders'.
 */
export interface Boards {
  type: "boards";
  round: number;
  boards: {
    [k: string]: QuestionsGlimpse | SentenceGlimpse | WordGlimpse;
  };
}
export interface QuestionsGlimpse {
  total: number;
  answers: boolean[];
  mastered: number;
  given: GivenAnswer[];
}
export interface GivenAnswer {
  asked: string;
  text: string;
  right: boolean | null;
}
export interface SentenceGlimpse {
  board: Board;
  tiles: [number, number, number, number][];
  tray_top: number;
  held: number[];
  moved: number[];
}
export interface Board {
  shape: "tall" | "wide";
  width: number;
  height: number;
  tile_height: number;
}
export interface WordGlimpse {
  rows: ("absent" | "correct" | "present")[][];
  words: string[];
}
/**
 * To the player who asked: the tile that they need next.
 */
export interface Help {
  type: "help";
  round: number;
  tile: number;
  place: number | null;
  cost: number;
}
/**
 * The answer to `follow`. It comes again if some of them may no longer be followed.
 */
export interface Following {
  type: "following";
  ids: string[];
}
/**
 * How a player should send a held tile. It follows `welcome`, and comes again on a change.
 */
export interface Stream {
  type: "stream";
  every_ms: number;
  whole_path: boolean;
}
/**
 * A player's `drag` as they sent it, to those who follow them.
 */
export interface Hand {
  type: "hand";
  id: string;
  tile: number;
  path: [number, number][];
  held: boolean;
  round: number;
  shifted: Shift[];
}
/**
 * The boards that the host shows at a reveal; none once they are taken down.
 */
export interface Stage {
  type: "stage";
  round: number;
  view: GapRound | PluralRound | SentenceRound | VocabularyRound | WordRound;
  boards: StagedBoard[];
}
export interface GapRound {
  type: "round";
  round: number;
  mode: "gap";
  language: string;
  hint: string | null;
  heard: boolean;
  total: number;
  mastered: number;
  question: GapQuestion | null;
  exam: boolean;
  direction: "ltr" | "rtl";
  keys: string;
  loose_accents: boolean;
}
export interface GapQuestion {
  item: number;
  parts: string[];
  blanks: Blank[];
  translations: {
    [k: string]: string;
  };
  choices: string[] | null;
  line: number | null;
}
/**
 * A gap, with the cues that leave it one answer.
 */
export interface Blank {
  cue: string;
  notes: (
    | "accusative"
    | "conditional"
    | "dative"
    | "definite"
    | "feminine"
    | "future"
    | "gerund"
    | "historic"
    | "imperative"
    | "imperfect"
    | "indefinite"
    | "masculine"
    | "participle"
    | "past"
    | "plural"
    | "preposition"
    | "present"
    | "preterite"
    | "singular"
    | "subjunctive"
  )[];
  letters: string;
}
export interface PluralRound {
  type: "round";
  round: number;
  mode: "plural";
  language: string;
  hint: string | null;
  heard: boolean;
  total: number;
  mastered: number;
  question: Question | null;
  exam: boolean;
  loose_spelling: boolean;
}
export interface Question {
  item: number;
  article: string;
  noun: string;
  choices: string[] | null;
  hint: string;
}
export interface SentenceRound {
  type: "round";
  round: number;
  mode: "sentence";
  language: string;
  hint: string | null;
  heard: boolean;
  direction: "ltr" | "rtl";
  board: Board;
  tiles: Tile[];
  tray_top: number;
  tray_bottom: number;
  gap: number;
  row_pitch: number;
  helped: [number, number | null][];
  decoys: number;
}
export interface Tile {
  id: number;
  text: string;
  x: number;
  y: number;
  width: number;
  moved: boolean;
  end: ("first" | "last") | null;
  face: string | null;
}
export interface VocabularyRound {
  type: "round";
  round: number;
  mode: "vocabulary";
  language: string;
  hint: string | null;
  heard: boolean;
  total: number;
  mastered: number;
  question: VocabularyQuestion | null;
  exam: boolean;
  articles: "ignored" | "optional" | "required";
  loose_accents: boolean;
}
export interface VocabularyQuestion {
  item: number;
  prompt: string;
  prompt_language: string;
  answer_language: string;
  direction: "ltr" | "rtl";
  letters: string;
  choices: string[] | null;
  line: number | null;
}
export interface WordRound {
  type: "round";
  round: number;
  mode: "word";
  language: string;
  hint: string | null;
  heard: boolean;
  letters: number;
  tries: number;
  hard_mode: boolean;
  keyboard: string[];
  rows: Row[];
}
export interface Row {
  word: string;
  marks: ("absent" | "correct" | "present")[];
}
export interface StagedBoard {
  id: string;
  name: string;
  solved: boolean;
  board: QuestionsGlimpse | SentenceGlimpse | WordGlimpse;
  solution: GapSolution | PluralSolution | SentenceSolution | VocabularySolution | WordSolution;
}
export interface GapSolution {
  sentences: FilledGaps[];
  direction: "ltr" | "rtl";
}
export interface FilledGaps {
  parts: string[];
  fills: string[];
  others: string[];
  translations: {
    [k: string]: string;
  };
  note: string;
  credit: string;
}
export interface PluralSolution {
  plurals: Plural[];
}
export interface Plural {
  article: string;
  noun: string;
  forms: string[];
  pattern: ("e" | "en" | "er" | "none" | "s") | null;
  umlaut: boolean;
}
export interface SentenceSolution {
  direction: "ltr" | "rtl";
  also: string[];
  also_written: string[];
  translations: {
    [k: string]: string;
  };
  credit: string;
  replay: Replay | null;
  licence: Licence | null;
  note: string;
}
export interface Replay {
  board: Board;
  tiles: Tile[];
  steps: Step[];
}
export interface Licence {
  name: string;
  url: string;
}
export interface VocabularySolution {
  words: VocabularyEntry[];
}
export interface VocabularyEntry {
  word: string;
  meanings: {
    [k: string]: string;
  };
  usual: string;
  example: string;
}
export interface WordSolution {
  word: string;
  rows: Row[];
}
export interface Winner {
  type: "winner";
  round: number;
  id: string;
  name: string;
}
/**
 * After `winner`, when first place is renamed or changes hands. Empty for nobody.
 */
export interface Leader {
  type: "leader";
  round: number;
  id: string;
  name: string;
}
/**
 * The round waits only for these players, who dropped out. Without names, it no longer does.
 */
export interface Waiting {
  type: "waiting";
  round: number;
  names: {
    [k: string]: string;
  };
  seconds: number;
}
/**
 * To a player whose round is over: solved, out of tries or time, or given up.
 */
export interface Done {
  type: "done";
  round: number;
  outcome: Outcome;
  sealed: boolean;
}
export interface Outcome {
  id: string;
  place: number | null;
  seconds: number | null;
  progress: number;
  points: number;
  excused: ("away" | "late" | "watching") | null;
}
/**
 * After `done`: the ruling that had ended the player's round is undone, and they play on.
 */
export interface Reopened {
  type: "reopened";
  round: number;
}
/**
 * A player's part in this match's appeals. It is not sent until they have one.
 */
export interface Appeals {
  type: "appeals";
  unknown: Offer | null;
  offers: Offer[];
  asked: Asked[];
  ballots: Ballot[];
}
/**
 * An order or form that a player had.
 */
export interface Offer {
  round: number;
  item: string;
  text: string;
  written: string;
}
export interface Asked {
  round: number;
  item: string;
  text: string;
  written: string;
  state: "accepted" | "declined" | "pending";
}
export interface Ballot {
  round: number;
  item: string;
  text: string;
  written: string;
  state: "accepted" | "declined" | "pending";
  vote: boolean | null;
}
/**
 * Sent again when a ruling changes it, or the host changes who is listed or how.
 */
export interface Reveal {
  type: "reveal";
  round: number;
  mode: string;
  language: string;
  answer: string;
  solution: GapSolution | PluralSolution | SentenceSolution | VocabularySolution | WordSolution;
  outcomes: Outcome[];
  standings: Standing[];
  teams: TeamStanding[];
  mistakes: Mistake[];
}
export interface Mistake {
  item: string;
  text: string;
  count: number;
  written: string;
  wrong: boolean;
}
/**
 * To a player at the reveal: their last order, whole or not, and the nearest right one.
 */
export interface Comparison {
  type: "comparison";
  round: number;
  own: string[];
  nearest: string[];
  sources: (number | null)[];
  moved: number[];
}
/**
 * Sent again when a ruling changes it, or the host changes a name or readmits someone.
 */
export interface Finished {
  type: "finished";
  standings: Standing[];
  teams: TeamStanding[];
  match: string;
  missed: number;
  report: boolean;
  awards: Award[];
}
export interface Award {
  kind: "comeback" | "fastest" | "fewest_moves" | "improved" | "streak";
  id: string;
  name: string;
  character:
    | (
        | "alien"
        | "axolotl"
        | "bat"
        | "bee"
        | "cactus"
        | "cat"
        | "cloud"
        | "crab"
        | "deer"
        | "dinosaur"
        | "dog"
        | "dragon"
        | "elephant"
        | "flame"
        | "flamingo"
        | "fox"
        | "frog"
        | "ghost"
        | "giraffe"
        | "hedgehog"
        | "icecream"
        | "lion"
        | "mouse"
        | "mushroom"
        | "octopus"
        | "owl"
        | "panda"
        | "parrot"
        | "penguin"
        | "pineapple"
        | "pizza"
        | "rabbit"
        | "robot"
        | "rocket"
        | "shark"
        | "snail"
        | "star"
        | "turtle"
        | "unicorn"
        | "whale"
      )
    | null;
  best: boolean;
  value: number;
  round: number | null;
}
/**
 * In a room that has had any: on joining, before each result, and when they change.
 */
export interface Ghosts {
  type: "ghosts";
  rivals: Rival[];
}
/**
 * A ghost, and how the player stands against it.
 */
export interface Rival {
  id: string;
  kind: "best" | "classmate" | "friend" | "pace";
  name: string;
  won: number;
  lost: number;
  outcome: number | null;
  seconds: number | null;
}
export interface Reactions {
  type: "reactions";
  counts: {
    [k: string]: number;
  };
}
/**
 * To whoever hosts.
 */
export interface Console {
  type: "console";
  removed: {
    [k: string]: string;
  };
  waiting: {
    [k: string]: string;
  };
  protected: string[];
  extra_time: {
    [k: string]: number;
  };
  free_help: string[];
  reading: string[];
  stuck: string[];
  appeals: OpenAppeal[];
  rulings: Ruling[];
}
export interface OpenAppeal {
  item: string;
  text: string;
  count: number;
  written: string;
  round: number;
}
export interface Ruling {
  item: string;
  text: string;
  accepted: boolean;
  count: number;
  written: string;
  round: number;
}
/**
 * Only to the host's socket that asked, since a projector may have one too.
 */
export interface Challenges {
  type: "challenges";
  challenges: {
    [k: string]: "stretch" | "support";
  };
}
/**
 * To a host who does not play and asked for a preview.
 */
export interface Upcoming {
  type: "upcoming";
  items: string[];
}
/**
 * To the host: a short token with which another device takes a seat over, once.
 */
export interface Handover {
  type: "handover";
  id: string;
  token: string;
  seconds: number;
}
/**
 * To whoever hosts: the other device has taken the seat.
 */
export interface MovedSeat {
  type: "moved_seat";
  id: string;
}
export interface Granted {
  type: "granted";
  id: string;
  seconds: number;
  next_round: boolean;
}
export interface GapGraded {
  type: "graded";
  correct: boolean | null;
  item: number;
  mastered: number;
  question: GapQuestion | null;
  wait: number;
  sentence: FilledGaps | null;
  slip: "accent" | null;
}
export interface Graded {
  type: "graded";
  correct: boolean | null;
  item: number;
  mastered: number;
  question: Question | null;
  wait: number;
  plural: Plural | null;
}
/**
 * In an exam it has no answer and no slips.
 */
export interface VocabularyGraded {
  type: "graded";
  correct: boolean | null;
  item: number;
  mastered: number;
  question: VocabularyQuestion | null;
  wait: number;
  answer: string | null;
  printed: string | null;
  slips: ("accent" | "article" | "no_article")[];
}
export interface Marks {
  type: "marks";
  marks: ("absent" | "correct" | "present")[];
  word: string;
  row: number;
}
