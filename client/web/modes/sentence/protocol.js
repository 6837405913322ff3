// This mode's messages as types. The server's `protocol/sentence.py` defines and explains them.

/**
 * @import { BoardShape, Round } from "../../room/protocol.js"
 *
 * @typedef {{ shape: BoardShape, width: number, height: number, tile_height: number }} Board
 * @typedef {{ x: number, y: number }} Spot
 * @typedef {Spot & { id: number, text: string, width: number, moved: boolean }} Tile
 * @typedef {Round & {
 *   direction: "ltr" | "rtl", board: Board, tiles: Tile[],
 *   tray_top: number, gap: number, row_pitch: number,
 * }} SentenceRound
 * @typedef {{
 *   board: Board, tiles: [id: number, x: number, y: number, width: number][], tray_top?: number,
 * }} SentenceGlimpse
 * @typedef {{
 *   board: Board, tiles: Tile[], steps: [seconds: number, tile: number, x: number, y: number][],
 * }} Replay
 * @typedef {{
 *   direction: "ltr" | "rtl", also: string[], translations: Record<string, string>,
 *   credit: string, licence: { name: string, url: string } | null, replay: Replay | null,
 * }} SentenceSolution
 */

export {};
