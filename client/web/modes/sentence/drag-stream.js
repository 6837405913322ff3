// Tells the server of drags: as often as it asks while tiles are held, and each drop at once.

/**
 * @import { Drag, Spot, Tile } from "#protocol"
 * @import { Room } from "../../room/room.js"
 * @import { TileLayout } from "./tile-layout.js"
 */

const UNTIL_TOLD = { every_ms: 200, whole_path: true };
const MOST_POINTS = 64; // a gaming mouse reports far more

export class DragStream {
  /** @type {Map<Tile, Drag["path"]>} Points not yet sent. Two fingers take turns. */
  #paths = new Map();
  #resting = false;
  #room;
  #round;
  #layout;

  /**
   * @param {Room} room
   * @param {number} round
   * @param {TileLayout} layout
   */
  constructor(room, round, layout) {
    this.#room = room;
    this.#round = round;
    this.#layout = layout;
  }

  /**
   * @param {Tile} tile
   * @param {Spot} spot
   */
  move(tile, spot) {
    this.#extend(tile, spot);
    if (!this.#resting) this.#sendHeld();
  }

  /**
   * @param {Tile} tile
   * @param {Tile[]} others that moved with it
   */
  drop(tile, others) {
    this.#extend(tile, tile);
    const shifted = others.map((other) => ({
      tile: other.id,
      ...this.#layout.mirror(other, other),
    }));
    this.#send(tile, { held: false, shifted });
  }

  forget() {
    this.#paths.clear();
  }

  get #rate() {
    return this.#room.latest.stream ?? UNTIL_TOLD;
  }

  /**
   * @param {Tile} tile
   * @param {Spot} spot
   */
  #extend(tile, spot) {
    const { x, y } = this.#layout.mirror(tile, spot);
    const path = this.#paths.get(tile) ?? [];
    path.push([x, y]);
    this.#paths.set(tile, path.slice(-MOST_POINTS));
  }

  #sendHeld() {
    const [tile] = this.#paths.keys();
    this.#resting = tile !== undefined;
    if (!tile) return;
    this.#send(tile, { held: true });
    setTimeout(() => this.#sendHeld(), this.#rate.every_ms);
  }

  /**
   * @param {Tile} tile
   * @param {Pick<Drag, "held" | "shifted">} fields
   */
  #send(tile, fields) {
    const path = (this.#paths.get(tile) ?? []).slice(this.#rate.whole_path ? 0 : -1);
    this.#paths.delete(tile);
    this.#room.send({ type: "drag", round: this.#round, tile: tile.id, path, ...fields });
  }
}
