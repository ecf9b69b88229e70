// Copying a codeword from the paper, a square at a time in reading order. A pad has a key for every
// number, so that a square takes one tap. A keyboard works too.

import { html } from "../../html.js";
import { Drawing } from "../../parts/grid/drawing.js";
import { EMPTY } from "../../parts/grid/model.js";
import { keepFocus } from "../../parts/keyboard.js";
import { t } from "../../translation.js";
import { useLayoutEffect, useState } from "../../vendor/hooks.js";
import { lettered, NO_NUMBER, withSquare } from "./numbers.js";

/** @typedef {import("./numbers.js").Numbers} Numbers */

const BLOCK_KEYS = ["#", "."];

/**
 * @param {{numbers: Numbers, highest: number, onChange(numbers: Numbers): void}} props
 *   `highest` is the number of letters in the alphabet.
 */
export function Copying({ numbers, highest, onChange }) {
  const [squares, width] = [numbers.flat(), numbers[0].length];
  // The cursor goes one past the last square. `isJoined` says that a digit has just been typed
  // before it, which another may join.
  const [place, setPlace] = useState({ at: Math.max(0, squares.indexOf(EMPTY)), isJoined: false });
  const at = Math.min(place.at, squares.length);
  /** @param {number} square */
  const goTo = (square, isJoined = false) => setPlace({ at: square, isJoined });

  /** @param {string} holds */
  function put(holds, isJoined = false) {
    if (at === squares.length) return;
    onChange(withSquare(numbers, at, holds));
    goTo(at + 1, isJoined);
  }

  function rubOut() {
    const square = (squares[at] ?? EMPTY) === EMPTY ? Math.max(0, at - 1) : at;
    onChange(withSquare(numbers, square, EMPTY));
    goTo(square);
  }

  /** @param {string} digit */
  function typeDigit(digit) {
    const joined = squares[at - 1] + digit;
    if (!place.isJoined || Number(joined) > highest) return put(digit, digit !== NO_NUMBER);
    onChange(withSquare(numbers, at - 1, joined));
    goTo(at);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, ctrlKey, metaKey, altKey } = event;
    const target = /** @type {Element} */ (event.target);
    if (ctrlKey || metaKey || altKey || target.closest("input, textarea, dialog")) return;
    if (target.closest("select") && !/^[\d#.]$/.test(key)) return; // A digit would change the size.
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -width, ArrowDown: width }[key];
    const isGap = [" ", ",", "Enter"].includes(key);
    if (/^\d$/.test(key)) typeDigit(key);
    else if (BLOCK_KEYS.includes(key)) put(NO_NUMBER);
    else if (key === "Backspace" || key === "Delete") rubOut();
    else if (steps) goTo(at + steps in squares ? at + steps : at);
    else if (isGap && !target.closest("button, a, summary")) goTo(at);
    else return;
    event.preventDefault();
  }
  useLayoutEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });

  const grid = lettered(numbers);
  const row = Math.floor(at / width);
  /** @param {number} square */
  const lookOf = (square) => ({
    corner: Number(squares[square]) || "",
    marks: [square === at && "cursor", Math.floor(square / width) === row && "selected"],
  });
  const where =
    at < squares.length
      ? t("Row {row}, column {column}", { row: row + 1, column: (at % width) + 1 })
      : t("The end");
  const keys = Array.from({ length: highest }, (_, each) => String(each + 1));
  return html`
    <div class="copying">
      <${Drawing} label=${t("The numbers")} ...${{ grid, lookOf }} onTap=${(/** @type {number} */ square) => goTo(square)} />
      <p class="unseen" aria-live="polite">${where}</p>
      <div class="number-pad" role="group" aria-label=${t("Numbers")} onMouseDown=${keepFocus}>
        ${keys.map((number) => html`<button type="button" class="square" onClick=${() => put(number)}>${number}</button>`)}
        <button type="button" class="square block-key" aria-label=${t("Block")} title=${t("Block")} onClick=${() => put(NO_NUMBER)} />
        <button type="button" class="square rub-key" aria-label=${t("Rub out")} title=${t("Rub out")} onClick=${rubOut} />
      </div>
    </div>`;
}
