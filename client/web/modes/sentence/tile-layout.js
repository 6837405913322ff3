// A player's tiles, and the measures of their board: ruled lines on top, and the tray below.
// Here x runs in the direction of reading, so no rule needs to know which way that is.

/**
 * @import { SentenceRound, Spot, Tile } from "#protocol"
 *
 * @typedef {Map<Tile, Spot>} Plan Where tiles would go.
 */

const MARGINS = { wide: 16, tall: 12 }; // as in the server's tidy rows

export class TileLayout {
  /** @param {SentenceRound} round */
  constructor(round) {
    this.rtl = round.direction === "rtl";
    this.width = round.board.width;
    // The board is shown down to the foot of its tray, or to a tile that a program put lower.
    const feet = round.tiles.map(({ y }) => y + round.board.tile_height);
    this.height = Math.max(round.tray_bottom, ...feet);
    this.tileHeight = round.board.tile_height;
    this.margin = MARGINS[round.board.shape];
    this.gap = round.gap;
    this.pitch = round.row_pitch;
    this.trayTop = round.tray_top;
    this.lineEnd = this.width - this.margin;
    this.lineCount = Math.floor((this.trayTop - this.margin) / this.pitch);
    /** @type {Tile[]} A held tile keeps its spot here until it is dropped. */
    this.tiles = round.tiles.map((tile) => ({ ...tile, ...this.mirror(tile, tile) }));
  }

  /** The tiles on the lines, in reading order. */
  get sentence() {
    return this.tiles.filter((tile) => this.isLaid(tile)).sort(byReadingOrder);
  }

  get tray() {
    return this.tiles.filter((tile) => !this.isLaid(tile)).sort(byReadingOrder);
  }

  /** @param {Spot} spot */
  isLaid(spot) {
    return this.lineAt(spot) < this.lineCount;
  }

  /** @param {Spot} spot */
  lineAt({ y }) {
    return Math.max(0, Math.round((y - this.margin) / this.pitch));
  }

  /** @param {number} line */
  topOf(line) {
    return this.margin + line * this.pitch;
  }

  /**
   * From the screen's and the server's x to ours, or back.
   * @param {Tile} tile
   * @param {Spot} spot
   */
  mirror(tile, { x, y }) {
    return { x: this.rtl ? this.width - x - tile.width : x, y };
  }

  /**
   * Sets tiles as a word processor would. The lines hold them all in any order, as does the tray.
   * @param {Tile[]} tiles
   * @returns {Plan}
   */
  tidy(tiles, top = this.margin) {
    const plan = new Map();
    let [x, y] = [this.margin, top];
    for (const tile of tiles) {
      if (x + tile.width > this.lineEnd) [x, y] = [this.margin, y + this.pitch];
      plan.set(tile, { x, y });
      x += tile.width + this.gap;
    }
    return plan;
  }
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
function byReadingOrder(a, b) {
  return a.y - b.y || a.x - b.x;
}

/**
 * @param {Spot} a
 * @param {Spot} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
