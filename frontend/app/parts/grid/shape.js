// Choosing a grid's size, and the symmetry of its blocks.

import { html } from "../../html.js";
import { t, tAs } from "../../translation.js";
import { Choice } from "../fields.js";
import { EMPTY, FEWEST_A_SIDE, MOST_A_SIDE, twinOf } from "./model.js";

/** @typedef {import("./model.js").Symmetry} Symmetry */

/** @returns {[Symmetry, string][]} */
const symmetryChoices = () => [
  ["half-turn", t("Half a turn, as in the papers")],
  ["left-right", t("Left and right")],
  ["top-bottom", t("Top and bottom")],
  ["none", tAs("symmetry", "None")],
];
const SIDES = Array.from({ length: MOST_A_SIDE - FEWEST_A_SIDE + 1 }, (_, at) =>
  Array(2).fill(String(FEWEST_A_SIDE + at)),
);

/** The first symmetry that a grid's blocks have. @param {import("./model.js").Grid} grid */
export const symmetryOf = (grid) =>
  symmetryChoices()
    .map(([symmetry]) => symmetry)
    .find((symmetry) =>
      grid.squares.every((_, at) => grid.isOpen(at) === grid.isOpen(twinOf(grid, at, symmetry))),
    ) ?? "none";

/** Rows and columns come and go at the bottom and the right. @param {string[]} rows @param {number} height @param {number} width */
export const resized = (rows, height, width) =>
  Array.from({ length: height }, (_, at) => (rows[at] ?? "").padEnd(width, EMPTY).slice(0, width));

/** @param {{height: number, width: number, onSize(height: number, width: number): void}} props */
export const Size = ({ height, width, onSize }) => html`
  <${Choice} label=${t("Rows")} value=${height} options=${SIDES} onChoose=${(/** @type {string} */ to) => onSize(Number(to), width)} />
  <${Choice} label=${t("Columns")} value=${width} options=${SIDES} onChoose=${(/** @type {string} */ to) => onSize(height, Number(to))} />`;

/** @param {{value: Symmetry, onChoose(symmetry: Symmetry): void}} props */
export const SymmetryChoice = (props) =>
  html`<${Choice} label=${t("Symmetry of blocks")} options=${symmetryChoices()} ...${props} />`;
