// A codeword's numbers. The address has a `grid` for each row, such as "14 0 7 . .", with 0 for a
// block and a dot for a square that is still to be copied.

import { BLOCK, EMPTY, gridOf, MOST_A_SIDE } from "../../parts/grid/model.js";

export const NO_NUMBER = "0";
const USUAL_SIDE = 13;

/** @typedef {string[][]} Numbers Rows of one length, in which a square is a number, NO_NUMBER or EMPTY. */

/** Some numbers, cut or filled out to a size. @param {Numbers} numbers @param {number} height @param {number} width @returns {Numbers} */
export const resized = (numbers, height, width) =>
  Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => numbers[row]?.[column] ?? EMPTY),
  );

/** @param {URLSearchParams} query @returns {Numbers} */
export function numbersIn(query) {
  const square = (/** @type {string} */ text) =>
    text === BLOCK ? NO_NUMBER : /^\d{1,3}$/.test(text) ? String(Number(text)) : EMPTY;
  const rows = query.getAll("grid").map((row) =>
    row
      .trim()
      .split(/[\s,]+/)
      .map(square),
  );
  if (!rows.length) return resized([], USUAL_SIDE, USUAL_SIDE);
  const width = Math.max(...rows.map((row) => row.length));
  return resized(rows, Math.min(rows.length, MOST_A_SIDE), Math.min(width, MOST_A_SIDE));
}

/** The rows as the address and the solver take them. @param {Numbers} numbers */
export const written = (numbers) => numbers.map((row) => row.join(" "));

/** @param {Numbers} numbers @param {number} square @param {string} holds @returns {Numbers} */
export const withSquare = (numbers, square, holds) =>
  numbers.map((row, down) =>
    row.map((each, along) => (down * row.length + along === square ? holds : each)),
  );

/** The grid to draw, with the letters of some numbers. @param {Numbers} numbers @param {(number: string) => string} [letterOf] */
export const lettered = (numbers, letterOf = () => "") =>
  gridOf(
    numbers.map((row) =>
      row.map((each) => (each === NO_NUMBER ? BLOCK : letterOf(each) || EMPTY)).join(""),
    ),
  );

/** The numbers that a solution was made from. @param {import("../../results.js").CodewordSolution} solution @returns {Numbers} */
export function numbersBehind({ key, grid }) {
  const numberOf = new Map(Object.entries(key).map(([number, letter]) => [letter, number]));
  return grid.map((row) => [...row].map((letter) => numberOf.get(letter) ?? NO_NUMBER));
}
