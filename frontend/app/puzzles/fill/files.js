// A crossword to and from a .puz or .ipuz file.

import { EMPTY, twinOf } from "../../parts/grid/model.js";
import { clueFor, clueOf } from "./clues.js";
import { inked, plainGrid } from "./pencil.js";

/** @typedef {import("./kept.js").Crossword} Crossword */

const puzzleFiles = () => import("../../engine/puzzle-files.js");

/** @type {Crossword["symmetry"][]} */
const SYMMETRIES = ["half-turn", "left-right", "top-bottom"];

/** @param {File} file @param {string} language */
export async function crosswordIn(file, language) {
  const puzzle = await (await puzzleFiles()).readPuzzle(file, language);
  const { title, author, copyright, notes, circles } = puzzle;
  const rows = inked(puzzle.solution ?? puzzle.entered);
  const grid = plainGrid(rows);
  const clues = grid.slots.map((slot) => clueFor(grid, slot, puzzle[slot.way][slot.number] ?? ""));
  const symmetry = SYMMETRIES.find((each) =>
    grid.squares.every((_, at) => grid.isOpen(at) === grid.isOpen(twinOf(grid, at, each))),
  );
  return {
    ...{ language, rows, title, author, copyright, notes, circles },
    clues: clues.filter(({ text }) => text),
    symmetry: symmetry ?? "none",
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
    entered: grid.rows.map((row) => row.replace(/[^#]/g, EMPTY)),
    across: cluesOf("across"),
    down: cluesOf("down"),
  };
  return (await puzzleFiles()).writePuzzle(puzzle, format);
}
