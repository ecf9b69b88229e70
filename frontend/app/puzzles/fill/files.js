// A crossword to and from a .puz or .ipuz file.

import { withoutLetters } from "../../parts/grid/model.js";
import { symmetryOf } from "../../parts/grid/shape.js";
import { clueFor, clueOf } from "./clues.js";
import { inked, plainGrid } from "./pencil.js";

/** @typedef {import("./kept.js").Crossword} Crossword */

/** @param {import("../../engine/puzzle-files.js").Puzzle} puzzle */
export function crosswordFrom(puzzle) {
  const { title, author, copyright, notes, circles } = puzzle;
  const rows = inked(puzzle.solution ?? puzzle.entered);
  const grid = plainGrid(rows);
  const clues = grid.slots.map((slot) => clueFor(grid, slot, puzzle[slot.way][slot.number] ?? ""));
  return {
    ...{ rows, title, author, copyright, notes, circles },
    clues: clues.filter(({ text }) => text),
    symmetry: symmetryOf(grid),
  };
}

/** @param {Crossword} crossword @param {"puz" | "ipuz"} format */
export async function fileOf({ rows, clues, title, author, copyright, notes, circles }, format) {
  const grid = plainGrid(rows);
  const cluesOf = (/** @type {string} */ way) =>
    Object.fromEntries(
      grid.slots
        .filter((slot) => slot.way === way)
        .map((slot) => [slot.number, clueOf(clues, grid, slot)?.text ?? ""]),
    );
  const puzzle = {
    ...{ title, author, copyright, notes, circles },
    solution: grid.rows,
    entered: withoutLetters(rows),
    across: cluesOf("across"),
    down: cluesOf("down"),
  };
  return (await import("../../engine/puzzle-files.js")).writePuzzle(puzzle, format);
}
