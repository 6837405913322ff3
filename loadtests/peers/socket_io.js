// A bare relay on socket.io, tuned as its documentation advises.

import { createServer } from "node:http";
import { Server } from "socket.io";
import { PORT, roomOf } from "./relay.js";

const http = createServer();
const io = new Server(http, { transports: ["websocket"], perMessageDeflate: false });

io.engine.on("connection", (connection) => {
  connection.request = null;
});

io.on("connection", (socket) => {
  socket.once("join", ({ role }) => {
    const { code } = socket.handshake.auth;
    const room = roomOf(code, (type, fields) => io.to(code).emit(type, fields));
    const { id, board } = room.join(role);
    socket.join(code);
    socket.emit("welcome", { id, token: "" });
    if (!board) return;
    socket.on("start", () => room.deal());
    socket.on("ping", () => socket.emit("pong", {}));
    socket.on("drag", (drag) => room.drag(board, drag));
  });
});

http.listen({ host: "127.0.0.1", port: PORT, backlog: 4096 }, () => {
  console.log(`127.0.0.1:${http.address().port}`);
});
