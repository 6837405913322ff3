// A wide board to play on: three ruled lines, and below them a tray.

import { Moves } from "../../../web/modes/sentence/moves.js";
import { TileLayout } from "../../../web/modes/sentence/tile-layout.js";

/** Tiles are as wide as their words are long, and lie apart in the tray, two to a row. */
export function dealtRound(sentence, direction = "ltr") {
  const tiles = sentence.split(" ").map((text, id) => {
    const spot = { x: 16 + 500 * (id % 2), y: 300 + 80 * Math.floor(id / 2) };
    return { id, text, width: 40 + 20 * text.length, moved: false, ...spot };
  });
  const board = { shape: "wide", width: 1000, height: 700, tile_height: 60 };
  return {
    round: 1,
    direction,
    board,
    tiles,
    tray_top: 280,
    tray_bottom: 700,
    gap: 8,
    row_pitch: 80,
  };
}

export function deal(sentence, direction) {
  const layout = new TileLayout(dealtRound(sentence, direction));
  const dealtSpots = layout.tiles.map(({ x, y }) => ({ x, y }));
  const moves = new Moves(layout, dealtSpots, 0);
  const tile = (word) => layout.tiles.find(({ text }) => text === word);
  const carryOut = (plan) => {
    for (const [moved, spot] of plan) Object.assign(moved, spot);
  };
  return {
    layout,
    moves,
    tile,
    carryOut,
    tap: (...words) => {
      for (const word of words) carryOut(moves.tap(tile(word)));
    },
    drop: (word, x, y) => carryOut(moves.drop(tile(word), { x, y })),
    read: () => layout.sentence.map(({ text }) => text).join(" "),
  };
}
