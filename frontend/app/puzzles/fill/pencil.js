// The setter's letters and the filler's. The filler's are in pencil: they give way to the setter's,
// and another fill may replace them.

import { lower, upper } from "../../alphabet.js";
import { BLOCK, EMPTY, edited, gridOf, isLetter, otherWay, WAYS } from "../../parts/grid/model.js";

/** @typedef {import("../../parts/grid/model.js").Grid} Grid */
/** @typedef {import("../../parts/grid/model.js").Slot} Slot */

/** A crossword's rows as a grid, which knows nothing of pencil. @param {string[]} rows */
export const plainGrid = (rows) => gridOf(rows.map((row) => lower(row)));

/** The squares that are in pencil. @param {string[]} rows */
export const pencilled = (rows) =>
  [...rows.join("")].flatMap((holds, square) => (holds === upper(holds) ? [] : square));

/** @param {string[]} rows @param {number[]} squares */
export const emptied = (rows, squares) =>
  edited(
    rows,
    squares.map((square) => [square, EMPTY]),
  );

/** @param {string[]} rows */
export const inked = (rows) => rows.map((row) => upper(row));

/** Some squares, and those of every slot through them. @param {Grid} grid @param {number[]} squares */
export const spread = (grid, squares) => [
  ...new Set(
    squares.flatMap((square) => WAYS.flatMap((way) => grid.slotAt(square, way)?.squares ?? square)),
  ),
];

/** @param {Grid} grid @param {number[]} squares */
export const areFull = (grid, squares) => squares.every((each) => grid.squares[each] !== EMPTY);

/**
 * The rows after the setter's edits. Where a letter or a block changes an entry, the rest of its
 * pencil is rubbed out, or the next fill would take the nonsense for an entry.
 * @param {string[]} rows @param {import("../../parts/grid/model.js").Edit[]} edits
 */
export function withEdits(rows, edits) {
  const grid = plainGrid(rows);
  const changes = edits.filter(([square, holds]) => holds !== grid.squares[square]);
  const spoilers = changes.filter(
    ([square, holds]) => holds === BLOCK || (isLetter(holds) && isLetter(grid.squares[square])),
  );
  const spoiled = spread(
    grid,
    spoilers.map(([square]) => square),
  );
  const rubbed = pencilled(rows).filter((square) => spoiled.includes(square));
  return edited(
    emptied(rows, rubbed),
    edits.map(([square, holds]) => [square, upper(holds)]),
  );
}

/** The rows with a fill's letters in pencil. @param {string[]} rows @param {string[]} filled */
export const withFill = (rows, filled) =>
  rows.map((row, at) => row.replace(/\./g, (_, column) => filled[at][column]));

/**
 * The rows for which to list a slot's options. A full slot would have only its own entry, so it is
 * opened: where no full entry crosses it, or failing that by rubbing out all the pencil.
 * @param {string[]} rows @param {Slot} slot @returns {string[]}
 */
export function openedAt(rows, slot) {
  const grid = plainGrid(rows);
  if (!areFull(grid, slot.squares)) return rows;
  const free = slot.squares.filter((square) => {
    const crossing = grid.slotAt(square, otherWay(slot.way));
    return !crossing || !areFull(grid, crossing.squares);
  });
  const pencil = pencilled(rows);
  return free.length || !pencil.length
    ? emptied(rows, free)
    : openedAt(emptied(rows, pencil), slot);
}
