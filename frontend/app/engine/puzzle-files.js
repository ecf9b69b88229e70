// Opening and saving crosswords as .puz and .ipuz files. Python does the reading and writing.

import { alphabet } from "../alphabet.js";
import { bytesOf, inputKey, task } from "./tasks.js";

/**
 * A grid is a list of rows, with # for a block and . for an empty square. `solution` has the
 * setter's letters, or is null if there are none to read; `entered` has the player's. A circle is
 * a row and a column, from 1.
 * @typedef {{solution: string[] | null, entered: string[], across: Record<number, string>,
 *   down: Record<number, string>, title: string, author: string, copyright: string, notes: string,
 *   circles: [number, number][]}} Puzzle
 */

const TYPES = { puz: "application/x-crossword", ipuz: "application/x-ipuz" };
const inUse = () => ({ language: alphabet.language, alphabet: alphabet.data });
const LARGEST = 10_000_000; // Python refuses a larger file, and needs no more of it to tell.

/**
 * The puzzle in a .puz or .ipuz file, or in rows of text, in the word list's letters.
 * @param {File} file @returns {Promise<Puzzle>}
 */
export async function readPuzzle(file) {
  const key = inputKey();
  const bytes = new Uint8Array(await file.slice(0, LARGEST + 1).arrayBuffer());
  return task("puzzle-read", { name: file.name, file: key, ...inUse() }, { [key]: bytes });
}

/**
 * A puzzle as a file. It is refused if a clue has no slot, or a circle no open square.
 * @param {Partial<Puzzle>} puzzle @param {"puz" | "ipuz"} format
 */
export async function writePuzzle(puzzle, format) {
  const { solution, entered, across, down, title, author, copyright, notes, circles } = puzzle;
  const fields = { solution, entered, across, down, title, author, copyright, notes, circles };
  const file = await task("puzzle-write", { puzzle: fields, wanted: format, ...inUse() });
  return new Blob([bytesOf(file)], { type: TYPES[format] });
}
