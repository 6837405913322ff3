// The player's own board: shows the tiles, carries out plans and reports them to the server.

import { t } from "../../shell/i18n.js";
import { playSound } from "../../shell/sounds.js";
import { template } from "../../shell/template.js";
import { dealtSpots } from "./dealt-spots.js";
import { DragStream } from "./drag-stream.js";
import { placeTile, setTileFace, setVariables, sizeBoard } from "./drawing.js";
import { Moves } from "./moves.js";
import { distance, TileLayout } from "./tile-layout.js";
import { unsentMoves } from "./unsent-moves.js";

/**
 * @import { SentenceRound, Spot, Tile } from "#protocol"
 * @import { Room } from "../../room/room.js"
 * @import { Plan } from "./tile-layout.js"
 */

const PREVIEW_MS = 80; // between looks at where a carried tile would land
const RESTING = "scale(1)";
const LIFTED = "scale(1.1)";

const markup = template(`
  <div class="sentence-board" role="group" tabindex="-1" data-t-label="sentence.board">
    <div class="sentence-slot" data-part="slot"></div>
    <div class="sentence-lines" data-part="lines"><p data-t="sentence.buildHere"></p></div>
    <p class="visually-hidden" data-part="reading" translate="no"></p>
  </div>`);
const tileMarkup = template(`<button type="button" class="sentence-tile" tabindex="-1"></button>`);

export class PlayerBoard {
  locked = false;
  /** @type {Map<Tile, Spot>} The tiles in the air, and where the fingers have them. */
  #held = new Map();
  /** @type {Map<HTMLElement, string>} How each piece was last drawn. */
  #drawn = new Map();
  /** @type {Tile[]} Shown where the player left them, which the server has yet to hear. */
  #unsent;
  #nextFrame = 0;
  #nextPreview = 0;
  #board;
  #part;
  #stream;

  /**
   * @param {SentenceRound} round
   * @param {Room} room
   */
  constructor(round, room) {
    const layout = new TileLayout(round);
    const { root, part } = markup();
    this.layout = layout;
    this.moves = new Moves(layout, dealtSpots(room.code, round, layout), round.decoys ?? 0);
    this.element = root;
    this.buttons = layout.tiles.map(() => tileMarkup().root); // by tile id
    this.#board = { ...round.board, height: layout.height };
    this.#part = part;
    this.#stream = new DragStream(room, round.round, layout);
    const unsent = unsentMoves(room, round, layout);
    for (const [tile, spot] of unsent) Object.assign(tile, spot);
    this.#unsent = [...unsent.keys()];

    root.dir = round.direction;
    part("reading").lang = round.language;
    sizeBoard(root, this.#board);
    const { margin, pitch, lineCount } = layout;
    setVariables(part("lines"), { margin, pitch, lines: lineCount });
    for (const tile of layout.tiles) {
      setTileFace(this.buttons[tile.id], tile, round.language, round.direction);
    }
    root.append(...this.buttons);
    this.#draw();
  }

  /** @param {EventTarget | null} target */
  tileAt(target) {
    return this.layout.tiles.find((tile) => this.buttons[tile.id] === target);
  }

  /**
   * Keeps a tile under the finger, and opens the place where it would land.
   * @param {Tile} tile
   * @param {Spot} spot
   */
  carry(tile, spot) {
    this.#held.set(tile, spot);
    this.#stream.move(tile, spot);
    // A mouse may report several times a frame, and each report would restyle what has moved.
    this.#nextFrame ||= requestAnimationFrame(() => {
      this.#nextFrame = 0;
      for (const [held, at] of this.#held) this.#move(this.buttons[held.id], held, at, LIFTED);
    });
    this.#nextPreview ||= setTimeout(() => {
      this.#nextPreview = 0;
      if (this.#held.has(tile)) this.#preview(tile);
    }, PREVIEW_MS);
  }

  /**
   * Ends a move. With an empty plan, a held tile goes back to where it was.
   * @param {Tile} tile
   * @param {Plan} plan
   */
  play(tile, plan) {
    if (this.locked) return;
    this.#held.delete(tile);
    const moving = [...plan].filter(([other, spot]) => distance(other, spot) > 0);
    for (const [other, spot] of moving) Object.assign(other, spot);
    // Naming a tile that another finger holds would drop it.
    const shifted = moving.map(([other]) => other).filter((other) => !this.#held.has(other));
    this.#stream.drop(
      tile,
      shifted.filter((other) => other !== tile),
    );
    if (moving.length) playSound("place", this.layout.sentence.length);
    this.#draw();
    this.element.dispatchEvent(new Event("change"));
  }

  /** In one drop, so that the server never grades half of it. */
  sendUnsent() {
    const [tile, ...others] = this.#unsent.splice(0);
    if (tile) this.#stream.drop(tile, others);
  }

  /** @param {boolean} locked */
  setLocked(locked) {
    if (locked === this.locked) return;
    this.locked = locked;
    this.element.classList.toggle("locked", locked);
    for (const button of this.buttons) button.setAttribute("aria-disabled", String(locked));
    this.#held.clear();
    this.#stream.forget();
    this.#draw();
    this.element.dispatchEvent(new Event(locked ? "lock" : "change"));
  }

  #draw() {
    const sentence = this.layout.sentence;
    this.#part("slot").classList.remove("open");
    this.#part("lines").classList.toggle("empty", sentence.length === 0);
    this.#part("reading").textContent = sentence.map((tile) => tile.face ?? tile.text).join(" ");
    for (const tile of this.layout.tiles) {
      const place = sentence.indexOf(tile) + 1;
      const button = this.buttons[tile.id];
      button.setAttribute("aria-pressed", String(place > 0));
      // Not every screen reader knows aria-description, but all fall back on a title.
      if (tile.end) button.title = t(`sentence.end.${tile.end}`);
      const facts = [place && t("sentence.place", { place }), button.title];
      button.setAttribute("aria-description", facts.filter(Boolean).join(". "));
    }
    this.#place(new Map());
  }

  /** @param {Tile} tile */
  #preview(tile) {
    const plan = this.moves.sentenceAfter(tile, this.#held.get(tile) ?? tile);
    const landing = plan.get(tile);
    const slot = this.#part("slot");
    slot.classList.toggle("open", landing !== undefined);
    if (landing) this.#move(slot, tile, landing, "");
    this.#place(plan);
  }

  /** @param {Plan} preview */
  #place(preview) {
    for (const tile of this.layout.tiles) {
      const held = this.#held.get(tile);
      const spot = held ?? preview.get(tile) ?? tile;
      this.#move(this.buttons[tile.id], tile, spot, held ? LIFTED : RESTING);
    }
  }

  /**
   * @param {HTMLElement} element
   * @param {Tile} tile
   * @param {Spot} spot
   * @param {string} pose
   */
  #move(element, tile, spot, pose) {
    const look = `${tile.id} ${spot.x} ${spot.y} ${pose}`;
    if (this.#drawn.get(element) === look) return;
    this.#drawn.set(element, look);
    placeTile(element, { ...this.layout.mirror(tile, spot), width: tile.width }, this.#board, pose);
  }
}
