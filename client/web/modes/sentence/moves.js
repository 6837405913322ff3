// What a player can do with tiles. Each move only returns a plan, so a drag can preview its drop.

import { closeGaps, rearrange } from "./lines.js";
import { distance } from "./tile-layout.js";
import { joinRow, putAside } from "./tray.js";

/**
 * @import { Spot, Tile } from "#protocol"
 * @import { Plan, TileLayout } from "./tile-layout.js"
 */

export class Moves {
  /** @type {{ tile: Tile, place: number | null } | null} What help has pointed out; places are from 1. */
  advice = null;
  #layout;
  #dealtSpots;
  #fewestWords;

  /**
   * @param {TileLayout} layout
   * @param {Record<number, Spot>} dealtSpots by tile id, as far as is known
   * @param {number} mostDecoys
   */
  constructor(layout, dealtSpots, mostDecoys) {
    this.#layout = layout;
    this.#dealtSpots = dealtSpots;
    this.#fewestWords = layout.tiles.length - mostDecoys;
  }

  /**
   * @param {Tile} tile
   * @param {Spot} spot
   * @returns {Plan}
   */
  drop(tile, spot) {
    const layout = this.#layout;
    if (this.isOverLines(spot)) return this.sentenceAfter(tile, spot);
    const dealt = this.#dealtSpotOf(tile);
    const aside =
      distance(spot, dealt) < layout.tileHeight / 2
        ? putAside(layout, new Map([[tile, dealt]]))
        : (joinRow(layout, tile, spot) ?? putAside(layout, new Map([[tile, spot]])));
    return new Map([...this.sentenceAfter(tile, spot), ...aside]);
  }

  /**
   * The part of a drop that concerns the lines.
   * @param {Tile} tile
   * @param {Spot} spot
   */
  sentenceAfter(tile, spot) {
    const plan = rearrange(this.#layout, tile, this.isOverLines(spot) ? spot : undefined);
    // Pieces may lie apart while they are worked on, but not once they could be the answer.
    return plan.size < this.#fewestWords ? plan : closeGaps(this.#layout, plan);
  }

  /** @param {Spot} spot */
  isOverLines({ y }) {
    return y + this.#layout.tileHeight / 2 < this.#layout.trayTop;
  }

  /** @param {Tile} tile */
  tap(tile) {
    const layout = this.#layout;
    if (this.advice?.tile === tile && this.advice.place)
      return this.#insert(tile, this.advice.place - 1);
    return layout.isLaid(tile) ? this.takeBack([tile]) : layout.tidy([...layout.sentence, tile]);
  }

  /**
   * @param {Tile[]} tiles
   * @returns {Plan}
   */
  takeBack(tiles) {
    const layout = this.#layout;
    const rest = layout.sentence.filter((tile) => !tiles.includes(tile));
    const wanted = new Map(tiles.map((tile) => [tile, this.#dealtSpotOf(tile)]));
    return new Map([...layout.tidy(rest), ...putAside(layout, wanted)]);
  }

  /**
   * @param {Tile} tile one of the sentence's
   * @param {number} steps
   */
  reorder(tile, steps) {
    return this.#insert(tile, Math.max(0, this.#layout.sentence.indexOf(tile) + steps));
  }

  /** The tiles that are on the lines, or anywhere else than where they were dealt. */
  get strays() {
    const layout = this.#layout;
    return layout.tiles.filter(
      (tile) => layout.isLaid(tile) || distance(tile, this.#dealtSpots[tile.id] ?? tile) > 0,
    );
  }

  /**
   * @param {Tile} tile
   * @param {number} index
   */
  #insert(tile, index) {
    const order = this.#layout.sentence.filter((other) => other !== tile);
    order.splice(index, 0, tile);
    return this.#layout.tidy(order);
  }

  /** @param {Tile} tile */
  #dealtSpotOf(tile) {
    return this.#dealtSpots[tile.id] ?? { x: tile.x, y: this.#layout.height };
  }
}
