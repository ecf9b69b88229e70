// What is known of the entries in a grid: how each is written, and its score.

import { EMPTY } from "../../parts/grid/model.js";
import { plainGrid } from "./pencil.js";

/** @typedef {import("./kept.js").Known} Known */
/** @typedef {import("../../parts/grid/model.js").Slot & Known & {isFull: boolean}} Entry
 *   A slot with its letters so far as `word`. */

/**
 * What was known, and what the solver has now said, of the entries in some rows.
 * @param {Known[]} known
 * @param {{word: string, spellings: string[], score: number | null}[]} said
 * @param {string[]} rows
 */
export function withKnown(known, said, rows) {
  const grid = plainGrid(rows);
  const news = said.map(({ word, spellings, score }) => ({
    word,
    written: spellings[0] ?? word,
    score,
  }));
  const all = new Map([...known, ...news].map((each) => [each.word, each]));
  return grid.slots.flatMap((slot) => all.get(grid.lettersOf(slot)) ?? []);
}

/** @param {import("../../parts/grid/model.js").Grid} grid @param {Known[]} known @returns {Entry[]} */
export const entriesOf = (grid, known) =>
  grid.slots.map((slot) => {
    const word = grid.lettersOf(slot);
    const facts = known.find((each) => each.word === word);
    return { ...slot, word, written: word, score: null, ...facts, isFull: !word.includes(EMPTY) };
  });

/** The lengths of an entry's words, as a paper prints them: 4,3-2. @param {Entry} entry */
export function lengthsOf({ written, word }) {
  const pieces = written.replace(/[^\p{L} -]/gu, "").replace(/ß/g, "ss");
  const addsUp = pieces.replace(/[ -]/g, "").length === word.length;
  const lengths = pieces.replace(/\p{L}+/gu, (run) => String(run.length)).replace(/ +/g, ",");
  return addsUp ? lengths : String(word.length);
}
