// A crossword's row of squares: a letter in each, and a break that can be tapped between any two.

import { alphabet, tilesIn } from "../../alphabet.js";
import { html } from "../../html.js";
import { leaveAlone } from "../../parts/fields.js";
import { t } from "../../translation.js";
import { useRef } from "../../vendor/hooks.js";

export const LONGEST = 30;
const FEWEST_SHOWN = 5;
const PATTERN_SYMBOL = /[*@#[\d]/;

/**
 * @typedef {object} Row
 * @property {string} letters A character for each square, with ? for an empty one.
 * @property {number[]} ends After how many squares each word but the last ends.
 * @property {boolean} isOpen Whether the row may grow, as no length has been given.
 */

/**
 * @param {{row: Row, onLetters(letters: string): void, onEnds(ends: number[]): void,
 *   onPattern(pattern: string, caret: number): void}} props
 *   `onPattern` gets the row as text when a symbol is typed that no square can hold.
 */
export function Squares({ row: { letters, ends, isOpen }, onLetters, onEnds, onPattern }) {
  const count = isOpen
    ? Math.min(LONGEST, Math.max(FEWEST_SHOWN, letters.length + 2))
    : letters.length;
  const lastTyped = useRef(/** @type {number | null} */ (null));

  /** @param {Event} event @param {number} at */
  function focus({ currentTarget }, at) {
    const row = /** @type {Element} */ (currentTarget).closest(".slot-row");
    const fields = row?.querySelectorAll("input") ?? [];
    const field = fields[Math.max(0, Math.min(at, fields.length - 1))];
    field.focus();
    field.select();
  }

  /** @param {number} at @param {string} typed */
  function put(at, typed) {
    const all = letters.padEnd(at, "?").slice(0, at) + typed + letters.slice(at + typed.length);
    onLetters(all.slice(0, isOpen ? LONGEST : count));
  }

  /** A space or a mark leaves a square empty. Pasted text fills several. @param {InputEvent} event @param {number} at */
  function type(event, at) {
    const field = /** @type {HTMLInputElement} */ (event.currentTarget);
    const text = field.value.length > 1 && event.data?.length === 1 ? event.data : field.value;
    if (PATTERN_SYMBOL.test(text)) {
      const start = letters.padEnd(at, "?").slice(0, at) + text.trim();
      return onPattern(start + letters.slice(at + text.length).replace(/\?+$/, ""), start.length);
    }
    // In "new york" the space is the break, and no square. A second one skips a square.
    const isBreak = /^[\s,-]$/.test(text) && ends.includes(at) && lastTyped.current === at - 1;
    lastTyped.current = /^\p{L}$/u.test(text) ? at : null;
    if (isBreak) {
      field.value = letters[at].replace("?", "");
      return field.select();
    }
    if (isOpen && !at && /\S[\s,-]\S/.test(text)) return onLetters(text.trim());
    const pasted = text.length > 1 ? text.replace(/[\s,'-]/g, "") : text;
    const typed = Array.from(pasted, (char) => tilesIn(char) || "?").join("");
    field.value = typed[0]?.replace("?", "") ?? "";
    if (!typed && isOpen && at === letters.length - 1) onLetters(letters.slice(0, -1));
    else put(at, typed || "?");
    focus(event, at + typed.length);
  }

  /** @param {KeyboardEvent} event @param {number} at */
  function move(event, at) {
    const isEmpty = !(/** @type {HTMLInputElement} */ (event.currentTarget).value);
    const step = { ArrowLeft: -1, ArrowRight: 1, Backspace: isEmpty ? -1 : 0 }[event.key];
    if (!step) return;
    event.preventDefault();
    if (event.key === "Backspace" && at > 0) {
      if (isOpen && at >= letters.length) onLetters(letters.slice(0, at - 1));
      else put(at - 1, "?");
    }
    focus(event, at + step);
  }

  /** @param {number} end */
  const toggle = (end) =>
    onEnds(
      ends.includes(end)
        ? ends.filter((each) => each !== end)
        : [...ends, end].sort((a, b) => a - b),
    );

  return html`
    <p class="slot-label">${t("Letters you have")} <span>${t("Tap ^ where a word ends")}</span></p>
    <div class="slot-row" role="group" aria-label=${t("Letters you have")}>
      ${Array.from(
        { length: count },
        (_, at) => html`
          <div class=${ends.includes(at + 1) ? "cell last" : "cell"} lang=${alphabet.lang}>
            <input type="text" class=${at < letters.length ? "" : "spare"} aria-label=${t("Square {number}", { number: at + 1 })}
              value=${letters[at]?.replace("?", "") ?? ""} ref=${leaveAlone} autocomplete="off" autocapitalize="none"
              onClick=${(/** @type {Event} */ event) => focus(event, at)}
              onInput=${(/** @type {InputEvent} */ event) => type(event, at)}
              onKeyDown=${(/** @type {KeyboardEvent} */ event) => move(event, at)} />
            ${
              at + 1 < letters.length &&
              html`<button type="button" aria-pressed=${ends.includes(at + 1)}
                aria-label=${t("A word ends after square {number}", { number: at + 1 })} onClick=${() => toggle(at + 1)} />`
            }
          </div>`,
      )}
    </div>`;
}
