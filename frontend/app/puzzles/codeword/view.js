import { alphabet } from "../../alphabet.js";
import { html } from "../../html.js";
import { Boxes } from "../../parts/cipher/boxes.js";
import { AFRESH, useCracking } from "../../parts/cipher/cracking.js";
import { Help } from "../../parts/cipher/help.js";
import { Example } from "../../parts/example.js";
import { EMPTY } from "../../parts/grid/model.js";
import { clearUndoably } from "../../parts/undo.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { Copying } from "./copying.js";
import { NO_NUMBER, numbersIn, resized, written } from "./numbers.js";
import { Pasting } from "./pasting.js";
import { Size } from "./size.js";
import { Solving } from "./solving.js";

/** @typedef {import("./numbers.js").Numbers} Numbers */

const EXAMPLE = {
  grid: ["1 2 3 4 5", "6 0 7 0 8", "9 10 11 3 12", "2 0 13 0 14", "15 3 16 13 4"],
  known: "1=c 5=p 16=x",
  solution: null,
};

/** @param {import("../../route.js").ViewProps} props */
export default function Codeword({ query, change }) {
  const numbers = numbersIn(query);
  const [height, width, squares] = [numbers.length, numbers[0].length, numbers.flat()];
  const left = squares.filter((each) => each === EMPTY).length;
  const isBlank = left === squares.length;
  // The pad stays after the last square, so that a slip there can be rubbed out.
  const [keepsPad, setKeepsPad] = useState(false);
  const [clearings, setClearings] = useState(0); // Each puts the cursor back at the start.
  const isCopying = keepsPad || left > 0;
  const symbols = new Set(squares.filter((each) => each !== EMPTY && each !== NO_NUMBER));
  const puzzle = isCopying ? null : { grid: written(numbers) };
  const cracking = useCracking("codeword", puzzle, symbols, { query, change });
  const { form } = cracking;

  /** @param {Numbers} next */
  function copy(next) {
    setKeepsPad(next.flat().some((each) => each !== EMPTY));
    change({ grid: written(next) });
  }
  /** Put other numbers in place of these, with Undo if any are lost. @param {Numbers} next @param {string} said @param {import("../../route.js").Changes} [more] */
  function replace(next, said, more) {
    const changes = { grid: written(next), ...more };
    if (isBlank) change(changes, true);
    else clearUndoably(form, Object.keys(changes), said, changes);
  }
  /** @param {number} rows @param {number} columns */
  const resize = (rows, columns) => replace(resized(numbers, rows, columns), t("Grid resized."));
  /** @param {Numbers} pasted @param {string} known */
  function paste(pasted, known) {
    setKeepsPad(false);
    replace(pasted, t("Grid replaced."), { ...AFRESH, known });
  }
  function clear() {
    setKeepsPad(false);
    setClearings(clearings + 1);
    replace(resized([], height, width), t("Puzzle cleared."), AFRESH);
  }
  const clearing = html`<button type="button" onClick=${clear}>${t("Clear")}</button>`;

  if (isCopying) {
    const size = html`<${Size} ...${{ height, width }} onChoose=${resize} />`;
    const progress = html`
      <p>${left ? t("{count, plural, one {# square} other {# squares}} to go.", { count: left }) : t("Every square is copied.")}</p>
      ${clearing}
      <button type="button" class="primary" aria-disabled=${left > 0} onClick=${() => left || setKeepsPad(false)}>${t("Done")}</button>`;
    return html`
      <div class="cipher codeword">
        <div class="toolbar">${isBlank ? html`<p>${t("Copy the numbers, row by row.")}</p>${size}` : progress}</div>
        <${Copying} key=${`${height} ${width} ${clearings}`} numbers=${numbers} onChange=${copy}
          highest=${alphabet.letters.length} />
        <div class="copying-aids">
          <p class="hint keys">${t("Or type them: a space after 1 or 2, and 0 for a block. The arrow keys move.")}</p>
          ${!isBlank && html`<div class="toolbar"><p>${t("Rows and columns")}</p>${size}</div>`}
          <${Pasting} onRead=${paste} />
          ${
            isBlank &&
            html`<${Example} form=${form} label=${t("Try a codeword")} examples=${{ en: EXAMPLE }}>
              ${t("Hints for a crossword with a number for each letter, and its solution when you ask.")}
            <//>`
          }
        </div>
      </div>`;
  }
  const key = [...symbols].sort((a, b) => Number(a) - Number(b)).map((number) => [number]);
  return html`
    <div class="cipher codeword">
      <div class="toolbar">
        <p>${t("Type the letters that you have.")}</p>
        ${clearing}
        <button type="button" onClick=${() => setKeepsPad(true)}>${t("Change numbers")}</button>
      </div>
      <${Solving} ...${{ numbers, cracking }} />
      <${Help} cracking=${cracking} labels=${{ grid: t("The grid"), known: t("The key") }}>
        <${Boxes} label=${t("The key")} words=${key} isSymbol=${() => true} cracking=${cracking} />
      <//>
    </div>`;
}
