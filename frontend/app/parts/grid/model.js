// A crossword grid: its squares, and its slots as newspapers number them. It is the same list of
// rows that the solver takes. A square is known by its place in the rows set end to end.

export const BLOCK = "#";
export const EMPTY = ".";
export const FEWEST_A_SIDE = 2;
export const MOST_A_SIDE = 25;

/** @typedef {string[]} Rows Of equal length, with BLOCK, EMPTY or a small letter for each square. */
/** @typedef {"across" | "down"} Way */
/** @typedef {{name: string, number: number, way: Way, squares: number[]}} Slot Its name is like 17A. */
/** @typedef {[square: number, holds: string]} Edit */
/** @typedef {"half-turn" | "left-right" | "top-bottom" | "none"} Symmetry */
/** @typedef {ReturnType<typeof gridOf>} Grid */

/** @type {Way[]} */
export const WAYS = ["across", "down"];

/** @param {Way} way @returns {Way} */
export const otherWay = (way) => (way === "across" ? "down" : "across");

/** @param {{number: number, way: string}} slot */
export const nameOf = ({ number, way }) => `${number}${way[0].toUpperCase()}`;

/** @param {string} holds */
export const isLetter = (holds) => holds !== BLOCK && holds !== EMPTY;

/** @param {number} height @param {number} width @returns {Rows} */
export const emptyRows = (height, width) => Array(height).fill(EMPTY.repeat(width));

/** @param {Rows} rows @returns {Rows} */
export const withoutLetters = (rows) => rows.map((row) => row.replace(/[^#]/g, EMPTY));

/**
 * Some rows with their numbering. `slots` has those across, and then those down.
 * @param {Rows} rows
 * @param {number[]} [printed] The numbers in order, if the rows are only a corner of a puzzle.
 */
export function gridOf(rows, printed = []) {
  const [height, width, squares] = [rows.length, rows[0].length, [...rows.join("")]];

  /** The square so many steps along, or -1 beyond the edge. @param {number} square @param {Way} way @param {number} steps */
  function beside(square, way, steps) {
    const [place, size] =
      way === "across" ? [square % width, width] : [Math.floor(square / width), height];
    const isInside = place + steps >= 0 && place + steps < size;
    return isInside ? square + steps * (way === "across" ? 1 : width) : -1;
  }
  const isOpen = (/** @type {number} */ square) => square >= 0 && squares[square] !== BLOCK;

  /** By square, the number in its corner. @type {Map<number, number>} */
  const numbers = new Map();
  /** @type {Record<Way, Map<number, Slot>>} */
  const holders = { across: new Map(), down: new Map() };
  for (const start of squares.keys()) {
    for (const way of WAYS) {
      if (isOpen(beside(start, way, -1))) continue;
      const run = [];
      for (let square = start; isOpen(square); square = beside(square, way, 1)) run.push(square);
      if (run.length < 2) continue;
      const number = numbers.get(start) ?? printed[numbers.size] ?? numbers.size + 1;
      numbers.set(start, number);
      const slot = { name: nameOf({ number, way }), number, way, squares: run };
      for (const square of run) holders[way].set(square, slot);
    }
  }
  return {
    rows,
    height,
    width,
    squares,
    numbers,
    slots: WAYS.flatMap((way) => [...new Set(holders[way].values())]),
    beside,
    isOpen,
    /** @param {number} square @param {Way} way */
    slotAt: (square, way) => holders[way].get(square),
    /** @param {Slot} slot */
    lettersOf: (slot) => slot.squares.map((square) => squares[square]).join(""),
    /** A square's row and column, from 1. @param {number} square @returns {[number, number]} */
    position: (square) => [Math.floor(square / width) + 1, (square % width) + 1],
    /** @param {number[]} position */
    squareAt: ([row, column]) => (row - 1) * width + column - 1,
  };
}

/** @param {Rows} rows @param {Edit[]} edits @returns {Rows} */
export function edited(rows, edits) {
  const squares = [...rows.join("")];
  for (const [square, holds] of edits) squares[square] = holds;
  const width = rows[0].length;
  return rows.map((_, row) => squares.slice(row * width, (row + 1) * width).join(""));
}

/** The square that a symmetry pairs with another. @param {Grid} grid @param {number} square @param {Symmetry} symmetry */
export function twinOf(grid, square, symmetry) {
  const [row, column] = grid.position(square);
  const flipsRows = symmetry === "half-turn" || symmetry === "top-bottom";
  const flipsColumns = symmetry === "half-turn" || symmetry === "left-right";
  return grid.squareAt([
    flipsRows ? grid.height + 1 - row : row,
    flipsColumns ? grid.width + 1 - column : column,
  ]);
}

/**
 * Some edits, with those that keep the blocks symmetrical.
 * @param {Grid} grid @param {Edit[]} edits @param {Symmetry} symmetry @returns {Edit[]}
 */
export function mirrored(grid, edits, symmetry) {
  const twins = edits.flatMap(([square, holds]) => {
    const twin = twinOf(grid, square, symmetry);
    const opens = !grid.isOpen(square) && !grid.isOpen(twin);
    return holds === BLOCK || opens ? [[twin, holds === BLOCK ? BLOCK : EMPTY]] : [];
  });
  return [.../** @type {Edit[]} */ (twins), ...edits];
}
