// Each of several boards as the game shows it, with the words that it may be.

import { alphabet } from "../../alphabet.js";
import { html } from "../../html.js";
import { t } from "../../translation.js";
import { PossibleAnswers } from "./advice.js";
import { colorTitle, MARKS } from "./board.js";
import { answerOn, rowsOn } from "./sheet.js";

/** @param {{row: import("./board.js").Row}} props */
function SmallRow({ row: { word, colors } }) {
  const names = Array.from(colors, (mark) => MARKS[mark].name);
  return html`
    <div class="guess" role="img" aria-label=${`${word}: ${names.map(colorTitle).join(", ")}`}>
      ${Array.from(word, (letter, at) => html`<span class=${`square ${names[at] ?? ""}`} lang=${alphabet.lang}>${letter}</span>`)}
    </div>`;
}

/**
 * @param {{rows: import("./board.js").Row[], boards: number[], play(word: string): void,
 *   found?: import("../../results.js").WordleBoard[]}} props
 */
export function Overview({ rows, boards, found = [], play }) {
  return html`
    <div class="boards overview">
      ${boards.map((board) => {
        const left = answerOn(rows, board) || found[board]?.solved ? null : found[board];
        return html`
          <section aria-label=${t("Board {board}", { board: board + 1 })}>
            <h2>${t("Board {board}", { board: board + 1 })} <small>${left && t("{count, plural, one {# word} other {# words}}", { count: left.total })}</small></h2>
            ${rowsOn(rows, board).map((row) => row.colors && html`<${SmallRow} row=${row} />`)}
            ${left && html`<${PossibleAnswers} words=${left.words} play=${play} />`}
          </section>`;
      })}
    </div>`;
}
