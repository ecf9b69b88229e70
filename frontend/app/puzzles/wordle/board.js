// Wordle's rows: tiles that change colour when tapped.

import { alphabet, tilesIn, upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { offerUndo } from "../../parts/undo.js";
import { t } from "../../translation.js";

export const TURNS = 6;

/** @typedef {import("../../engine/problem.js").Mend} Mend */
/** @typedef {{word: string, colors: string}} Row `colors` is empty until the row has been coloured.
 *   With several boards it has a set for each, with / between them. */

/** @type {Record<string, {name: string, next: string}>} */
export const MARKS = {
  "-": { name: "grey", next: "Y" },
  Y: { name: "yellow", next: "G" },
  G: { name: "green", next: "-" },
};

/** @param {string} color */
export const colorTitle = (color) =>
  t("{color, select, green {green} yellow {yellow} other {grey}}", { color });
/** @type {Record<string, string>} */
const EMOJI = { "🟩": "G", "🟧": "G", "🟨": "Y", "🟦": "Y", "⬛": "-", "⬜": "-" };

/** The colours of the game's squares in some pasted text. @param {string} text */
export const pastedColors = (text) => Array.from(text, (char) => EMOJI[char] ?? "").join("");

/** @param {URLSearchParams} query @returns {Row[]} */
export const rowsIn = (query, name = "rows") =>
  query.getAll(name).map((typed) => {
    const [word, colors = ""] = typed.split(":");
    return { word: tilesIn(word), colors: colors.toUpperCase().replace(/[^GY/]/g, "-") };
  });

/** A row as the query and the solver take it. @param {Row} row */
export const rowText = ({ word, colors }) => `${word}:${colors}`;

/** The rows with one square mended. @param {Row[]} rows @param {Mend} mend */
export function mended(rows, { row, square, color, board = 1 }) {
  const { word, colors } = rows[row - 1];
  const mark = Object.keys(MARKS).find((each) => MARKS[each].name === color) ?? "-";
  const sets = colors.split("/");
  sets[board - 1] = [...sets[board - 1]].with(square - 1, mark).join("");
  return rows.with(row - 1, { word, colors: sets.join("/") });
}

/** A new row starts with the greens that are known. @param {Row} row @param {Row[]} rows */
export const shownColors = ({ word, colors }, rows) =>
  Array.from(word, (letter, at) => {
    const known = rows.some((row) => row.word[at] === letter && row.colors[at] === "G");
    return colors[at] ?? (known ? "G" : "-");
  });

/**
 * One guess on one board. Until it `isColored`, its greys are not drawn.
 * @param {{label: string, word: string, marks: string[], isColored: boolean, mends: Mend[],
 *   onColor(marks: string[]): void}} props
 */
export const Squares = ({ label, word, marks, isColored, mends, onColor }) => html`
  <div class="guess" role="group" aria-label=${label}>
    ${Array.from(word, (letter, at) => {
      const { name, next } = MARKS[marks[at]];
      const isSuspect = mends.some((each) => each.square === at + 1);
      return html`
        <button type="button" class=${`square ${isColored || name !== "grey" ? name : ""}${isSuspect ? " suspect" : ""}`} lang=${alphabet.lang}
          aria-label=${`${letter}, ${colorTitle(name)}${isSuspect ? `, ${t("may be wrong")}` : ""}`} onClick=${() => onColor(marks.with(at, next))}
        >${letter}</button>`;
    })}
  </div>`;

/** A button for each change that would end a clash. @param {{rows: Row[], mends: Mend[], onMend(mend: Mend): void}} props */
export function Mends({ rows, mends, onMend }) {
  if (!mends.length) return null;
  return html`<div class="row" role="group" aria-label=${t("Ways to mend the rows")}>${mends.map(
    (each) => html`
      <button type="button" onClick=${() => onMend(each)}
      >${t("Make {letter} {color}", { letter: upper(rows[each.row - 1].word[each.square - 1]), color: colorTitle(each.color) })} <small>${t("{board, plural, =0 {} other {board #, }}row {row}, square {square}", { board: each.board ?? 0, row: each.row, square: each.square })}</small></button>`,
  )}</div>`;
}

/**
 * Every turn has its row from the start, so a new guess moves nothing.
 * @param {{rows: Row[], length: number, setRows(rows: Row[]): void,
 *   mends: Mend[]}} props The squares of `mends` are marked.
 */
export function Board({ rows, length, setRows, mends }) {
  /** @param {number} number @param {string[]} marks */
  const color = (number, marks) =>
    setRows(rows.with(number, { ...rows[number], colors: marks.join("") }));

  /** @param {number} number */
  function remove(number) {
    setRows(rows.toSpliced(number, 1));
    offerUndo(t("{word} removed.", { word: upper(rows[number].word) }), () => setRows(rows));
  }
  const unplayed = html`
    <li aria-hidden="true"><div class="guess">${Array.from({ length }, () => html`<span class="square unplayed" />`)}</div></li>`;

  return html`
    <ol class="board">
      ${rows.map((row, number) => {
        const marks = shownColors(row, rows);
        return html`
          <li>
            <${Squares} label=${t("Row {row}: {word}", { row: number + 1, word: row.word })} word=${row.word} marks=${marks} isColored=${Boolean(row.colors)}
              mends=${mends.filter((each) => each.row === number + 1)} onColor=${(/** @type {string[]} */ next) => color(number, next)} />
            <button type="button" class="quiet remove" aria-label=${t("Remove {word}", { word: row.word })}
              onClick=${() => remove(number)} />
          </li>`;
      })}
      ${Array.from({ length: TURNS - rows.length }, () => unplayed)}
    </ol>`;
}

/** The rows, each with the colours that it is shown in. @param {Row[]} rows */
export const settled = (rows) =>
  rows.map((row) => ({ ...row, colors: shownColors(row, rows).join("") }));
