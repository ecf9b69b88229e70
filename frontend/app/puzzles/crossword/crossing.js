// The letters that you have: in squares, or as text once they use a symbol that no square can hold.

import { html } from "../../html.js";
import { Field } from "../../parts/fields.js";
import { patternHint } from "../../parts/pattern.js";
import { t } from "../../translation.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/hooks.js";
import { Squares } from "./squares.js";

/**
 * @param {{form: import("../../parts/fields.js").Form, typed: string, row: import("./squares.js").Row | null,
 *   onLetters(letters: string): void, onText(pattern: string): void,
 *   onEnds(ends: number[]): void}} props
 *   `typed` is the pattern, and `row` its squares if it can have any.
 */
export function Crossing({ form, typed, row, onLetters, onText, onEnds }) {
  // Text that is being edited stays text, even at a moment when squares could hold it.
  const [edited, setEdited] = useState("");
  const isText = !row || (typed !== "" && typed === edited);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  /** Where typing goes on, if a key has just swapped the squares and the text. */
  const caret = useRef(/** @type {number | null} */ (null));
  useLayoutEffect(() => {
    const field = box.current?.querySelector("input");
    if (caret.current === null || !field) return;
    field.focus();
    field.setSelectionRange(caret.current, caret.current);
    caret.current = null;
  }, [isText]);

  /** @param {string} text @param {number | null} [goOnAt] */
  function edit(text, goOnAt = text ? null : 0) {
    caret.current = goOnAt;
    setEdited(text);
    (isText ? onText : onLetters)(text);
  }
  return html`
    <div class="crossing" ref=${box}>
      ${
        isText
          ? html`<${Field} form=${form} name="pattern" label=${t("Letters you have")} large hint=${patternHint()} value=${typed} onInput=${edit} />`
          : html`<${Squares} ...${{ row, onLetters, onEnds }} onPattern=${edit} />`
      }
    </div>`;
}
