// One guess on every board, laid out as the game lays its boards out, with squares to tap.

import { alphabet } from "../../alphabet.js";
import { html } from "../../html.js";
import { t } from "../../translation.js";
import { Squares } from "./board.js";
import { answerOn, colorsOn, isWin, recolored } from "./sheet.js";

/** @typedef {import("./board.js").Row} Row */

/**
 * @param {{row: Row | undefined, earlier: Row[], boards: number[], length: number,
 *   mends: import("./board.js").Mend[], onColor(row: Row): void}} props
 *   `earlier` are the rows before it. With no `row`, the squares are empty.
 */
export function Coloring({ row, earlier, boards, length, mends, onColor }) {
  const number = earlier.length + 1;
  /** @param {number} board */
  function squaresOn(board) {
    const [name, answer] = [t("Board {board}", { board: board + 1 }), answerOn(earlier, board)];
    if (answer) return html`<p>${name}</p><p class="won" lang=${alphabet.lang}>${answer}</p>`;
    if (!row) {
      const empty = Array.from({ length }, () => html`<span class="square unplayed" />`);
      return html`<p>${name}</p><div class="guess">${empty}</div>`;
    }
    const colors = colorsOn(row, board);
    const color = (/** @type {string} */ next) => onColor(recolored(row, board, next));
    const hasWon = isWin(colors);
    return html`
      <p>${name}
        <button type="button" class="quiet" aria-label=${t("Solved board {board}", { board: board + 1 })} aria-pressed=${hasWon}
          onClick=${() => color((hasWon ? "-" : "G").repeat(length))}>${t("Solved")}</button>
      </p>
      <${Squares} label=${t("Board {board}, row {row}: {word}", { board: board + 1, row: number, word: row.word })} word=${row.word} marks=${[...colors.padEnd(length, "-")]}
        isColored=${Boolean(colors)} mends=${mends.filter((each) => each.row === number && each.board === board + 1)}
        onColor=${(/** @type {string[]} */ marks) => color(marks.join(""))} />`;
  }
  return html`
    <div class=${length > 6 ? "boards coloring long" : "boards coloring"}>
      ${boards.map((board) => html`<div>${squaresOn(board)}</div>`)}
    </div>`;
}
