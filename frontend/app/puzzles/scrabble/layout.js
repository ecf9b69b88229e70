// A board's premium squares: rows of marks, as the solver's `premiums` has them.
//
// In a link, rows have hyphens between them, and a number stands for so many plain squares.

import { t, tAs } from "../../translation.js";

/** @type {Record<string, {kind: string, sign(): string, title(): string}>} */
export const PREMIUMS = {
  d: { kind: "2L", sign: () => tAs("double letter", "2L"), title: () => t("double letter") },
  t: { kind: "3L", sign: () => tAs("triple letter", "3L"), title: () => t("triple letter") },
  q: { kind: "4L", sign: () => tAs("quadruple letter", "4L"), title: () => t("quadruple letter") },
  D: { kind: "2W", sign: () => tAs("double word", "2W"), title: () => t("double word") },
  T: { kind: "3W", sign: () => tAs("triple word", "3W"), title: () => t("triple word") },
  Q: { kind: "4W", sign: () => tAs("quadruple word", "4W"), title: () => t("quadruple word") },
};
export const [PLAIN, START] = [".", "*"];
export const [SMALLEST, LARGEST] = [7, 21];

/** A link's layout, or null if it has none that can be drawn. @param {string} text */
export function layoutIn(text) {
  const rows = text.split("-").map((row) => row.replace(/\d\d?/g, (count) => PLAIN.repeat(+count)));
  const fits = (/** @type {number} */ side) => SMALLEST <= side && side <= LARGEST;
  const isEven = rows.every((row) => row.length === rows[0].length);
  return isEven && fits(rows.length) && fits(rows[0].length) ? rows : null;
}

/** @param {string[]} layout */
export const layoutText = (layout) => layout.join("-").replace(/\.+/g, (gap) => `${gap.length}`);

/** The square that is marked as the start, or else the middle one. @param {string[]} layout */
export function startOf(layout) {
  const row = layout.findIndex((marks) => marks.includes(START));
  if (row >= 0) return { row, column: layout[row].indexOf(START) };
  return { row: layout.length >> 1, column: layout[0].length >> 1 };
}

/** @param {number} height @param {number} width */
export const plainLayout = (height, width) => Array(height).fill(PLAIN.repeat(width));

/**
 * The layout with a mark on a square, or without it if it was there already.
 * @param {string[]} layout @param {{row: number, column: number}} square @param {string} mark
 */
export function withMark(layout, { row, column }, mark) {
  const rows = layout.map((marks) => [...(mark === START ? marks.replace(START, PLAIN) : marks)]);
  rows[row][column] = layout[row][column] === mark ? PLAIN : mark;
  return rows.map((marks) => marks.join(""));
}
