// A setter's crosswords, kept in localStorage. Every later release must read this format, version 1:
//
//   {version, crosswords: [Crossword]}
//
// Rows and columns count from 1.

import { isObject, isTexts, stored } from "../../engine/stored.js";
import { FEWEST_A_SIDE, MOST_A_SIDE } from "../../parts/grid/model.js";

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

const TEXTS = /** @type {const} */ ([
  "id",
  "language",
  "symmetry",
  "themes",
  "settings",
  "title",
  "author",
  "copyright",
  "notes",
]);

/** @param {number} size */
export const isSide = (size) =>
  Number.isInteger(size) && size >= FEWEST_A_SIDE && size <= MOST_A_SIDE;

/** @template T @param {T[]} list @param {(item: T) => boolean} test */
const isListOf = (list, test) => Array.isArray(list) && list.every((each) => each && test(each));

/** @param {Crossword} crossword */
const isSound = (crossword) =>
  isObject(crossword) &&
  isTexts(TEXTS.map((name) => crossword[name])) &&
  isTexts(crossword.rows) &&
  isSide(crossword.rows.length) &&
  crossword.rows.every((row) => isSide(row.length) && row.length === crossword.rows[0].length) &&
  isTexts(crossword.banned) &&
  isListOf(crossword.circles, Array.isArray) &&
  isListOf(crossword.clues, ({ way, word, text }) => isTexts([way, word, text])) &&
  isListOf(crossword.known, ({ word, written }) => isTexts([word, written]));

const store = stored(
  "wordrack.crosswords",
  { version: 1, crosswords: /** @type {Crossword[]} */ ([]) },
  (saved) => (isListOf(saved.crosswords, isSound) ? saved : null),
);

export const { isBeingSaved } = store;

/** The last changed comes first. */
export const keptCrosswords = () => store.load().crosswords;

/** @param {string | null} id */
export const crosswordWith = (id) => keptCrosswords().find((each) => each.id === id);

/** @param {string} id @param {Crossword[]} instead */
function replace(id, instead) {
  const saved = store.load();
  const others = saved.crosswords.filter((each) => each.id !== id);
  store.save({ ...saved, crosswords: [...instead, ...others] });
}

/** @param {Crossword} crossword */
export const keep = (crossword) => replace(crossword.id, [crossword]);

/** Keep a crossword beside the others, and return its id. @param {Pick<Crossword, "language" | "rows"> & Partial<Crossword>} start */
export function add(start) {
  const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 5);
  const lists = { circles: [], clues: [], known: [], banned: [] };
  const texts = { themes: "", settings: "", title: "", author: "", copyright: "", notes: "" };
  keep({ symmetry: "half-turn", ...lists, ...texts, ...start, id });
  return id;
}

/** Delete a crossword, and return it as it last was. @param {string} id */
export function forget(id) {
  const crossword = crosswordWith(id);
  replace(id, []);
  return crossword;
}
