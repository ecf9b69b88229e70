// The cursor in a grid, and what each key does to it and to the squares.

import { BLOCK, EMPTY, isLetter, otherWay } from "./model.js";

/** @typedef {import("./model.js").Grid} Grid */
/** @typedef {import("./model.js").Edit} Edit */
/** @typedef {import("./model.js").Way} Way */
/**
 * @typedef {{square: number, way: Way, isPast?: boolean}} Cursor
 *   `isPast` says that it has typed the last letter of its slot, and so stays on it.
 */
/** @typedef {{cursor: Cursor, edits?: Edit[]}} Move */

/** @param {import("./model.js").Slot} slot @returns {Cursor} */
export const startOf = ({ squares, way }) => ({ square: squares[0], way });

/**
 * A cursor that suits the grid as it now is: inside it, and along a slot if its square is in one.
 * @param {Grid} grid @param {Cursor | null} cursor @returns {Cursor}
 */
export function settled(grid, cursor) {
  if (!cursor || cursor.square >= grid.squares.length)
    return grid.slots.length ? startOf(grid.slots[0]) : { square: 0, way: "across" };
  const { square, way } = cursor;
  const mustTurn = !grid.slotAt(square, way) && grid.slotAt(square, otherWay(way));
  return mustTurn ? { square, way: otherWay(way) } : cursor;
}

/** @param {Grid} grid @param {Cursor} cursor */
export const slotUnder = (grid, { square, way }) => grid.slotAt(square, way);

/** @param {Cursor} cursor @returns {Cursor} */
export const turned = ({ square, way }) => ({ square, way: otherWay(way) });

/**
 * An arrow key first turns the cursor to its way, if there is a slot that way, and then moves it.
 * @param {Grid} grid @param {Cursor} cursor @param {Way} way @param {number} step
 * @param {boolean} stopsOnBlocks @returns {Cursor}
 */
export function nudged(grid, cursor, way, step, stopsOnBlocks) {
  if (way !== cursor.way && grid.slotAt(cursor.square, way)) return turned(cursor);
  let square = grid.beside(cursor.square, way, step);
  while (square >= 0 && !stopsOnBlocks && !grid.isOpen(square))
    square = grid.beside(square, way, step);
  return { square: square < 0 ? cursor.square : square, way };
}

/** The slot after the cursor's, or before it. There is none beyond the ends. @param {Grid} grid @param {Cursor} cursor @param {1 | -1} step */
export function slotBeside(grid, cursor, step) {
  const slot = slotUnder(grid, cursor);
  if (slot) return grid.slots[grid.slots.indexOf(slot) + step];
  const sameWay = grid.slots.filter(({ way }) => way === cursor.way);
  return step > 0
    ? sameWay.find(({ squares }) => squares[0] > cursor.square)
    : sameWay.findLast(({ squares }) => squares[0] < cursor.square);
}

/**
 * Letters go in from the cursor, as far as the end of its slot. Any more are left out, so that a
 * word that is too long spoils nothing.
 * @param {Grid} grid @param {Cursor} from @param {string} letters @returns {Move}
 */
export function typed(grid, from, letters) {
  /** @type {Edit[]} */
  const edits = [];
  let cursor = from;
  for (const letter of letters) {
    if (cursor.isPast) break;
    edits.push([cursor.square, letter]);
    const next = grid.beside(cursor.square, cursor.way, 1);
    cursor = grid.isOpen(next) ? { ...cursor, square: next } : { ...cursor, isPast: true };
  }
  return { cursor, edits };
}

/** A block is put down or taken up, and the cursor goes on. @param {Grid} grid @param {Cursor} cursor @returns {Move} */
export function blocked(grid, cursor) {
  const { way } = cursor;
  const onward = (/** @type {number} */ square) => grid.beside(square, way, 1);
  // After a word that ends its slot, the block is there already.
  const square = cursor.isPast ? onward(cursor.square) : cursor.square;
  if (square < 0) return { cursor };
  return {
    cursor: { square: onward(square) < 0 ? square : onward(square), way },
    edits: cursor.isPast ? [] : [[square, grid.isOpen(square) ? BLOCK : EMPTY]],
  };
}

/** Backspace empties the cursor's square, or else the one before it in its slot. @param {Grid} grid @param {Cursor} cursor @returns {Move} */
export function erased(grid, { square, way }) {
  const before = grid.beside(square, way, -1);
  const goesBack = grid.squares[square] === EMPTY && grid.isOpen(before);
  const at = goesBack ? before : square;
  const isToEmpty = !goesBack || isLetter(grid.squares[at]);
  return { cursor: { square: at, way }, edits: isToEmpty ? [[at, EMPTY]] : [] };
}
