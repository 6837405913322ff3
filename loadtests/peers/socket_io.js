// A room server on socket.io, tuned as its documentation advises. It checks and stores nothing.

import { createServer } from "node:http";
import { parseArgs } from "node:util";
import { Server } from "socket.io";

const TICK_MS = 500;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const ROW_Y = 16;
const WORDS = ["we", "want", "to", "learn", "how", "otters", "swim"];
const TILES = WORDS.map((text, id) => ({ id, text, x: 150 * id, y: 400, width: 120 }));

const http = createServer();
const io = new Server(http, { transports: ["websocket"], perMessageDeflate: false });
const rooms = new Map();

class Room {
  boards = new Map();
  round = 0;
  ticks = 0;
  changed = false;

  constructor(code) {
    this.code = code;
    // Spread evenly over the beat, as Wordrace's rooms are.
    const moment = (rooms.size * GOLDEN_RATIO) % 1;
    this.due = (Math.ceil(performance.now() / TICK_MS) + moment) * TICK_MS;
    this.schedule();
  }

  deal() {
    this.round += 1;
    for (const board of this.boards.values()) board.placed.clear();
    io.to(this.code).emit("round", { round: this.round, tiles: TILES });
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
    io.to(this.code).emit("tick", { tick: this.ticks, progress });
    if (Object.values(progress).every((bar) => bar === 100)) this.deal();
  }
}

io.engine.on("connection", (connection) => {
  connection.request = null;
});

io.on("connection", (socket) => {
  socket.once("join", ({ role }) => {
    const { code } = socket.handshake.auth;
    if (!rooms.has(code)) rooms.set(code, new Room(code));
    const room = rooms.get(code);
    const id = `p${room.boards.size + 1}`;
    socket.join(code);
    socket.emit("welcome", { id, token: "" });
    if (role !== "player") return;

    const board = { spots: [], placed: new Set() };
    room.boards.set(id, board);
    socket.on("start", () => room.deal());
    socket.on("ping", () => socket.emit("pong", {}));
    socket.on("drag", ({ round, tile, path, held }) => {
      if (round !== room.round) return;
      board.spots[tile] = path.at(-1);
      if (!held && board.spots[tile][1] === ROW_Y) board.placed.add(tile);
      room.changed = true;
    });
  });
});

const { port } = parseArgs({ options: { port: { type: "string" } } }).values;
http.listen({ host: "127.0.0.1", port: Number(port), backlog: 4096 }, () => {
  console.log(`127.0.0.1:${http.address().port}`);
});
