// Where another player's tiles lie, and the order in which they read.

/**
 * @import { Hand, SentenceGlimpse, Spot } from "#protocol"
 *
 * @typedef {Spot & { id: number, width: number }} WatchedTile Where it was last put down.
 */

export class WatchedTiles {
  /** @type {Map<number, WatchedTile>} */
  byId = new Map();
  board = { shape: "", width: 0, height: 0, tile_height: 0 };
  trayTop = 0;

  /** @param {string} direction */
  constructor(direction) {
    this.rtl = direction === "rtl";
  }

  /** @param {SentenceGlimpse} state */
  update({ board, tiles, tray_top, held = [] }) {
    if (board.shape !== this.board.shape) this.byId.clear(); // the player turned their phone
    this.board = board;
    this.trayTop = tray_top;
    for (const [id, x, y, width] of tiles) {
      const known = this.byId.get(id);
      if (!known) this.byId.set(id, { id, x, y, width });
      else if (!held.includes(id)) Object.assign(known, { x, y });
    }
  }

  /** @param {Hand} hand one that is no longer held */
  drop({ tile, path, shifted = [] }) {
    const [x, y] = path[path.length - 1];
    for (const spot of [...shifted, { tile, x, y }]) {
      const known = this.byId.get(spot.tile);
      if (known) Object.assign(known, { x: spot.x, y: spot.y });
    }
  }

  /** The tiles above the tray. */
  get sentence() {
    const laid = [...this.byId.values()].filter(
      ({ y }) => y + this.board.tile_height / 2 < this.trayTop,
    );
    return this.asRead(laid);
  }

  /**
   * Line by line, where a line need not be level.
   * @template {Spot} Placed
   * @param {Placed[]} tiles
   */
  asRead(tiles) {
    /** @type {Placed[][]} */
    const lines = [];
    let lowest = Number.NEGATIVE_INFINITY;
    for (const tile of [...tiles].sort((a, b) => a.y - b.y)) {
      if (tile.y - lowest > this.board.tile_height / 2) lines.push([]);
      lines[lines.length - 1].push(tile);
      lowest = tile.y;
    }
    const forward = this.rtl ? -1 : 1;
    return lines.flatMap((line) => line.sort((a, b) => forward * (a.x - b.x)));
  }
}
