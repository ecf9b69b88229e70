// Hint mode: a solution is uncovered a letter or a word at a time.

import { html } from "../html.js";
import { useState } from "../vendor/hooks.js";

/**
 * How much of a solution may be shown. A new solution starts covered again.
 * @param {URLSearchParams} query
 * @param {string} solution Words with spaces between.
 */
export function useHints(query, solution) {
  const [uncovered, setUncovered] = useState("");
  const on = query.has("hints") && solution !== "";
  const shown = !on ? solution : solution.startsWith(uncovered) ? uncovered : "";
  /** @param {RegExp} next */
  const uncover = (next) => () =>
    setUncovered(shown + (solution.slice(shown.length).match(next) ?? ""));
  return {
    on,
    shown,
    hiding: shown !== solution,
    letter: uncover(/^ ?./),
    word: uncover(/^ ?\S+/),
  };
}

/** @param {{hints: ReturnType<typeof useHints>, of: string}} props */
export function HintButtons({ hints, of }) {
  if (!hints.on) return null;
  return html`
    <div class="hint-buttons" role="group" aria-label=${`Hints for ${of}`}>
      <button type="button" aria-disabled=${!hints.hiding} onClick=${hints.letter}>A letter</button>
      <button type="button" aria-disabled=${!hints.hiding} onClick=${hints.word}>A word</button>
    </div>`;
}
