// The crosswords that are being solved, kept in localStorage. Every later release must read this
// format, version 1:
//
//   {version, crosswords: [Crossword]}
//
// Rows and columns count from 1.

import { isTexts } from "../../engine/stored.js";
import { areRows, isListOf, keptCrosswords } from "../../parts/grid/kept.js";

/**
 * @typedef {object} Crossword
 * @property {string} id
 * @property {string} language
 * @property {string[]} rows # is a block and . an empty square. Letters are small.
 * @property {import("../../parts/grid/model.js").Symmetry} symmetry
 * @property {[number, number][]} circles Each is a row and a column.
 * @property {string} clues As they were typed or pasted.
 * @property {boolean} cryptic
 * @property {string[] | null} solution The rows of its file's solution, if there was one.
 * @property {"file" | "solver"} helper Where help comes from, if there is a solution to choose.
 * @property {Mark[]} marks
 * @property {Answer[]} answers
 * @property {string} title
 * @property {string} author
 * @property {string} copyright
 * @property {string} notes
 */
/** @typedef {{row: number, column: number, kind: "shown" | "wrong", sure: number | null}} Mark
 *   Help put this square's letter there, or found fault with it. `sure` is the solver's percentage
 *   for its own letter, or null if the help came from the file. */
/** @typedef {{row: number, column: number, way: string, word: string, written: string,
 *   chance: number | null, meaning: string, wordplay: string, others: string[]}} Answer
 *   One that was asked for, by its first square. `chance` is a percentage, or null if it came from the file. */
/** @typedef {import("../../parts/grid/work.js").Change<Crossword>} Change */

/** @type {import("../../parts/grid/kept.js").Kept<Crossword>} */
export const kept = keptCrosswords(
  "wordrack.solving",
  {
    ...{ symmetry: "none", clues: "", cryptic: false, solution: null, helper: "file" },
    ...{ circles: [], marks: [], answers: [] },
    ...{ title: "", author: "", copyright: "", notes: "" },
  },
  (/** @type {Crossword} */ { solution, circles, marks, answers }) =>
    (solution === null || areRows(solution)) &&
    isListOf(circles, Array.isArray) &&
    isListOf(marks, ({ kind }) => isTexts([kind])) &&
    isListOf(
      answers,
      ({ word, written, meaning, wordplay, others }) =>
        isTexts([word, written, meaning, wordplay]) && isTexts(others),
    ),
);
