// A box for each symbol's letter, with the symbol beneath it: a cryptogram's text, or a codeword's key.

import { alphabet, tilesIn, upper } from "../../alphabet.js";
import { html } from "../../html.js";
import { t } from "../../translation.js";
import { useState } from "../../vendor/hooks.js";
import { leaveAlone } from "../fields.js";

/** Select a box near an event's own. @param {Event} event @param {number} steps */
function move({ currentTarget }, steps) {
  const box = /** @type {HTMLInputElement} */ (currentTarget);
  const all = [...(box.closest(".cipher-boxes")?.querySelectorAll("input") ?? [])];
  const next = all[all.indexOf(box) + steps] ?? box;
  next.focus();
  next.select();
  return next;
}

/**
 * @param {{label: string, words: string[][], isSymbol(item: string): boolean,
 *   cracking: import("./cracking.js").Cracking}} props
 *   A line breaks only between `words`. An item that is no symbol is printed as it is.
 */
export function Boxes({ label, words, isSymbol, cracking: { lookOf, pin } }) {
  const [selected, setSelected] = useState("");

  /** @param {InputEvent} event @param {string} symbol */
  function type(event, symbol) {
    const box = /** @type {HTMLInputElement} */ (event.currentTarget);
    const had = lookOf(symbol).letter;
    const [letter = ""] = tilesIn(box.value.replace(had, "")) || tilesIn(box.value);
    const isEmptied = !box.value;
    box.value = letter || (isEmptied ? "" : had);
    if (letter || isEmptied) pin([[symbol, letter]]);
    if (!isEmptied) move(event, 1);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const isEmpty = !(/** @type {HTMLInputElement} */ (event.currentTarget).value);
    const steps = { ArrowLeft: -1, ArrowRight: 1, " ": 0, Backspace: isEmpty ? -1 : undefined }[
      event.key
    ];
    if (steps === undefined) return;
    event.preventDefault();
    const { name } = move(event, steps);
    if (event.key === "Backspace") pin([[name, ""]]);
  }

  const met = new Set();
  /** @param {string} symbol */
  function box(symbol) {
    const { letter, pencilled, isWrong, isUnsure, isHinted } = lookOf(symbol);
    const marks = [(isHinted || symbol === selected) && "linked", isUnsure && "flagged"];
    const isFirst = !met.has(symbol); // Tab stops once at each symbol.
    met.add(symbol);
    return html`
      <span class="cipher-box" lang=${alphabet.lang} data-symbol=${symbol}>
        <input type="text" class=${marks.filter(Boolean).join(" ")} name=${symbol} value=${letter} placeholder=${pencilled}
          aria-label=${t("Letter for {symbol}", { symbol: upper(symbol) })} aria-invalid=${isWrong} tabindex=${isFirst ? 0 : -1}
          ref=${leaveAlone} autocomplete="off" autocapitalize="none"
          onClick=${(/** @type {Event} */ event) => move(event, 0)} onKeyDown=${press}
          onInput=${(/** @type {InputEvent} */ event) => type(event, symbol)}
          onFocus=${() => setSelected(symbol)} onBlur=${() => setSelected("")} />
      </span>`;
  }
  const drawn = (/** @type {string} */ item) =>
    isSymbol(item)
      ? box(item)
      : html`<span class="printed-mark" lang=${alphabet.lang}>${item}</span>`;
  return html`
    <div class="cipher-boxes" role="group" aria-label=${label}>
      ${words.map((word) => html`<span>${word.map(drawn)}</span>`)}
    </div>`;
}
