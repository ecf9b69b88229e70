// What help leaves in the grid: letters that were shown, and letters that were found at fault.

import { EMPTY, edited, isLetter } from "../../parts/grid/model.js";

/** @typedef {import("../../parts/grid/model.js").Grid} Grid */
/** @typedef {import("../../parts/grid/model.js").Slot} Slot */
/** @typedef {import("./kept.js").Crossword} Crossword */
/** @typedef {import("./kept.js").Mark} Mark */
/**
 * @typedef {object} Key The answers that help is taken from.
 * @property {string[]} letters By square.
 * @property {number[] | null} sure By square, or null for a file's own solution.
 * @property {(slot: Slot) => Partial<import("./kept.js").Answer>} about
 */

/** A letter that the solver is less sure of than this, in a hundred, looks doubtful. */
export const SURE = 90;

/** @param {Grid} grid @param {{row: number, column: number}} place */
export const squareOf = (grid, { row, column }) => grid.squareAt([row, column]);

/** By square. @param {Grid} grid @param {Mark[]} marks */
export const marksIn = (grid, marks) => new Map(marks.map((mark) => [squareOf(grid, mark), mark]));

/** Whether its letter is the solver's, and so is no evidence. @param {Mark | undefined} mark */
export const isGuess = (mark) => mark?.kind === "shown" && mark.sure !== null;

/** @param {Mark | undefined} mark */
export const isDoubtful = (mark) => isGuess(mark) && Number(mark?.sure) < SURE;

/** The rows without the solver's own letters. @param {Grid} grid @param {Mark[]} marks */
export const withoutGuesses = (grid, marks) =>
  edited(
    grid.rows,
    marks.filter(isGuess).map((mark) => [squareOf(grid, mark), EMPTY]),
  );

/** @param {Grid} grid @param {number} square */
function placeOf(grid, square) {
  const [row, column] = grid.position(square);
  return { row, column };
}

/**
 * The player's edits. A mark goes with its letter, and a guess that is typed over becomes theirs.
 * @param {Grid} grid @param {Mark[]} marks @param {import("../../parts/grid/model.js").Edit[]} edits
 */
export function withEdits(grid, marks, edits) {
  const typed = new Map(edits);
  const stays = (/** @type {Mark} */ mark) => {
    const square = squareOf(grid, mark);
    return !typed.has(square) || (typed.get(square) === grid.squares[square] && !isGuess(mark));
  };
  return { rows: edited(grid.rows, edits), marks: marks.filter(stays) };
}

/** Marks the letters that differ from a key's. The solver doesn't judge its own. @param {Grid} grid @param {Mark[]} marks @param {Key} key */
export function checked(grid, marks, key) {
  const squares = [...(key.sure ? withoutGuesses(grid, marks) : grid.rows).join("")];
  const judged = [...squares.keys()].filter((square) => isLetter(squares[square]));
  const wrong = judged.filter((square) => squares[square] !== key.letters[square]);
  const others = marks.filter(
    (mark) => mark.kind !== "wrong" && !wrong.includes(squareOf(grid, mark)),
  );
  /** @type {Mark[]} */
  const added = wrong.map((square) => {
    return { ...placeOf(grid, square), kind: "wrong", sure: key.sure?.[square] ?? null };
  });
  return { marks: [...others, ...added], judged, wrong };
}

/**
 * Puts a key's letters in some squares. Those that the player had right stay the player's.
 * @param {Grid} grid @param {Crossword} crossword @param {Key} key
 * @param {number[]} squares @param {Slot[]} slots Those whose answers are to be explained.
 */
export function shown(grid, { marks, answers }, key, squares, slots) {
  const old = marksIn(grid, marks);
  const differs = (/** @type {number} */ square) => grid.squares[square] !== key.letters[square];
  const taken = squares.filter((square) => differs(square) || old.get(square)?.kind === "shown");
  const replaced = taken.filter(
    (square) => isLetter(grid.squares[square]) && old.get(square)?.kind !== "shown",
  );
  /** @type {Mark[]} */
  const added = taken.map((square) => {
    return { ...placeOf(grid, square), kind: "shown", sure: key.sure?.[square] ?? null };
  });
  const explained = slots.map((slot) => {
    const word = slot.squares.map((square) => key.letters[square]).join("");
    const plain = { word, written: word, chance: null, meaning: "", wordplay: "", others: [] };
    return { ...placeOf(grid, slot.squares[0]), way: slot.way, ...plain, ...key.about(slot) };
  });
  const isExplainedAnew = (/** @type {import("./kept.js").Answer} */ answer) =>
    slots.some((slot) => slot.way === answer.way && slot.squares[0] === squareOf(grid, answer));
  const changes = {
    rows: edited(
      grid.rows,
      taken.map((square) => [square, key.letters[square]]),
    ),
    marks: [...marks.filter((mark) => !squares.includes(squareOf(grid, mark))), ...added],
    answers: [...answers.filter((answer) => !isExplainedAnew(answer)), ...explained],
  };
  return { changes, added, replaced };
}

/** A slot's answer, if it was asked for and still stands. @param {Grid} grid @param {Crossword["answers"]} answers @param {Slot} slot */
export const answerIn = (grid, answers, slot) =>
  answers.find(
    (answer) =>
      answer.way === slot.way &&
      squareOf(grid, answer) === slot.squares[0] &&
      answer.word === grid.lettersOf(slot),
  );
