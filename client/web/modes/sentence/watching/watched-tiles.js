// Where another player's tiles lie, and the order in which they read.

/**
 * @import { Hand, SentenceGlimpse, Spot } from "#protocol"
 *
 * @typedef {Spot & { id: number, width: number, moved: boolean }} WatchedTile Where it was last put down.
 */

const LINE_SLACK = 0.8; // of a tile's height
const WIDEST_JOIN = 40; // board units between neighbours in a row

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
  update({ board, tiles, tray_top, held, moved }) {
    if (board.shape !== this.board.shape) this.byId.clear(); // the player turned their phone
    this.board = board;
    this.trayTop = tray_top;
    for (const [id, x, y, width] of tiles) {
      const known = this.byId.get(id);
      if (!known) this.byId.set(id, { id, x, y, width, moved: moved.includes(id) });
      else if (!held.includes(id)) Object.assign(known, { x, y, moved: moved.includes(id) });
    }
  }

  /** @param {Hand} hand one that is no longer held */
  drop({ tile, path, shifted = [] }) {
    const [x, y] = path[path.length - 1];
    for (const spot of [...shifted, { tile, x, y }]) {
      const known = this.byId.get(spot.tile);
      if (known) Object.assign(known, { x: spot.x, y: spot.y, moved: true });
    }
  }

  /** The tiles on the lines, unless the player has built more down in the tray. */
  get sentence() {
    const tiles = this.asRead([...this.byId.values()]);
    const laid = tiles.filter(({ y }) => y + this.board.tile_height / 2 < this.trayTop);
    const built = this.#rows(tiles.filter((tile) => !laid.includes(tile)))
      .filter((row) => row.length > 1 && row.some(({ moved }) => moved))
      .flat();
    return built.length > laid.length ? built : laid;
  }

  /** @param {WatchedTile[]} tiles in reading order */
  #rows(tiles) {
    /** @type {WatchedTile[][]} */
    const rows = [];
    for (const [index, tile] of tiles.entries()) {
      if (index === 0 || !this.#touch(tiles[index - 1], tile)) rows.push([]);
      rows[rows.length - 1].push(tile);
    }
    return rows;
  }

  /**
   * @param {WatchedTile} a
   * @param {WatchedTile} b
   */
  #touch(a, b) {
    const apart = Math.max(a.x, b.x) - Math.min(a.x + a.width, b.x + b.width);
    return apart <= WIDEST_JOIN && Math.abs(a.y - b.y) < this.board.tile_height / 2;
  }

  /**
   * Line by line, where a line need not be level.
   * @template {Spot} Placed
   * @param {Placed[]} tiles
   */
  asRead(tiles) {
    /** @type {Placed[][]} */
    const lines = [];
    for (const tile of [...tiles].sort((a, b) => a.y - b.y)) {
      const line = lines[lines.length - 1];
      if (line && tile.y - line[0].y < this.board.tile_height * LINE_SLACK) line.push(tile);
      else lines.push([tile]);
    }
    const forward = this.rtl ? -1 : 1;
    return lines.flatMap((line) => line.sort((a, b) => forward * (a.x - b.x)));
  }
}
