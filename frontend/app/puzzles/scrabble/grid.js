// A board as the page holds it, and as a link does.
//
// In a link, rows have hyphens between them, and a number stands for so many empty squares:
// -------3WINDY is WINDY at 8D. Tiles are capitals, blanks are in lower case, and a tile of two
// letters is in brackets.

import { lower, upper } from "../../alphabet.js";

export const COLUMNS = "ABCDEFGHIJKLMNOPQRSTU";
/** By key: the steps down and to the right. @type {Record<string, number[]>} */
export const ARROWS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** @typedef {string[][]} Grid A square is "" if it is empty. */
/** @typedef {{row: number, column: number, down: boolean}} Place */

/** @param {string} tile */
export const isBlank = (tile) => tile !== upper(tile);

/** A tile of the board as a rack had it. @param {string} tile */
export const fromRack = (tile) => (isBlank(tile) ? "?" : lower(tile));

/** @param {{row: number, column: number}} square */
export const nameOf = ({ row, column }) => `${row + 1}${COLUMNS[column]}`;

/** @param {string} tile */
export const bracketed = (tile) => (tile.length > 1 ? `[${tile}]` : tile);

/** A link's board. What lies off the edge is kept, for the solver to refuse. @param {string} text @param {string[]} layout @returns {Grid} */
export function gridIn(text, layout) {
  const padded = (/** @type {any[]} */ items, /** @type {number} */ size) =>
    Array.from({ length: Math.max(size, items.length) }, (_, at) => items[at] ?? "");
  const squares = (/** @type {string} */ row) =>
    (row.match(/\d\d?|\[[^\]]+\]|./gu) ?? []).flatMap((each) =>
      /^\d/.test(each) ? Array(Number(each)).fill("") : each.replace(/^\[(.+)\]$|^\.$/, "$1"),
    );
  return padded(text.split("-"), layout.length).map((row) =>
    padded(squares(row), layout[0].length),
  );
}

/** The rows as the solver takes them. @param {Grid} grid */
export const rowsOf = (grid) =>
  grid.map((row) => row.map((tile) => bracketed(tile) || ".").join(""));

/** @param {Grid} grid */
export const linkText = (grid) =>
  rowsOf(grid)
    .map((row) => row.replace(/\.+$/, "").replace(/\.+/g, (gap) => String(gap.length)))
    .join("-")
    .replace(/-+$/, "");

/** A later or earlier square in the same line. @param {Place} place @param {number} steps @returns {Place} */
export const onward = ({ row, column, down }, steps) =>
  down ? { row: row + steps, column, down } : { row, column: column + steps, down };

/** @param {Place} place @param {string[]} layout */
export const isOnBoard = ({ row, column }, layout) => Boolean(layout[row]?.[column]);

/** @param {Grid} grid @param {[{row: number, column: number}, string][]} tiles @returns {Grid} */
export function withTiles(grid, tiles) {
  const next = grid.map((row) => [...row]);
  for (const [{ row, column }, tile] of tiles) next[row][column] = tile;
  return next;
}

/** The tiles that a play lays. @param {import("../../results.js").MoveOrPass} move @returns {[Place, string][]} */
export function tilesOf({ at, squares, laid, blanks }) {
  if (!at) return [];
  const column = COLUMNS.indexOf(at.replace(/\d/g, ""));
  const start = { row: Number(at.replace(/\D/, "")) - 1, column, down: /^\D/.test(at) };
  return laid.map((place) => {
    const tile = squares[place - 1];
    return [onward(start, place - 1), blanks.includes(place) ? tile : upper(tile)];
  });
}
