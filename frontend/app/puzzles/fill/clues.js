// Which clue belongs to which slot. Numbers change with every block, so a clue is kept with its
// first square and its answer. It follows that answer to another slot, and outlasts it, so that it
// is there again if the answer comes back.

import { EMPTY } from "../../parts/grid/model.js";

/** @typedef {import("./kept.js").Clue} Clue */
/** @typedef {import("../../parts/grid/model.js").Grid} Grid */
/** @typedef {import("../../parts/grid/model.js").Slot} Slot */

/** @param {string} one @param {string} other */
const mayBeSame = (one, other) =>
  one.length === other.length &&
  [...one].every((letter, at) => [letter, other[at]].includes(EMPTY) || letter === other[at]);

/** Those that were written at a slot's place, oldest first. @param {Clue[]} clues @param {Grid} grid @param {Slot} slot */
function writtenAt(clues, grid, slot) {
  const [row, column] = grid.position(slot.squares[0]);
  return clues.filter(
    (clue) => clue.row === row && clue.column === column && clue.way === slot.way,
  );
}

/** @param {Clue[]} clues @param {Grid} grid @param {Slot} slot */
export function clueOf(clues, grid, slot) {
  const word = grid.lettersOf(slot);
  const here = writtenAt(clues, grid, slot);
  return (
    here.findLast((clue) => clue.word === word) ??
    here.findLast((clue) => mayBeSame(clue.word, word)) ??
    clues.findLast((clue) => clue.word === word && !word.includes(EMPTY))
  );
}

/** The last clue that was written at a slot's place, whatever its answer. @param {Clue[]} clues @param {Grid} grid @param {Slot} slot */
export const formerClue = (clues, grid, slot) =>
  writtenAt(clues, grid, slot).findLast(({ text }) => text);

/** @param {Grid} grid @param {Slot} slot @param {string} text @returns {Clue} */
export function clueFor(grid, slot, text) {
  const [row, column] = grid.position(slot.squares[0]);
  return { row, column, way: slot.way, word: grid.lettersOf(slot), text };
}

/** @param {Clue[]} clues @param {Grid} grid @param {Slot} slot @param {string} text */
export function withClue(clues, grid, slot, text) {
  const old = clueOf(writtenAt(clues, grid, slot), grid, slot);
  return [...clues.filter((clue) => clue !== old), clueFor(grid, slot, text)];
}
