// A crossword grid as it is drawn, on the screen or on paper.

import { alphabet, upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { t } from "../../translation.js";
import { slotUnder } from "./cursor.js";
import { isLetter } from "./model.js";

/**
 * @typedef {object} Look How a view wants one square drawn.
 * @property {unknown[]} [marks] Its classes. Any that is false is left out. style.css has `pencil`
 *   for a letter that the user didn't type, `flagged`, `wrong` and `linked`.
 * @property {string | number} [corner] What stands in its corner, in place of the slot's number.
 * @property {boolean} [isCircled]
 * @property {string} [spoken] What the marks mean, for a screen reader.
 */
/** @typedef {import("./model.js").Grid} Grid */

/** @param {Grid} grid @param {number} square @param {Look} look */
export function describe(grid, square, { corner = grid.numbers.get(square), isCircled, spoken }) {
  const [row, column] = grid.position(square);
  const holds = grid.squares[square];
  return [
    t("Row {row}, column {column}", { row, column }),
    corner && t("number {number}", { number: corner }),
    isLetter(holds) ? upper(holds) : grid.isOpen(square) ? t("empty") : t("block"),
    isCircled && t("circled"),
    spoken,
  ]
    .filter(Boolean)
    .join(", ");
}

/**
 * @param {{grid: Grid, label: string, lookOf?(square: number): Look,
 *   cursor?: import("./cursor.js").Cursor | null, onTap?(square: number): void}} props
 */
export function Drawing({ grid, label, lookOf = () => ({}), cursor, onTap }) {
  const selected = (cursor && slotUnder(grid, cursor)?.squares) || [];
  /** @param {number} square */
  function draw(square) {
    const look = lookOf(square);
    const holds = grid.squares[square];
    const marks = [
      !grid.isOpen(square) && "block",
      look.isCircled && "circled",
      selected.includes(square) && "selected",
      square === cursor?.square && "cursor",
      ...(look.marks ?? []),
    ];
    return html`<div role="cell" class=${marks.filter(Boolean).join(" ")} aria-label=${describe(grid, square, look)}
      data-corner=${look.corner ?? grid.numbers.get(square)} data-letter=${isLetter(holds) ? holds : null}
      onClick=${onTap && (() => onTap(square))} />`;
  }
  const columns = [...Array(grid.width).keys()];
  return html`
    <div class="grid-drawing" lang=${alphabet.lang} style=${{ "--columns": grid.width, "--rows": grid.height }}>
      <div role="table" aria-label=${label}>
        ${grid.rows.map((_, row) => html`<div role="row">${columns.map((column) => draw(row * grid.width + column))}</div>`)}
      </div>
    </div>`;
}
