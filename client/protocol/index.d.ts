// What JSDoc imports as "#protocol": the generated messages, and names for parts of them.

import type * as messages from "./messages.js";

export type * from "./messages.js";

export type ServerEvents = { [Event in messages.ServerMessage as Event["type"]]: Event };
export type Round = ServerEvents["round"];
/** An error from the socket or from a route, or the client's own `unreachable`. */
export type Refusal = Pick<messages.Error, "message" | "detail"> & { code: string };

export type Role = messages.Join["role"];
export type PhaseName = messages.Phase["phase"];
export type Emote = messages.React["emote"];
export type BotStrength = messages.AddBots["strength"];
export type BoardShape = messages.Board["shape"];
export type Spot = Pick<messages.Tile, "x" | "y">;
export type Mark = messages.Row["marks"][number];
