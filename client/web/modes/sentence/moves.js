// What a player can do with tiles. Each move only returns a plan, so a drag can preview its drop.

import { rearrange, unbroken } from "./lines.js";
import { distance } from "./table.js";
import { joinRow, putAside } from "./tray.js";

/**
 * @import { Spot, Tile } from "#protocol"
 * @import { Plan, Table } from "./table.js"
 */

export class Moves {
  #table;
  #homes;
  #fewestWords;

  /**
   * @param {Table} table
   * @param {Record<number, Spot>} homes where tiles were dealt, by id, as far as is known
   * @param {number} mostDecoys
   */
  constructor(table, homes, mostDecoys) {
    this.#table = table;
    this.#homes = homes;
    this.#fewestWords = table.tiles.length - mostDecoys;
  }

  /**
   * @param {Tile} tile
   * @param {Spot} spot
   * @returns {Plan}
   */
  drop(tile, spot) {
    const table = this.#table;
    if (this.isOverLines(spot)) return this.sentenceAfter(tile, spot);
    const home = this.#homeOf(tile);
    const aside =
      distance(spot, home) < table.tileHeight / 2
        ? putAside(table, new Map([[tile, home]]))
        : (joinRow(table, tile, spot) ?? putAside(table, new Map([[tile, spot]])));
    return new Map([...this.sentenceAfter(tile, spot), ...aside]);
  }

  /**
   * The part of a drop that concerns the lines.
   * @param {Tile} tile
   * @param {Spot} spot
   */
  sentenceAfter(tile, spot) {
    const plan = rearrange(this.#table, tile, this.isOverLines(spot) ? spot : undefined);
    // Pieces may lie apart while they are worked on, but not once they could be the answer.
    return plan.size < this.#fewestWords ? plan : unbroken(this.#table, plan);
  }

  /** @param {Spot} spot */
  isOverLines({ y }) {
    return y + this.#table.tileHeight / 2 < this.#table.trayTop;
  }

  /** @param {Tile} tile */
  tap(tile) {
    const table = this.#table;
    return table.isLaid(tile) ? this.takeBack([tile]) : table.tidy([...table.sentence, tile]);
  }

  /**
   * @param {Tile[]} tiles
   * @returns {Plan}
   */
  takeBack(tiles) {
    const table = this.#table;
    const rest = table.sentence.filter((tile) => !tiles.includes(tile));
    const wanted = new Map(tiles.map((tile) => [tile, this.#homeOf(tile)]));
    return new Map([...table.tidy(rest), ...putAside(table, wanted)]);
  }

  /**
   * @param {Tile} tile one of the sentence's
   * @param {number} steps
   */
  reorder(tile, steps) {
    const order = this.#table.sentence;
    const index = order.indexOf(tile);
    order.splice(index, 1);
    order.splice(Math.max(0, index + steps), 0, tile);
    return this.#table.tidy(order);
  }

  /** The tiles that are on the lines, or anywhere else than where they were dealt. */
  get strays() {
    const table = this.#table;
    return table.tiles.filter(
      (tile) => table.isLaid(tile) || distance(tile, this.#homes[tile.id] ?? tile) > 0,
    );
  }

  /** @param {Tile} tile */
  #homeOf(tile) {
    return this.#homes[tile.id] ?? { x: tile.x, y: this.#table.height };
  }
}
