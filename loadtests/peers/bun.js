// A bare relay on Bun's own websockets, which takes the same frames as Wordrace.

import { serve } from "bun";
import { PORT, roomOf } from "./relay.js";

const encode = (type, fields) => JSON.stringify({ type, ...fields });

function join(socket, role) {
  const { code } = socket.data;
  const room = roomOf(code, (type, fields) => server.publish(code, encode(type, fields)));
  const { id, board } = room.join(role);
  Object.assign(socket.data, { room, board });
  socket.subscribe(code);
  socket.send(encode("welcome", { id, token: "" }));
}

const server = serve({
  hostname: "127.0.0.1",
  port: PORT,
  fetch(request) {
    server.upgrade(request, { data: { code: request.url.split("/").at(-1) } });
  },
  websocket: {
    perMessageDeflate: false,
    message(socket, frame) {
      const message = JSON.parse(frame);
      const { room, board } = socket.data;
      if (message.type === "drag") room.drag(board, message);
      else if (message.type === "ping") socket.send(encode("pong"));
      else if (message.type === "start") room.deal();
      else if (message.type === "join") join(socket, message.role);
    },
  },
});
console.log(`127.0.0.1:${server.port}`);
