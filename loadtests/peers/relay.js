// What both bare relays do: keep positions, and broadcast a tick. They check and store nothing.

import { parseArgs } from "node:util";

const TICK_MS = 500;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const ROW_Y = 16;
const WORDS = ["we", "want", "to", "learn", "how", "otters", "swim"];
const TILES = WORDS.map((text, id) => ({ id, text, x: 150 * id, y: 400, width: 120 }));

export const PORT = Number(parseArgs({ options: { port: { type: "string" } } }).values.port);

const rooms = new Map();

/** `broadcast` takes a message's type and its fields. */
export function roomOf(code, broadcast) {
  if (!rooms.has(code)) rooms.set(code, new Room(broadcast));
  return rooms.get(code);
}

class Room {
  boards = new Map();
  round = 0;
  ticks = 0;
  changed = false;

  constructor(broadcast) {
    this.broadcast = broadcast;
    // Spread evenly over the beat, as Wordrace's rooms are.
    const moment = (rooms.size * GOLDEN_RATIO) % 1;
    this.due = (Math.ceil(performance.now() / TICK_MS) + moment) * TICK_MS;
    this.schedule();
  }

  join(role) {
    const id = `p${this.boards.size + 1}`;
    if (role === "player") this.boards.set(id, { spots: [], placed: new Set() });
    return { id, board: this.boards.get(id) };
  }

  deal() {
    this.round += 1;
    for (const board of this.boards.values()) board.placed.clear();
    this.broadcast("round", { round: this.round, tiles: TILES });
  }

  drag(board, { round, tile, path, held }) {
    if (round !== this.round) return;
    board.spots[tile] = path.at(-1);
    if (!held && board.spots[tile][1] === ROW_Y) board.placed.add(tile);
    this.changed = true;
  }

  schedule() {
    setTimeout(() => this.tick(), Math.ceil(this.due - performance.now()));
  }

  tick() {
    this.ticks += 1;
    this.due += TICK_MS;
    this.schedule();
    if (!this.changed) return;
    this.changed = false;
    const progress = {};
    for (const [id, { placed }] of this.boards) {
      progress[id] = Math.floor((100 * placed.size) / TILES.length);
    }
    this.broadcast("tick", { tick: this.ticks, progress });
    if (Object.values(progress).every((bar) => bar === 100)) this.deal();
  }
}
