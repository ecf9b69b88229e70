// A board's squares and tiles, drawn as a table.

import { upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { keepFocus } from "../../parts/keyboard.js";
import { t } from "../../translation.js";
import { COLUMNS, isBlank, nameOf, withTiles } from "./grid.js";
import { PREMIUMS, startOf } from "./layout.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {import("./grid.js").Place} Place */
/** @typedef {[Place, string][]} Tiles */

/** What a screen reader says of a square. @param {Grid} grid @param {string[]} layout @param {{row: number, column: number}} square */
export function describe(grid, layout, { row, column }) {
  const tile = grid[row][column];
  const letter = upper(tile);
  const laid = isBlank(tile) ? t("blank {letter}", { letter }) : letter;
  const holds = tile ? laid : PREMIUMS[layout[row][column]]?.title();
  return `${nameOf({ row, column })}, ${holds ?? t("empty")}`;
}

/**
 * @param {{grid: Grid, layout: string[], preview?: Tiles, ahead?: Tiles, cursor?: Place | null,
 *   onTap?(square: {row: number, column: number}): void}} props
 *   `preview` are a play's tiles, and `ahead` those of plays that would come before it.
 */
export function Squares({ grid, layout, preview = [], ahead = [], cursor, onTap }) {
  const before = withTiles(grid, ahead);
  const shown = withTiles(before, preview);
  const start = startOf(layout);

  /** @param {number} row @param {number} column */
  function square(row, column) {
    const [tile, premium] = [shown[row][column], PREMIUMS[layout[row][column]]];
    const isNew = tile && !before[row][column];
    const isHere = cursor?.row === row && cursor.column === column;
    const kinds = [
      tile ? "laid" : `premium-${premium?.kind ?? "none"}`,
      isNew ? "new" : tile && !grid[row][column] && "ahead",
      isBlank(tile) && "blank",
      tile.length > 1 && "double",
      isHere && (cursor.down ? "cursor down" : "cursor"),
    ];
    const sign = row === start.row && column === start.column ? "★" : premium?.sign();
    return html`<td class=${kinds.filter(Boolean).join(" ")} data-sign=${upper(tile) || sign}
      aria-label=${describe(shown, layout, { row, column }) + (isNew ? `, ${t("to play")}` : "")}
      onClick=${onTap && (() => onTap({ row, column }))} />`;
  }

  const columns = [...Array(layout[0].length).keys()];
  return html`
    <table aria-label=${t("The board")} class=${onTap ? "tappable" : ""} onMouseDown=${keepFocus}>
      <tr><th><span class="unseen">${t("Row")}</span></th>${columns.map((column) => html`<th scope="col">${COLUMNS[column]}</th>`)}</tr>
      ${layout.map(
        (_, row) =>
          html`<tr><th scope="row">${row + 1}</th>${columns.map((column) => square(row, column))}</tr>`,
      )}
    </table>`;
}

/** What holds the table and its tools, and sizes the squares. @param {{layout: string[], children: unknown}} props */
export function BoardFrame({ layout, children }) {
  const style = { "--rows": layout.length, "--columns": layout[0].length };
  return html`<div class="scrabble-board" style=${style}>${children}</div>`;
}
