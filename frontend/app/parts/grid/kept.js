// Crosswords that are kept in localStorage, as {version, crosswords}. Each view that keeps some
// has its own key, and says what else a crossword of its own holds.

import { isObject, isTexts, stored } from "../../engine/stored.js";
import { FEWEST_A_SIDE, MOST_A_SIDE } from "./model.js";

/** @typedef {{id: string, language: string, title: string, rows: string[]}} Crossword What every one has. */
/**
 * @template {Crossword} T
 * @typedef {ReturnType<typeof keptCrosswords<T>>} Kept
 */

/** @param {number} size */
const isSide = (size) => size >= FEWEST_A_SIDE && size <= MOST_A_SIDE;

/** @template T @param {T[]} list @param {(item: T) => boolean} test */
export const isListOf = (list, test) =>
  Array.isArray(list) && list.every((each) => each && test(each));

/** @param {string[]} rows */
export const areRows = (rows) =>
  isTexts(rows) &&
  isSide(rows.length) &&
  rows.every((row) => isSide(row.length) && row.length === rows[0].length);

/**
 * @template {Crossword} T
 * @param {string} key
 * @param {Omit<T, "id" | "language" | "rows">} blank What a new one holds.
 * @param {(crossword: T) => boolean} isSound It need not check the rows, or what is text in `blank`.
 */
export function keptCrosswords(key, blank, isSound) {
  const texts = Object.entries({ id: "", language: "", ...blank }).flatMap(([name, value]) =>
    typeof value === "string" ? [/** @type {keyof T} */ (name)] : [],
  );
  /** @param {T} each */
  const isWhole = (each) =>
    isObject(each) &&
    isTexts(texts.map((name) => each[name])) &&
    areRows(each.rows) &&
    isSound(each);
  const store = stored(key, { version: 1, crosswords: /** @type {T[]} */ ([]) }, (saved) =>
    isListOf(saved.crosswords, isWhole) ? saved : null,
  );

  /** @param {string} id @param {T[]} instead */
  function replace(id, instead) {
    const saved = store.load();
    const others = saved.crosswords.filter((each) => each.id !== id);
    store.save({ ...saved, crosswords: [...instead, ...others] });
  }
  /** The last changed comes first. */
  const all = () => store.load().crosswords;
  /** @param {string | null} id */
  const withId = (id) => all().find((each) => each.id === id);
  return {
    all,
    withId,
    isBeingSaved: store.isBeingSaved,
    /** @param {T} crossword */
    keep: (crossword) => replace(crossword.id, [crossword]),
    /** Keep one beside the others, and return its id. @param {Pick<T, "language" | "rows"> & Partial<T>} start */
    add(start) {
      const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 5);
      replace(id, [/** @type {T} */ ({ ...blank, ...start, id })]);
      return id;
    },
    /** Delete one, and return it as it last was. @param {string} id */
    forget(id) {
      const crossword = withId(id);
      replace(id, []);
      return crossword;
    },
  };
}
