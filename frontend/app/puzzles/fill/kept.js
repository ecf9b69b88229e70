// A setter's crosswords, kept in localStorage. Every later release must read this format, version 1:
//
//   {version, crosswords: [Crossword]}
//
// Rows and columns count from 1.

import { isTexts } from "../../engine/stored.js";
import { isListOf, keptCrosswords } from "../../parts/grid/kept.js";

/**
 * @typedef {object} Crossword
 * @property {string} id
 * @property {string} language
 * @property {string[]} rows # is a block and . an empty square. The setter's letters are capitals,
 *   and the filler's, which are "in pencil", are small.
 * @property {import("../../parts/grid/model.js").Symmetry} symmetry
 * @property {[number, number][]} circles Each is a row and a column.
 * @property {Clue[]} clues
 * @property {Known[]} known
 * @property {string} themes As typed, with commas between.
 * @property {string[]} banned
 * @property {string} settings Those of the filler, as a link's query would have them.
 * @property {string} title
 * @property {string} author
 * @property {string} copyright
 * @property {string} notes
 */
/** @typedef {{row: number, column: number, way: string, word: string, text: string}} Clue
 *   It names the first square of its slot, and the letters that it was written for. */
/** @typedef {{word: string, written: string, score: number | null}} Known What the solver said of an entry. */
/** @typedef {import("../../parts/grid/work.js").Change<Crossword>} Change */

/** @type {import("../../parts/grid/kept.js").Kept<Crossword>} */
export const kept = keptCrosswords(
  "wordrack.crosswords",
  {
    ...{ symmetry: "half-turn", circles: [], clues: [], known: [], banned: [] },
    ...{ themes: "", settings: "", title: "", author: "", copyright: "", notes: "" },
  },
  (/** @type {Crossword} */ { banned, circles, clues, known }) =>
    isTexts(banned) &&
    isListOf(circles, Array.isArray) &&
    isListOf(clues, ({ way, word, text }) => isTexts([way, word, text])) &&
    isListOf(known, ({ word, written }) => isTexts([word, written])),
);
